//! Where the pawns stand.

use crate::{
    engine::{Seat, Seats},
    games::race::{Cell, MAX_PLAYERS, limits::MAX_PAWNS},
};

const SEATS: usize = MAX_PLAYERS as usize;
const PAWNS: usize = MAX_PAWNS as usize;
/// It fills the places of the pawns that a seat lacks, so that a whole row can be compared at once.
const NOWHERE: u16 = u16::MAX;
const CROWDS: usize = 64;

/// A seat's pawns are all alike, and are kept with the leading one first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pawns {
    cells: [[u16; PAWNS]; SEATS],
    each: u8,
    /// Only `shift` keeps it up to date.
    order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Order {
    /// By seat: each pawn's rank, between the least and the greatest that there can be.
    ranks: [[u32; PAWNS + 2]; SEATS],
    /// The pawns on each cell, by its number's remainder.
    crowds: [u8; CROWDS],
}

/// The leading pawn has the least: the nearest to a finish that is not on one, and of equals the one on the higher cell.
#[inline]
fn rank(cell: Cell, distance: u32) -> u32 {
    (distance << 16).wrapping_sub(cell.0 + 1)
}

impl Pawns {
    /// `base` gives each seat's cell, and its distance.
    pub fn new(each: u32, base: impl Fn(Seat) -> (Cell, u32)) -> Self {
        let order = Order { ranks: [[u32::MAX; PAWNS + 2]; SEATS], crowds: [0; CROWDS] };
        let (mut pawns, count) =
            (Self { cells: [[NOWHERE; PAWNS]; SEATS], each: each as u8, order }, each.max(1) as usize);
        for seat in Seat::all(SEATS) {
            let ((cell, distance), ranks) = (base(seat), &mut pawns.order.ranks[seat.index()]);
            pawns.cells[seat.index()][..count].fill(cell.0 as u16);
            ranks[0] = 0;
            ranks[1..=count].fill(rank(cell, distance));
            pawns.order.crowds[cell.index() % CROWDS] += count as u8;
        }
        pawns
    }

    #[inline]
    pub fn copy_from(&mut self, other: &Self, with_order: bool) {
        (self.cells, self.each) = (other.cells, other.each);
        if with_order {
            self.order = other.order;
        }
    }

    #[inline]
    fn row(&self, seat: Seat) -> &[u16; PAWNS] {
        &self.cells[seat.index() % SEATS]
    }

    #[inline]
    pub fn are_several(&self) -> bool {
        self.each > 1
    }

    #[inline]
    pub fn leading(&self, seat: Seat) -> Cell {
        self.cell(seat, 0)
    }

    /// The leading one first. Those on one cell come together.
    #[inline]
    pub fn of(&self, seat: Seat) -> impl Iterator<Item = Cell> + Clone {
        self.row(seat)[..usize::from(self.each).min(PAWNS)].iter().map(|&cell| Cell(cell.into()))
    }

    /// By its place in that order.
    #[inline]
    pub fn cell(&self, seat: Seat, place: usize) -> Cell {
        Cell(self.row(seat)[place % PAWNS].into())
    }

    #[inline]
    pub fn count_on(&self, seat: Seat, cell: Cell) -> u32 {
        self.row(seat).iter().map(|&other| u16::from(other == cell.0 as u16)).sum::<u16>().into()
    }

    #[inline(always)]
    pub fn is_on(&self, seat: Seat, cell: Cell) -> bool {
        self.row(seat).iter().fold(false, |found, &other| found | (other == cell.0 as u16))
    }

    /// It rules out most cells that have a single pawn.
    #[inline]
    pub fn may_be_shared(&self, cell: Cell) -> bool {
        self.order.crowds[cell.index() % CROWDS] > 1
    }

    /// Those of `seats` that have a pawn on a cell.
    #[inline]
    pub fn seats_on(&self, cell: Cell, seats: Seats) -> Seats {
        seats.iter().filter(|&seat| self.is_on(seat, cell)).collect()
    }

