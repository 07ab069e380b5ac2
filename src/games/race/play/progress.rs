//! How far the turn has got. It outlasts a pause for a draw or a choice.

use crate::{
    engine::Seats,
    games::race::{
        Cell, Dice,
        cards::program::{Address, Instruction, Program},
    },
};
use smallvec::SmallVec;

/// More objects than fire in a move on any board but a freak.
const USUAL_FIRINGS: usize = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TurnProgress {
    /// The cell of the pawn that has moved in this turn, once one has.
    pub pawn: Option<Cell>,
    /// Where that pawn stood as the turn began, and the player's laps then.
    pub began_on: Cell,
    pub began_laps: i32,
    pub deeds: Deeds,
    pub dice: Dice,
    /// Their last counted move went back or bounced.
    pub went_back: bool,
    /// They have been moved, and are yet to stop on their cell.
    pub stop_is_due: bool,
    pub plays_again: bool,
    /// The draws and choices that it has paused for.
    pub pauses: u32,
}

/// The deeds that are under way, or that a player is being picked for. A choice of move can interrupt them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    pub at: Address,
    /// Those who have yet to have them all.
    pub seats: Seats,
    /// How many the first of those has had.
    pub done: u8,
    /// Something has come of them.
    pub any: bool,
}

/// Where each list of effects that is under way goes on. One whose last operation has begun is gone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CallStack {
    next: Option<Address>,
    /// Only a freak card has more than fit without allocating.
    outer: SmallVec<[Address; 12]>,
}

/// The cells whose objects have fired in this move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fired {
    cells: [u16; USUAL_FIRINGS],
    count: usize,
    /// A bit for each of them, by its number's remainder.
    filter: u64,
    /// By cell, the firings after those.
    later: Vec<u8>,
}

impl CallStack {
    #[inline]
    pub fn call(&mut self, entry: Address) {
        if let Some(next) = self.next.replace(entry) {
            self.outer.push(next);
        }
    }

    /// The operation to carry out, which is stepped over.
    #[inline]
    pub fn step<'a>(&mut self, program: &'a Program) -> Option<&'a Instruction> {
        let instruction = program.instruction(self.next?);
        self.next = instruction.next.or_else(|| self.outer.pop());
        Some(instruction)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.next.is_none()
    }

    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        self.next = other.next;
        if !(self.outer.is_empty() && other.outer.is_empty()) {
            self.outer = SmallVec::from_slice(&other.outer);
        }
    }
}

impl Fired {
    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        (self.cells, self.count, self.filter) = (other.cells, other.count, other.filter);
        if self.count == USUAL_FIRINGS {
            self.later.clone_from(&other.later);
        }
    }

    pub fn clear(&mut self) {
        (self.count, self.filter) = (0, 0);
    }

    /// Counts a firing, unless the cell has had its `most`.
    #[inline]
    pub fn fire(&mut self, cell: Cell, most: usize) -> bool {
        let (before, bit) = (self.filter, 1 << (cell.0 % 64));
        let earlier = if before & bit == 0 { 0 } else { self.times_fired(cell) };
        if self.count >= USUAL_FIRINGS {
            return self.fire_later(cell, most - earlier);
        } else if earlier < most {
            self.cells[self.count] = cell.0 as u16;
            (self.count, self.filter) = (self.count + 1, before | bit);
            self.later.clear();
        }
        earlier < most
    }

    #[cold]
    fn times_fired(&self, cell: Cell) -> usize {
        self.cells[..self.count].iter().filter(|&&other| u32::from(other) == cell.0).count()
    }

    #[cold]
    fn fire_later(&mut self, cell: Cell, left: usize) -> bool {
        let times = crate::engine::stats::slot(&mut self.later, cell.index());
        let may = usize::from(*times) < left;
        *times += u8::from(may);
        may
    }
}
