//! Moving pawns, and what happens where they stop.
//!
//! - A move that goes nowhere is no move, unless it bounced. Any other frees a waiting pawn.
//! - The player on turn stops once their effects are done. Any other pawn stops at once, and takes no card.
//! - A stop first meets whoever is there, and then fires the cell's object, at most once in a move.

use super::{
    Card, Cell, Ending, Event, Idle, JumpKind, Meeting, Motion, board::Holding, state::Racer, track::Landing,
    turn::Turn,
};
use crate::engine::{Seat, Sink};

impl<S: Sink<Event>> Turn<'_, S> {
    /// Where the player's throw leads, if it is only a move along the track. Most are, and need none of `walk`.
    #[inline(always)]
    pub fn plain_landing(&self, steps: u32) -> Option<Cell> {
        let racer = self.state.racer(self.state.turn);
        let is_plain = (1..=self.board.square(racer.cell).plain_steps).contains(&steps) && racer.waiting.is_none();
        is_plain.then_some(Cell(racer.cell.0 + steps))
    }

    /// Whether a stop there would find nothing and nobody.
    #[inline(always)]
    pub fn is_deserted(&self, cell: Cell) -> bool {
        self.board.square(cell).holds.is_none() && !(self.board.has_meetings && self.state.most_pawns_on(cell) > 0)
    }

    /// To a `plain_landing`.
    #[inline(always)]
    pub fn walk_plainly(&mut self, to: Cell, steps: u32) {
        self.place(self.state.turn, to, Motion::Walk { steps: steps as i32 });
    }

    /// A counted move.
    #[inline(always)]
    pub fn walk(&mut self, seat: Seat, steps: i64) {
        let from = self.state.racer(seat).cell;
        let Some(landing) = self.board.track.landing(from, steps) else {
            return self.sink.emit(Event::Idled { seat, why: Idle::Overshoot });
        };
        if landing.cell == from && landing.laps == 0 && !landing.bounced {
            return;
        }
        if seat == self.state.turn {
            self.state.progress.went_back = steps < 0 || landing.bounced;
        }
        self.travel(seat, landing, Motion::Walk { steps: steps.clamp(i32::MIN.into(), i32::MAX.into()) as i32 });
    }

    /// Goes along the track to a cell that is known to be there.
    pub fn send(&mut self, seat: Seat, steps: i64) {
        if let Some(landing) = self.board.track.landing(self.state.racer(seat).cell, steps).filter(|_| steps != 0) {
            self.travel(seat, landing, Motion::Sent);
        }
    }

    #[inline(always)]
    fn travel(&mut self, seat: Seat, landing: Landing, how: Motion) {
        self.move_to(seat, landing.cell, how);
        if landing.laps != 0 {
            self.lend().lap(seat, landing.laps);
        }
        if seat == self.state.turn {
            self.state.progress.stop_is_due = true;
        } else {
            self.lend().stop_rival(seat);
        }
    }

    /// A move with no lap and no stop.
    pub fn go_direct(&mut self, seat: Seat, to: Cell, laps: i32, how: Motion) {
        let racer = self.state.racer_mut(seat);
        if (laps, to) != racer.along() {
            racer.laps = laps;
            self.state.progress.stop_is_due &= seat != self.state.turn;
            self.move_to(seat, to, how);
        }
    }

    #[inline(always)]
    pub fn move_to(&mut self, seat: Seat, to: Cell, how: Motion) {
        self.state.racer_mut(seat).waiting = None;
        self.place(seat, to, how);
        if Some(to) == self.board.track.finish() {
            self.lend().reach_goal(seat, Ending::Finish);
        }
    }

    /// Every move comes through here.
    #[inline(always)]
    fn place(&mut self, seat: Seat, to: Cell, how: Motion) {
        let from = self.state.place(seat, to);
        self.sink.emit(Event::Moved { seat, from, to, how });
        if self.board.square(to).has_caption {
            self.sink.emit(Event::Read { seat, cell: to });
        }
    }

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
        let cell = self.state.racer(seat).cell;
        if self.board.has_meetings && !self.meet(cell) {
            return;
        }
        let square = self.board.square(cell);
        let Some(holding) = square.holds else { return };
        if !self.state.fired.fire(cell, 1 + usize::from(square.fires_twice)) {
            return;
        }
        if let Holding::Card(card @ Card::Own(own)) = holding {
            self.sink.emit(Event::Drew { seat, cell, card });
            let steps = self.state.progress.dice.total();
            if !square.only_repeats {
                self.state.calls.call(self.board.program.entry(own));
            } else if let Some(to) = self.plain_landing(steps).filter(|_| !self.state.progress.went_back) {
                // Such cards are common and lead to one another, so they are spared a call.
                self.state.progress.stop_is_due = !self.is_deserted(to);
                self.walk_plainly(to, steps);
            } else {
                self.repeat();
            }
            return;
        } else if let Holding::Card(card) = holding {
            self.lend().play_card(cell, card);
        }
        self.state.progress.stop_is_due = self.take_what_is_on(seat, cell);
    }

    pub fn stop_rival(&mut self, seat: Seat) {
        // Ladders and snakes form no ring, so this ends.
        while !self.state.status().is_over() {
            let cell = self.state.racer(seat).cell;
            if matches!(self.board.square(cell).holds, Some(Holding::Card(_))) || !self.take_what_is_on(seat, cell) {
                return;
            }
        }
    }

    /// Picks up coins, or follows where the cell leads. Tells whether the pawn moved.
    #[inline(always)]
    fn take_what_is_on(&mut self, seat: Seat, cell: Cell) -> bool {
        let square = self.board.square(cell);
        let how = match square.holds {
            Some(Holding::Jump(JumpKind::Ladder)) => Motion::Climb,
            Some(Holding::Jump(JumpKind::Snake)) => Motion::Slide,
            Some(Holding::Coins(amount)) => {
                let amount = self.state.racer_mut(seat).coins.put(amount);
                self.sink.emit(Event::Found { seat, cell, amount });
                return false;
            }
            Some(Holding::Card(_)) | None => Motion::Skip,
        };
        if let Some(to) = square.leads_to {
            self.move_to(seat, to, how);
        }
        square.leads_to.is_some()
    }

    /// Tells whether the player stays on the cell.
    #[inline(always)]
    fn meet(&mut self, cell: Cell) -> bool {
        self.state.most_pawns_on(cell) == 1 || self.lend().meet_others(cell)
    }

    fn meet_others(&mut self, cell: Cell) -> bool {
        let (seat, (began, began_laps)) = (self.state.turn, self.state.progress.began);
        let on_cell = |there: u8, racer: &Racer| there << 1 | u8::from((racer.cell == cell) & !racer.is_out);
        let there = self.state.racers().iter().rfold(0, on_cell) & !(1 << seat.0);
        let awaiting = seats_in(there).filter(|&other| self.state.racer(other).awaits_relief());
        let awaiting = awaiting.fold(0, |all, other| all | 1 << other.0);
        for other in seats_in(if awaiting != 0 { awaiting } else { there }) {
            let laps = self.state.racer(other).laps;
            match self.board.design.rules.meeting {
                _ if awaiting != 0 => self.free(other),
                Meeting::Share => {}
                Meeting::Bump => self.go_direct(other, self.board.track.first, laps, Motion::Bumped),
                Meeting::Swap => self.go_direct(other, began, laps, Motion::Swapped),
                Meeting::Back => {
                    self.go_direct(seat, began, began_laps, Motion::Returned);
                    return false;
                }
            }
        }
        true
    }
}

/// The seats whose bits are set, from the lowest.
fn seats_in(mut set: u8) -> impl Iterator<Item = Seat> {
    std::iter::from_fn(move || {
        let seat = (set != 0).then(|| Seat(set.trailing_zeros() as u8))?;
        set &= set - 1;
        Some(seat)
    })
}
