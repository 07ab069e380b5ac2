//! Where the pawns stand.

use super::{Cell, MAX_PLAYERS};
use crate::engine::Seat;

const SEATS: usize = MAX_PLAYERS as usize;

/// By seat, empty seats included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pawns([Cell; SEATS]);

impl Pawns {
    pub fn new(start: impl Fn(usize) -> Cell) -> Self {
        Self(std::array::from_fn(start))
    }

    pub fn cell(&self, seat: Seat) -> Cell {
        self.0[seat.index() % SEATS]
    }

    /// Returns the cell that the pawn left.
    pub fn place(&mut self, seat: Seat, to: Cell) -> Cell {
        std::mem::replace(&mut self.0[seat.index() % SEATS], to)
    }

    /// The seats whose pawns stand on a cell, from the lowest. All are compared at once, to give a bit for each.
    pub fn on(&self, cell: Cell) -> impl Iterator<Item = Seat> + Clone + use<> {
        let mut seats = self.0.iter().rfold(0_u8, |seats, &there| seats << 1 | u8::from(there == cell));
        std::iter::from_fn(move || {
            let seat = (seats != 0).then(|| Seat(seats.trailing_zeros() as u8))?;
            seats &= seats - 1;
            Some(seat)
        })
    }
}