    /// Of the first pawn on a cell: the lowest lane that turns to 0, and so borrows, when the cell is taken from each.
    #[inline]
    fn place_of(&self, seat: Seat, cell: Cell) -> usize {
        const ONES: u64 = 0x0001_0001_0001_0001;
        let matches = |four: &[u16]| {
            let lanes =
                four.iter().rev().fold(0, |lanes, &it| lanes << 16 | u64::from(it)) ^ (ONES * u64::from(cell.0));
            lanes.wrapping_sub(ONES) & !lanes & ONES << 15
        };
        let (front, back) = self.row(seat).split_at(4);
        match matches(front) {
            0 => (4 + matches(back).trailing_zeros() as usize / 16) % PAWNS,
            found => found.trailing_zeros() as usize / 16 % PAWNS,
        }
    }

    /// The sum of a measure over a seat's pawns.
    #[inline]
    pub fn sum(&self, seat: Seat, measure: impl Fn(Cell) -> u32) -> u32 {
        if self.each == 1 { measure(self.leading(seat)) } else { self.of(seat).map(measure).sum() }
    }

    /// Moves a seat's only pawn, where it does not matter who shares a cell.
    #[inline]
    pub fn place(&mut self, seat: Seat, to: Cell) {
        self.cells[seat.index() % SEATS][0] = to.0 as u16;
    }

    /// Moves a seat's pawn that is on `from` to a cell with this distance.
    #[inline(always)]
    pub fn shift(&mut self, seat: Seat, from: Cell, to: Cell, distance: u32) {
        let (place, rank, Order { ranks, crowds }) = (self.place_of(seat, from), rank(to, distance), &mut self.order);
        crowds[from.index() % CROWDS] -= 1;
        crowds[to.index() % CROWDS] += 1;
        let (cells, ranks) = (&mut self.cells[seat.index() % SEATS], &mut ranks[seat.index() % SEATS]);
        (cells[place], ranks[place + 1]) = (to.0 as u16, rank);
        if (ranks[place] > rank) | (ranks[place + 2] < rank) {
            put_in_order(cells, ranks, place);
        }
    }
}

/// Only the pawn in this place is out of order.
#[inline(never)]
fn put_in_order(cells: &mut [u16; PAWNS], ranks: &mut [u32; PAWNS + 2], mut place: usize) {
    while ranks[place] > ranks[place + 1] {
        ranks.swap(place, place + 1);
        cells.swap(place - 1, place);
        place -= 1;
    }
    while ranks[place + 2] < ranks[place + 1] {
        ranks.swap(place + 2, place + 1);
        cells.swap(place + 1, place);
        place += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn pawns_stay_in_order_and_no_shared_cell_is_missed(
            each in 1..=8_u32,
            moves in prop::collection::vec((0..2_u8, 0..8_usize, 0..140_u32), 0..60),
        ) {
            // Cells have equal distances in pairs, and the last two are finishes.
            let distance = |cell: Cell| 69 - cell.0 / 2;
            let mut pawns = Pawns::new(each, |_| (Cell(0), distance(Cell(0))));
            let mut wanted = [(); 2].map(|()| vec![Cell(0); each as usize]);
            for (seat, place, to) in moves {
                let (seat, to, own) = (Seat(seat), Cell(to), &mut wanted[usize::from(seat)]);
                pawns.shift(seat, std::mem::replace(&mut own[place % each as usize], to), to, distance(to));
                own.sort_by_key(|&cell| (distance(cell) == 0, distance(cell), std::cmp::Reverse(cell)));
                prop_assert_eq!(&Vec::from_iter(pawns.of(seat)), &*own);
                let sharing = wanted.iter().flatten().filter(|&&cell| cell == to).count();
                prop_assert!(sharing == 1 || pawns.may_be_shared(to));
            }
        }
    }
}
