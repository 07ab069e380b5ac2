//! Moving pawns, and what happens where they stop.
//!
//! - A move that goes nowhere is no move, unless it bounced. Any other frees a waiting pawn.
//! - The player on turn stops once their effects are done. Any other pawn stops at once, and takes no card.
//! - A stop first meets whoever is there, and then fires the cell's object, at most once in a move.

use super::{Cell, Ending, Event, Idle, JumpKind, Meeting, Motion, board::Holding, track::Track, turn::Turn};
use crate::engine::{Seat, Sink};

impl<S: Sink<Event>> Turn<'_, S> {
    /// A counted move.
    #[inline(always)]
    pub fn walk(&mut self, seat: Seat, steps: i64) {
        let from = self.state.cell(seat);
        let Some(landing) = self.board.landings.of(from, steps) else {
            return self.sink.emit(Event::Idled { seat, why: Idle::Overshoot });
        };
        if landing.cell == from && landing.laps == 0 && !landing.bounced {
            return;
        }
        if seat == self.state.turn {
            self.state.progress.went_back = steps < 0 || landing.bounced;
        }
        self.arrive(
            seat,
            landing.cell,
            landing.laps,
            Motion::Walk { steps: steps.clamp(i32::MIN.into(), i32::MAX.into()) as i32 },
        );
    }

    /// Goes along the track to a cell that is known to be there.
    pub fn send(&mut self, seat: Seat, steps: i64) {
        if let Some(landing) = self.board.landings.of(self.state.cell(seat), steps).filter(|_| steps != 0) {
            self.arrive(seat, landing.cell, landing.laps, Motion::Sent);
        }
    }

    /// A counted move that never changes laps, and so goes back no further than the start. Tells whether it moved.
    pub fn push(&mut self, seat: Seat, steps: i64) -> bool {
        let from = self.state.cell(seat);
        let landing = Track { is_loop: false, ..self.board.track }.landing(from, steps);
        landing.filter(|landing| landing.cell != from).map(|to| self.arrive(seat, to.cell, 0, Motion::Pushed)).is_some()
    }

    /// A move that ends in a stop.
    #[inline(always)]
    pub fn arrive(&mut self, seat: Seat, to: Cell, laps: i64, how: Motion) {
        self.move_to(seat, to, how);
        if laps != 0 {
            self.lap(seat, laps);
        }
        if seat == self.state.turn {
            self.state.progress.stop_is_due = true;
        } else {
            self.stop_rival(seat);
        }
    }

    /// A move with no lap and no stop.
    pub fn go_direct(&mut self, seat: Seat, to: Cell, laps: i32, how: Motion) {
        if (laps, to) != self.state.along(seat) {
            self.state.racer_mut(seat).laps = laps;
            self.state.progress.stop_is_due &= seat != self.state.turn;
            self.move_to(seat, to, how);
        }
    }

    /// Every move comes through here.
    #[inline(always)]
    pub fn move_to(&mut self, seat: Seat, to: Cell, how: Motion) {
        self.state.racer_mut(seat).waiting = None;
        let from = self.state.pawns.place(seat, to);
        self.tell_of_move(seat, from, to, how);
        if Some(to) == self.board.track.finish() {
            self.reach_goal(seat, Ending::Finish);
        }
    }

    #[inline]
    pub fn tell_of_move(&mut self, seat: Seat, from: Cell, to: Cell, how: Motion) {
        self.sink.emit(Event::Moved { seat, from, to, how });
        if self.board.square(to).has_caption {
            self.sink.emit(Event::Read { seat, cell: to });
        }
    }

    #[inline(never)]
    fn lap(&mut self, seat: Seat, change: i64) {
        let (rules, racer) = (&self.board.design.rules, self.state.racer_mut(seat));
        let laps = (i64::from(racer.laps) + change).clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        racer.laps = laps;
        self.sink.emit(Event::Lapped { seat, laps, forwards: change > 0 });
        self.gain(seat, rules.lap_coins.times(change.max(0) as u64));
        if rules.ends.laps.is_some_and(|goal| i64::from(laps) >= goal.into()) {
            self.reach_goal(seat, Ending::Laps);
        }
    }

    /// The player on turn stops on their cell. If that moves them on, another stop is due.
    #[inline(always)]
    pub fn stop(&mut self) {
        let seat = self.state.turn;
        let cell = self.state.cell(seat);
        if self.board.has_meetings && !self.meet(cell) {
            return;
        }
        let square = self.board.square(cell);
        let Some(holding) = square.holds else { return };
        if !self.state.fired.fire(cell, 1 + usize::from(square.fires_twice)) {
            return;
        }
        if let Holding::Card(card) = holding {
            self.sink.emit(Event::Drew { seat, cell, card });
            self.state.calls.call(square.entry);
        }
        self.state.progress.stop_is_due = self.take_what_is_on(seat);
    }

    #[inline(never)]
    fn stop_rival(&mut self, seat: Seat) {
        // Ladders and snakes form no ring, so this ends.
        while !self.state.status().is_over() && self.take_what_is_on(seat) {}
    }

    /// Picks up coins, or follows a ladder or a snake. Tells whether the pawn moved.
    #[inline]
    fn take_what_is_on(&mut self, seat: Seat) -> bool {
        let cell = self.state.cell(seat);
        match self.board.square(cell).holds {
            Some(Holding::Jump(kind, to)) => {
                self.move_to(seat, to, if kind == JumpKind::Ladder { Motion::Climb } else { Motion::Slide });
                return true;
            }
            Some(Holding::Coins(amount)) => {
                let amount = self.state.racer_mut(seat).coins.put(amount);
                self.sink.emit(Event::Found { seat, cell, amount });
            }
            Some(Holding::Card(_)) | None => {}
        }
        false
    }

    /// Tells whether the player stays on the cell.
    #[inline(never)]
    fn meet(&mut self, cell: Cell) -> bool {
        let (seat, (began_laps, began)) = (self.state.turn, self.state.progress.began);
        let there = self.state.pawns.on(cell);
        let relieves = there.clone().any(|other| other != seat && self.state.racer(other).awaits_relief());
        for other in there {
            let racer = *self.state.racer(other);
            match self.board.design.rules.meeting {
                _ if other == seat || other.index() >= self.state.seats || racer.is_out => {}
                _ if racer.awaits_relief() => self.free(other),
                _ if relieves => {}
                Meeting::Share => {}
                Meeting::Bump => self.go_direct(other, self.board.track.first, racer.laps, Motion::Bumped),
                Meeting::Swap => self.go_direct(other, began, racer.laps, Motion::Swapped),
                Meeting::Back => {
                    self.go_direct(seat, began, began_laps, Motion::Returned);
                    return false;
                }
            }
        }
        true
    }
}
