//! What each built-in card does to the game. `Card::about` says the same in words.

use super::{
    Ask, Board, BoardCard, Card, Cell, Event, Motion, Parity, Phase, Pick, State, state::Collector, turn::Turn,
};
use crate::engine::{Illegal, Seat, Sink, require};
use std::cmp::Reverse;

impl Board {
    /// What the player on turn may answer: other players in turn order, or cities in the design's.
    pub fn picks<'a>(&'a self, state: &'a State, ask: Ask) -> impl Iterator<Item = Pick> + 'a {
        let candidates =
            state.turn.others(state.seats).map(Pick::Player).chain(self.cities_on_board.iter().map(Pick::City));
        candidates.filter(move |&pick| self.permits_pick(state, ask, pick).is_ok())
    }

    fn permits_pick(&self, state: &State, ask: Ask, pick: Pick) -> Result<(), Illegal> {
        match (ask, pick) {
            (Ask::Prevent | Ask::Pick, Pick::Player(victim)) => {
                state.require_player(victim)?;
                require(victim != state.turn, "Pick another player, not yourself.")
            }
            (Ask::Take, Pick::City(city)) => require(
                self.cities_on_board.without(state.racer(state.turn).cities).contains(city),
                "Pick a city on the board that is not yours.",
            ),
            _ => Err(ask.wording().reminder.into()),
        }
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    /// Plays a card for the player on turn. Where a "next" card leads is part of the board, so `stop` makes that move.
    pub fn play_card(&mut self, cell: Cell, card: BoardCard) {
        self.sink.emit(Event::Drew { seat: self.state.turn, cell, card });
        if !self.carry_out(cell, card) {
            self.sink.emit(Event::Fizzled);
        }
    }

    /// Tells whether anything came of it.
    pub fn carry_out(&mut self, cell: Cell, card: BoardCard) -> bool {
        let seat = self.state.turn;
        match card {
            Card::Own(_) => unreachable!("`stop` runs its effects"),
            Card::LoseCoins(amount) => {
                self.settle_debt(seat, amount, |turn| turn.lose(seat, amount)) || self.state.racer(seat).is_out
            }
            Card::Next(_) => self.board.square(cell).leads_to.is_some(),
            Card::Backward => self.affect_others(Self::push_back),
            Card::Prevent => self.ask(Ask::Prevent),
            Card::Fire => self.affect_others(|turn, other| turn.burn(other, cell)),
            Card::Freeze { cells, turns } => self.affect_others(|turn, other| turn.freeze(other, cells, turns)),
            Card::City(city) => {
                self.visit(city);
                true
            }
            Card::TakeCity => self.ask(Ask::Take),
            Card::LoseCity => self.lose_dearest(),
            Card::ReturnMortgaged => self.return_cheapest(),
            Card::BenefitAll { turns } => {
                self.state.collector = Some(Collector { seat, rolls_left: turns });
                true
            }
        }
    }

    fn ask(&mut self, ask: Ask) -> bool {
        let has_answer = self.board.picks(self.state, ask).next().is_some();
        if has_answer {
            self.pause(Phase::Answer(ask));
        }
        has_answer
    }

    pub fn answer(&mut self, ask: Ask, pick: Pick) -> Result<(), Illegal> {
        let seat = self.state.turn;
        self.board.permits_pick(self.state, ask, pick)?;
        match (ask, pick) {
            (Ask::Prevent, Pick::Player(victim)) => {
                self.state.racer_mut(victim).prevented = true;
                self.sink.emit(Event::Prevented { seat, victim });
            }
            (Ask::Take, Pick::City(city)) => {
                self.state.set_owner(city, Some(seat));
                self.sink.emit(Event::Took { seat, city });
            }
            (Ask::Pick, Pick::Player(picked)) => {
                let deed = self.board.deed_awaiting_pick(self.state).ok_or("No card asks for a player.")?;
                self.sink.emit(Event::Picked { seat, picked });
                self.do_to(picked, deed);
            }
            _ => unreachable!("`permits_pick` has refused it"),
        }
        Ok(())
    }

    /// Goes round the table until someone wins, and tells whether anyone was affected.
    fn affect_others(&mut self, mut affect: impl FnMut(&mut Self, Seat) -> bool) -> bool {
        let mut any = false;
        for other in self.state.turn.others(self.state.seats) {
            any |= self.is_running() && !self.state.racer(other).is_out && affect(self, other);
        }
        any
    }

    fn push_back(&mut self, seat: Seat) -> bool {
        let from = self.state.cell(seat);
        let to = Cell(from.0.saturating_sub(self.state.progress.dice.total())).max(self.board.track.first);
        if to != from {
            self.move_to(seat, to, Motion::Pushed);
            self.stop_rival(seat);
        }
        to != from
    }

    fn burn(&mut self, seat: Seat, fire: Cell) -> bool {
        let design = &self.board.design;
        let places = design.pos(self.state.cell(seat)).zip(design.pos(fire));
        let in_line = places.is_some_and(|(pawn, fire)| pawn.row == fire.row || pawn.column == fire.column);
        if in_line {
            let (racer, from) = (*self.state.racer(seat), self.state.cell(seat));
            self.move_to(seat, design.first_cell(), Motion::Burnt);
            // To be burnt on the start is no move, and frees nobody.
            self.state.racer_mut(seat).waiting = racer.waiting.filter(|_| from == design.first_cell());
            self.lose(seat, racer.coins.percent(50));
        }
        in_line
    }

    fn freeze(&mut self, victim: Seat, cells: Parity, turns: u32) -> bool {
        let caught = cells.holds(self.state.cell(victim));
        let racer = self.state.racer_mut(victim);
        if caught {
            racer.frozen_turns = racer.frozen_turns.max(turns);
            self.sink.emit(Event::Froze { victim, turns: racer.frozen_turns });
        }
        caught
    }

    fn lose_dearest(&mut self) -> bool {
        let seat = self.state.turn;
        let owned = self.state.racer(seat).cities.iter();
        let Some(city) = owned.min_by_key(|&city| Reverse(self.board.design.city(city).price)) else { return false };
        let to = self.state.lender(city);
        self.state.set_owner(city, to);
        self.sink.emit(Event::Forfeited { seat, city, to });
        true
    }

    fn return_cheapest(&mut self) -> bool {
        let seat = self.state.turn;
        let mortgaged = self.state.racer(seat).cities.and(self.state.mortgaged).iter();
        let Some(city) = mortgaged.min_by_key(|&city| self.board.design.city(city).price) else { return false };
        self.state.set_lender(city, None);
        self.sink.emit(Event::Forgiven { seat, city });
        true
    }
}
