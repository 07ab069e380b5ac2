//! The designer's testing tools, which set a position by hand.

use crate::{
    engine::{Illegal, Seat, Sink, require},
    games::race::{Cell, Coins, Event, Motion, Phase, Testing, TokenId, board::counting::Landing, play::turn::Turn},
    language::message,
};

impl<S: Sink<Event>> Turn<'_, S> {
    pub fn test(&mut self, testing: Testing) -> Result<(), Illegal> {
        match (self.state.phase, testing) {
            (Phase::Over { .. }, _) => Err(self.out_of_phase()),
            (_, Testing::Put { seat, from, to }) => self.put(seat, from, to),
            (_, Testing::Count(seat, token, count)) => self.set_count(seat, token, count),
            (_, Testing::Wallet(seat, amount)) => self.set_wallet(seat, amount),
        }
    }

    fn put(&mut self, seat: Seat, from: Option<Cell>, cell: Cell) -> Result<(), Illegal> {
        self.state.require_player(seat)?;
        let design = &self.board.design;
        let is_open = design.rules.pawns > 0
            && (design.has_cell(cell) || cell == design.base_of(seat))
            && !design.is_finish(cell);
        require(is_open, message!("refused-cell"))?;
        require(self.state.moves().is_empty(), message!("refused-move-first"))?;
        let from = from.unwrap_or(self.state.cell(seat));
        require(self.state.pawns.is_on(seat, from), message!("refused-no-pawn"))?;
        let progress = &mut self.state.progress;
        if (seat, from) == (self.state.turn, progress.pawn) {
            // If it has yet to move, its turn begins here.
            (progress.pawn, progress.began_on) =
                (cell, if progress.began_on == from { cell } else { progress.began_on });
        }
        self.relocate(seat, from, Landing::on(cell), Motion::Put);
        Ok(())
    }

    fn set_wallet(&mut self, seat: Seat, amount: Coins) -> Result<(), Illegal> {
        self.state.require_player(seat)?;
        self.state.racer_mut(seat).coins = amount;
        self.sink.emit(Event::WalletSet { seat, amount });
        self.leave_a_closed_choice();
        Ok(())
    }

    fn set_count(&mut self, seat: Seat, token: TokenId, count: u32) -> Result<(), Illegal> {
        self.state.require_player(seat)?;
        require(self.state.moves().is_empty(), message!("refused-move-first"))?;
        let amount = i64::from(count) - i64::from(self.state.tokens.count(seat, token));
        let change = self.state.tokens.add(seat, token, amount, self.board.design.token(token).most());
        self.sink.emit(Event::Collected { seat, token, change });
        self.leave_a_closed_choice();
        Ok(())
    }

    /// A testing tool may have left no option open.
    fn leave_a_closed_choice(&mut self) {
        if matches!(self.state.phase, Phase::Choose(options) if self.board.open_options(self.state, options).count() == 0)
        {
            self.skip_pause();
        }
    }
}
