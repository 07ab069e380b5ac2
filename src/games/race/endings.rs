//! The ways in which a race ends, and who then wins.

use super::{Ending, Event, Phase, turn::Turn};
use crate::engine::{Seat, Sink};

impl<S: Sink<Event>> Turn<'_, S> {
    pub fn stop_early(&mut self) {
        if !self.state.status().is_over() {
            self.end(Ending::Stopped);
        }
    }

    /// The finish, or the last lap.
    #[cold]
    pub fn reach_goal(&mut self, seat: Seat, how: Ending) {
        self.gain(seat, self.board.design.rules.finish_coins);
        self.end(how);
    }

    #[inline]
    pub fn has_enough_coins(&self) -> bool {
        let goal = self.board.design.rules.ends.coins;
        goal.is_some_and(|goal| self.state.in_play().any(|seat| self.state.racer(seat).coins >= goal))
    }

    #[cold]
    pub fn end(&mut self, how: Ending) {
        let best = self.state.in_play().min_by_key(|&seat| self.state.rank(&self.board.design, how, seat));
        let winner = best.filter(|_| how != Ending::AllWaiting);
        let tie = winner.and_then(|winner| self.state.tie_break(&self.board.design, how, winner));
        self.state.phase = Phase::Over { winner, how, tie };
        self.sink.emit(Event::Ended { winner, how, tie });
    }
}
