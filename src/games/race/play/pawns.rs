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
    cells: [[u16; PAWNS]; SEATS],
    /// By seat: a bit for the cell of each pawn, by its number's remainder, which rules most cells out at once.
    filters: [u64; SEATS],
    each: u8,
}

fn bit(cell: Cell) -> u64 {
    1 << (cell.0 % 64)
}

impl Pawns {
    pub fn new(each: u32, base: impl Fn(Seat) -> Cell) -> Self {
        let bases: [Cell; SEATS] = std::array::from_fn(|seat| base(Seat(seat as u8)));
        Self { cells: bases.map(|cell| [cell.0 as u16; PAWNS]), filters: bases.map(bit), each: each as u8 }
    }

    #[inline]
    pub fn leading(&self, seat: Seat) -> Cell {
        Cell(self.cells[seat.index() % SEATS][0].into())
    }

    /// The leading one first. Those on one cell come together.
    #[inline]
    pub fn of(&self, seat: Seat) -> impl Iterator<Item = Cell> + Clone {
        self.cells[seat.index() % SEATS][..usize::from(self.each).min(PAWNS)].iter().map(|&cell| Cell(cell.into()))
    }

    /// By its place in that order.
    #[inline]
    pub fn cell(&self, seat: Seat, place: usize) -> Cell {
        Cell(self.cells[seat.index() % SEATS][place % PAWNS].into())
    }

    #[inline]
    pub fn filter(&self, seat: Seat) -> u64 {
        self.filters[seat.index() % SEATS]
    }

    /// How many of a seat's pawns are on a cell.
    #[inline]
    pub fn count_on(&self, seat: Seat, cell: Cell) -> u32 {
        if self.may_be_on(seat, cell) { self.of(seat).map(|other| u32::from(other == cell)).sum() } else { 0 }
    }

    #[inline]
    pub fn is_on(&self, seat: Seat, cell: Cell) -> bool {
        self.may_be_on(seat, cell) && self.of(seat).any(|other| other == cell)
    }

    #[inline]
    pub fn may_be_on(&self, seat: Seat, cell: Cell) -> bool {
        self.filters[seat.index() % SEATS] & bit(cell) != 0
    }

    /// Those of `seats` that have at least so many pawns on a cell.
    #[inline]
    pub fn seats_with(&self, least: u32, cell: Cell, seats: Seats) -> Seats {
        if seats.iter().all(|seat| !self.may_be_on(seat, cell)) {
            return Seats::NONE;
        }
        seats.iter().filter(|&seat| self.count_on(seat, cell) >= least).collect()
    }

    /// The sum of a measure over a seat's pawns.
    #[inline]
    pub fn sum(&self, seat: Seat, measure: impl Fn(Cell) -> u32) -> u32 {
        if self.each == 1 { measure(self.leading(seat)) } else { self.of(seat).map(measure).sum() }
    }

    /// Moves a seat's pawn that is on `from`. The leading pawn is the one with the least `rank`.
    #[inline]
    pub fn shift(&mut self, seat: Seat, from: Cell, to: Cell, rank: impl Fn(Cell) -> u32) {
        let seat = seat.index() % SEATS;
        if self.each > 1 {
            self.shift_among_several(seat, from, to, rank);
        } else {
            (self.cells[seat][0], self.filters[seat]) = (to.0 as u16, bit(to));
        }
    }

    #[inline(never)]
    fn shift_among_several(&mut self, seat: usize, from: Cell, to: Cell, rank: impl Fn(Cell) -> u32) {
        let cells = &mut self.cells[seat % SEATS][..usize::from(self.each).min(PAWNS)];
        self.filters[seat % SEATS] = reorder(cells, from, to, rank);
    }
}

/// Closes the gap that the pawn leaves in the order, and puts it in its new place. Gives the new filter.
#[inline(always)]
fn reorder(cells: &mut [u16], from: Cell, to: Cell, rank: impl Fn(Cell) -> u32) -> u64 {
    let (cell, wanted) = (|number: u16| Cell(number.into()), rank(to));
    // The bits that one pawn has, and those that several have.
    let (mut place, mut any, mut several) = (0, 0, 0);
    for (index, &other) in cells.iter().enumerate() {
        place = select_unpredictable(cell(other) == from, index, place);
        (any, several) = (any | bit(cell(other)), several | any & bit(cell(other)));
    }
    while place > 0 && rank(cell(cells[place - 1])) > wanted {
        cells[place] = cells[place - 1];
        place -= 1;
    }
    while place + 1 < cells.len() && rank(cell(cells[place + 1])) < wanted {
        cells[place] = cells[place + 1];
        place += 1;
    }
    cells[place] = to.0 as u16;
    any & !bit(from) | several | bit(to)
}
