//! States that are used again and again. A state is large, and little of it differs from one position to the next.

use crate::{
    engine::Seats,
    games::race::{Board, State},
};
use std::cell::RefCell;

thread_local! {
    /// They are boxed, so that lending one moves only a pointer.
    #[expect(clippy::vec_box)]
    static SPARES: RefCell<Vec<Box<State>>> = const { RefCell::new(Vec::new()) };
}

impl Board {
    /// Lends `work` a state, which may be of any position of any board until it is redrawn.
    #[inline]
    pub fn with_spare<T>(&self, work: impl FnOnce(&mut State) -> T) -> T {
        let mut spare = SPARES.with_borrow_mut(Vec::pop).unwrap_or_else(|| self.new_spare());
        let result = work(&mut spare);
        SPARES.with_borrow_mut(|spares| spares.push(spare));
        result
    }

    /// Makes `copy` a sketch of `other`, and copies no more than the design has a use for.
    pub fn redraw(&self, copy: &mut State, other: &State) {
        let (design, keeps_order) = (&self.design, self.orders_pawns);
        let State { racers, pawns, tokens, owners, lenders, offered, calls, fired, .. } = other;
        copy.racers[..other.seats].copy_from_slice(&racers[..other.seats]);
        copy.pawns.copy_from(pawns, keeps_order);
        if !design.tokens.is_empty() {
            copy.tokens.clone_from(tokens);
        }
        if !design.cities.is_empty() {
            (copy.owners, copy.lenders, copy.offered) = (*owners, *lenders, *offered);
        }
        (copy.seats, copy.playing, copy.turn, copy.phase) = (other.seats, other.playing, other.turn, other.phase);
        (copy.mortgaged, copy.collector, copy.is_last_round) = (other.mortgaged, other.collector, other.is_last_round);
        (copy.rounds, copy.turns, copy.nth, copy.may_sit_out) =
            (other.rounds, other.turns, other.nth, other.may_sit_out);
        (copy.progress, copy.deeds) = (other.progress, other.deeds);
        copy.calls.copy_from(calls);
        copy.fired.copy_from(fired);
        copy.undrawn.clear();
        copy.unasked.clear();
        if let moves @ [_, ..] = other.moves() {
            copy.moves.clear();
            copy.moves.extend_from_slice(moves);
        }
    }

    /// Makes any state a game's beginning.
    pub fn restart(&self, state: &mut State, seats: usize) {
        self.redraw(state, &self.opening);
        (state.seats, state.playing) = (seats, Seats::first(seats));
        state.undrawn.extend_from_slice(&self.program.full_decks);
        state.unasked.extend_from_slice(&self.program.questions.all_fresh);
    }

    #[cold]
    fn new_spare(&self) -> Box<State> {
        Box::new(self.first_sketch(0))
    }
}
