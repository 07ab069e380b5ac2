//! The end of a turn, and whose is next.
//!
//! - A player who is to play again does so, unless they are to miss turns or wait.
//! - Turns that are missed or prevented, and those of a player who waits to be relieved, pass by themselves.

use crate::{
    engine::{Seat, Sink},
    games::race::{Cell, Ending, Event, Idle, limits::MAX_TURNS_IN_A_ROW, play::turn::Turn},
};

impl<S: Sink<Event>> Turn<'_, S> {
    /// Ends what lasts until the end of a turn.
    #[inline(always)]
    pub fn close_turn(&mut self, cell: Cell) {
        self.sink.emit(Event::TurnEnded { seat: self.state.turn, cell });
        (self.state.offered, self.state.progress.has_pawn) = (None, false);
        self.state.collector.take_if(|collector| collector.rolls_left == 0);
    }

    #[inline(always)]
    pub fn end_turn(&mut self) {
        self.close_turn(self.state.progress.pawn);
        if (self.board.tests_endings | self.state.progress.plays_again) && !self.apart().does_turn_pass() {
            return;
        }
        self.state.nth = 1;
        while self.go_to_next_seat() && self.sit_out() {}
    }

    /// It does unless the game ends, or the player has another.
    #[inline(never)]
    fn does_turn_pass(&mut self) -> bool {
        if self.board.tests_endings {
            self.test_endings();
        }
        let (seat, state) = (self.state.turn, &*self.state);
        let may_play =
            || state.playing.has(seat) && state.racer(seat).frozen_turns == 0 && state.racer(seat).waiting.is_none();
        if state.status().is_over() {
            return false;
        } else if state.progress.plays_again && may_play() && state.nth < MAX_TURNS_IN_A_ROW {
            self.state.nth += 1;
            self.sink.emit(Event::Again { seat });
        } else if !may_play() && state.in_play().all(|seat| state.racer(seat).awaits_relief()) {
            self.end(Ending::AllWaiting);
        } else {
            return true;
        }
        false
    }

    /// Tells whether the game goes on.
    #[inline(always)]
    fn go_to_next_seat(&mut self) -> bool {
        let seat = self.state.turn.next(self.state.seats);
        if seat == Seat(0) {
            if self.state.is_last_round || self.board.design.rules.ends.rounds == Some(self.state.rounds) {
                self.apart().end(Ending::Rounds);
                return false;
            }
            self.state.rounds += 1;
        }
        self.state.turn = seat;
        true
    }

    /// Tells whether the turn passes by itself.
    #[inline(always)]
    fn sit_out(&mut self) -> bool {
        let seat = self.state.turn;
        if !self.state.may_sit_out.has(seat) {
            return false;
        } else if !self.state.playing.has(seat) {
            return true;
        }
        let racer = self.state.racer_mut(seat);
        let why = if racer.awaits_relief() {
            Some(Idle::Unrelieved)
        } else if racer.frozen_turns > 0 {
            racer.frozen_turns -= 1;
            Some(Idle::Frozen)
        } else {
            std::mem::take(&mut racer.prevented).then_some(Idle::Prevented)
        };
        if !racer.awaits_relief() && racer.frozen_turns == 0 && !racer.prevented {
            self.state.may_sit_out = self.state.may_sit_out.without(seat);
        }
        let Some(why) = why else { return false };
        if why == Idle::Prevented {
            self.count_roll();
        } else {
            self.state.turns += 1;
        }
        self.sink.emit(Event::Idled { seat, why });
        self.close_turn(self.state.pawns.leading(seat));
        true
    }
}
