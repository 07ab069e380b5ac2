//! How far the turn has got. It outlasts a pause for a draw or a choice.

use crate::{
    engine::{Seats, stats::slot},
    games::race::{
        Cell, Dice,
        board::cell_filter::CellFilter,
        cards::program::{Address, Instruction, Program},
        limits::MAX_DECKS,
    },
};

/// More objects than fire in a move on any board but a freak.
const USUAL_FIRINGS: usize = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TurnProgress {
    /// The cell of the turn's pawn, or of the leading one while it has none.
    pub pawn: Cell,
    /// Where that pawn stood as the turn began, and the player's laps then.
    pub began_on: Cell,
    pub began_laps: i32,
    pub dice: Dice,
    /// It is settled which pawn the turn is played with.
    pub has_pawn: bool,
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

/// Where the effects that are under way go on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CallStack {
    next: Address,
    depth: u8,
    /// The rest of each card that has drawn another. No deck can be drawn from again meanwhile.
    outer: [Address; MAX_DECKS],
}

/// The cells whose objects have fired in this move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fired {
    cells: [u16; USUAL_FIRINGS],
    count: usize,
    filter: CellFilter,
    /// By cell, the firings after those.
    later: Vec<u8>,
}

impl TurnProgress {
    /// Decks that draw from other decks can multiply one turn almost without end.
    #[inline]
    pub fn is_endless(&self) -> bool {
        self.pauses > 1000
    }
}

impl CallStack {
    /// To a card's first operation, or to a branch, which itself leads on to the rest of its card.
    #[inline]
    pub fn go_to(&mut self, entry: Address) {
        self.next = entry;
    }

    /// To a card that is drawn.
    #[inline]
    pub fn call(&mut self, entry: Address) {
        let rest = std::mem::replace(&mut self.next, entry);
        if rest != Address::END {
            self.outer[usize::from(self.depth)] = rest;
            self.depth += 1;
        }
    }

    /// Of a card.
    #[inline]
    pub fn is_at_an_end(&self) -> bool {
        self.next == Address::END
    }

    /// To the rest of the card that drew the one which has ended. Tells whether there is such a card.
    #[inline]
    pub fn go_back(&mut self) -> bool {
        let Some(depth) = self.depth.checked_sub(1) else { return false };
        (self.depth, self.next) = (depth, self.outer[usize::from(depth)]);
        true
    }

    /// The operation to carry out, which is stepped over.
    #[inline]
    pub fn step<'a>(&mut self, program: &'a Program) -> &'a Instruction {
        let instruction = program.instruction(self.next);
        self.next = instruction.next;
        instruction
    }

    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        (self.next, self.depth) = (other.next, other.depth);
        if self.depth > 0 {
            self.outer = other.outer;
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

    #[inline]
    pub fn clear(&mut self) {
        (self.count, self.filter) = Default::default();
    }

    #[inline]
    pub fn is_only(&self, cell: Cell) -> bool {
        self.count == 1 && u32::from(self.cells[0]) == cell.0
    }

    /// Counts a firing, unless the cell has had its most.
    #[inline]
    pub fn fire(&mut self, cell: Cell, may_fire_twice: bool) -> bool {
        if self.count >= USUAL_FIRINGS - 1 || self.filter.may_have(cell) {
            return self.fire_if_left(cell, 1 + usize::from(may_fire_twice));
        }
        self.note(cell);
        true
    }

    #[inline]
    fn note(&mut self, cell: Cell) {
        self.cells[self.count] = cell.0 as u16;
        (self.count, self.filter) = (self.count + 1, self.filter.with(cell));
    }

    #[cold]
    fn fire_if_left(&mut self, cell: Cell, most: usize) -> bool {
        let earlier = self.cells[..self.count].iter().filter(|&&other| u32::from(other) == cell.0).count();
        if self.count == USUAL_FIRINGS {
            let times = slot(&mut self.later, cell.index());
            let may = earlier + usize::from(*times) < most;
            *times += u8::from(may);
            return may;
        } else if earlier < most {
            self.note(cell);
            self.later.clear();
        }
        earlier < most
    }
}
