//! What happens when the player on turn stops where others are.
//!
//! - A meeting is with every rival pawn on the cell. There is none on a finish, nor with several pawns off the board.
//! - To stop on a player who waits to be relieved frees them, and is no meeting.

use crate::games::race::play::turn::Turn;
use crate::{
    engine::{Seat, Seats, Sink},
    games::race::{Cell, Event, Meeting, Motion},
};

impl<S: Sink<Event>> Turn<'_, S> {
    /// Tells whether the player stays on the cell.
    #[inline(always)]
    pub fn meet(&mut self, cell: Cell) -> bool {
        !self.state.pawns.may_be_shared(cell) || self.apart().meet_rivals(cell)
    }

    #[inline(never)]
    fn meet_rivals(&mut self, cell: Cell) -> bool {
        let rivals = self.state.pawns.seats_on(cell, self.state.rival_seats());
        let (me, board, progress) = (self.state.turn, self.board, self.state.progress);
        let waiting: Seats = rivals.iter().filter(|&other| self.state.racer(other).awaits_relief()).collect();
        match board.square(cell).meeting {
            _ if rivals == Seats::NONE => return true,
            _ if board.track.is_finish(cell) || (cell.0 == 0 && board.design.rules.pawns > 1) => {}
            _ if waiting != Seats::NONE => waiting.iter().for_each(|other| self.free(other)),
            Meeting::Share | Meeting::Block => {}
            Meeting::Bump => self.clear(cell, rivals, |other| board.design.base_of(other), Motion::Bumped),
            Meeting::Swap => self.clear(cell, rivals, |_| progress.began_on, Motion::Swapped),
            Meeting::Back => {
                self.put_back(me, cell, (progress.began_laps, progress.began_on), Motion::Returned);
                return false;
            }
        }
        self.is_involved(me)
    }

    /// Sends every pawn of these seats off a cell.
    fn clear(&mut self, cell: Cell, rivals: Seats, to: impl Fn(Seat) -> Cell, how: Motion) {
        for other in rivals.iter() {
            for _ in 0..self.state.pawns.count_on(other, cell) {
                self.go_direct(other, cell, to(other), how);
            }
        }
    }

    /// Exchanges cell and laps with another player, unless either pawn is in a lane or home.
    pub fn swap_with(&mut self, other: Seat) -> bool {
        let (me, track) = (self.state.turn, &self.board.track);
        let [mine, theirs] = [me, other].map(|seat| (self.state.racer(seat).laps, self.state.cell(seat)));
        let is_fixed = |cell| track.is_in_lane(cell) || track.is_finish(cell);
        if is_fixed(mine.1) || is_fixed(theirs.1) || self.board.design.rules.pawns == 0 {
            return false;
        }
        self.play_with(mine.1);
        self.put_back(me, mine.1, theirs, Motion::Swapped);
        self.put_back(other, theirs.1, mine, Motion::Swapped);
        true
    }

    /// A direct move that sets the laps too.
    fn put_back(&mut self, seat: Seat, from: Cell, (laps, to): (i32, Cell), how: Motion) {
        if std::mem::replace(&mut self.state.racer_mut(seat).laps, laps) != laps || from != to {
            self.state.progress.stop_is_due &= seat != self.state.turn;
            self.move_to(seat, from, to, how);
        }
    }
}
