//! Where the pawns stand.

use crate::{
    engine::{Seat, Seats},
    games::race::{Cell, MAX_PLAYERS, limits::MAX_PAWNS},
};
use std::hint::select_unpredictable;

const SEATS: usize = MAX_PLAYERS as usize;
const PAWNS: usize = MAX_PAWNS as usize;

/// A seat's pawns are all alike, and are kept with the leading one first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pawns {
    /// A row has a pawn of each seat, so that one comparison tells who is on a cell.
    rows: [[u16; SEATS]; PAWNS],
    each: u8,
}

impl Pawns {
    pub fn new(each: u32, base: impl Fn(Seat) -> Cell) -> Self {
        Self { rows: [std::array::from_fn(|seat| base(Seat(seat as u8)).0 as u16); PAWNS], each: each as u8 }
    }

    #[inline]
    fn rows(&self) -> &[[u16; SEATS]] {
        &self.rows[..usize::from(self.each).min(PAWNS)]
    }

    #[inline]
    pub fn leading(&self, seat: Seat) -> Cell {
        Cell(self.rows[0][seat.index() % SEATS].into())
    }

    /// The leading one first. Those on one cell come together.
    #[inline]
    pub fn of(&self, seat: Seat) -> impl Iterator<Item = Cell> + Clone {
        self.rows().iter().map(move |row| Cell(row[seat.index() % SEATS].into()))
    }

    /// By its place in that order.
    #[inline]
    pub fn cell(&self, seat: Seat, place: usize) -> Cell {
        Cell(self.rows[place % PAWNS][seat.index() % SEATS].into())
    }

    /// The seats that have at least so many pawns on a cell. Empty seats are among them.
    #[inline]
    pub fn seats_with(&self, least: i16, cell: Cell) -> Seats {
        const BITS: [u16; SEATS] = [1, 2, 4, 8, 16, 32, 64, 128];
        let add = |counts: [i16; SEATS], row: &[u16; SEATS]| {
            std::array::from_fn(|seat| counts[seat] + i16::from(row[seat] == cell.0 as u16))
        };
        let counts = self.rows().iter().fold([0; SEATS], add);
        Seats((0..SEATS).fold(0, |seats, seat| seats | BITS[seat] * u16::from(counts[seat] >= least)))
    }

    /// The sum of a measure over a seat's pawns.
    #[inline]
    pub fn sum(&self, seat: Seat, measure: impl Fn(Cell) -> u32) -> u32 {
        if self.each == 1 { measure(self.leading(seat)) } else { self.of(seat).map(measure).sum() }
    }

    /// Moves a seat's pawn that is on `from`. The leading pawn is the one with the least `rank`.
    #[inline]
    pub fn shift(&mut self, seat: Seat, from: Cell, to: Cell, rank: impl Fn(Cell) -> u64) {
        if self.each > 1 {
            self.reorder(seat, from, to, rank);
        } else {
            self.rows[0][seat.index() % SEATS] = to.0 as u16;
        }
    }

    /// Closes the gap that the pawn leaves in the order, and puts it in its new place.
    #[inline(never)]
    fn reorder(&mut self, seat: Seat, from: Cell, to: Cell, rank: impl Fn(Cell) -> u64) {
        let (column, each, wanted) = (seat.index() % SEATS, self.rows().len(), rank(to));
        let mut place =
            self.of(seat).enumerate().fold(0, |found, (place, cell)| select_unpredictable(cell == from, place, found));
        while place > 0 && rank(Cell(self.rows[place - 1][column].into())) > wanted {
            self.rows[place][column] = self.rows[place - 1][column];
            place -= 1;
        }
        while place + 1 < each && rank(Cell(self.rows[place + 1][column].into())) < wanted {
            self.rows[place][column] = self.rows[place + 1][column];
            place += 1;
        }
        self.rows[place][column] = to.0 as u16;
    }
}
