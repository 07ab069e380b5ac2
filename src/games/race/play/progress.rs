//! How far the turn has got. It outlasts a pause for a draw or a choice.

use crate::{
    engine::Seats,
    games::race::{
        Cell, Dice,
        cards::program::Address,
        limits::{MAX_DECKS, MAX_NESTING},
    },
};

/// A card and the options within it, for the first card and for one of each deck. No deck can lead to itself.
const DEEPEST: usize = (1 + MAX_DECKS) * (1 + MAX_NESTING);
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

/// The deeds that are under way. A choice of move can interrupt them.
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

/// Where each list of effects that is under way goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallStack {
    lists: [Address; DEEPEST],
    depth: usize,
}

/// The cells whose objects have fired in this move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fired {
    cells: [u16; USUAL_FIRINGS],
    count: usize,
    /// By cell, the firings after those.
    later: Vec<u8>,
}

impl Default for CallStack {
    fn default() -> Self {
        Self { lists: [Address::default(); DEEPEST], depth: 0 }
    }
}

impl CallStack {
    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        // A fixed size needs no call.
        const USUAL: usize = 4;
        self.lists[..USUAL].copy_from_slice(&other.lists[..USUAL]);
        if other.depth > USUAL {
            self.lists = other.lists;
        }
        self.depth = other.depth;
    }

    pub fn call(&mut self, entry: Address) {
        self.lists[self.depth] = entry;
        self.depth += 1;
    }

    /// The operation to carry out, which is stepped over.
    pub fn step(&mut self) -> Option<Address> {
        let next = &mut self.lists[self.depth.checked_sub(1)?];
        Some(std::mem::replace(next, Address(next.0 + 1)))
    }

    /// The operation that was last stepped over.
    pub fn latest(&self) -> Option<Address> {
        self.lists[self.depth.checked_sub(1)?].0.checked_sub(1).map(Address)
    }

    pub fn leave(&mut self) {
        self.depth -= 1;
    }

    pub fn clear(&mut self) {
        self.depth = 0;
    }
}

impl Fired {
    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        (self.cells, self.count) = (other.cells, other.count);
        if self.count == USUAL_FIRINGS {
            self.later.clone_from(&other.later);
        }
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// Counts a firing, unless the cell has had its `most`.
    #[inline]
    pub fn fire(&mut self, cell: Cell, most: usize) -> bool {
        let earlier = self.cells[..self.count].iter().filter(|&&other| u32::from(other) == cell.0).count();
        if self.count == USUAL_FIRINGS {
            return self.fire_later(cell, most - earlier);
        }
        if earlier < most {
            self.cells[self.count] = cell.0 as u16;
            self.count += 1;
            self.later.clear();
        }
        earlier < most
    }

    fn fire_later(&mut self, cell: Cell, left: usize) -> bool {
        let times = crate::engine::stats::slot(&mut self.later, cell.index());
        let may = usize::from(*times) < left;
        *times += u8::from(may);
        may
    }
}
