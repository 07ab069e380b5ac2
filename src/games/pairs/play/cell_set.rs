//! Sets of cells, with a row of the board in each word.

use crate::{
    engine::{Pos, Rng, Size, bits},
    games::pairs::MAX_SIDE,
};
use rand::RngExt;
use std::ops::Range;

/// The board and the ring round it. Line and bit `n` stand for row or column `n - 1`.
pub const LINES: usize = MAX_SIDE + 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellSet {
    rows: [u64; LINES],
    /// The lines that the board and its ring take up.
    height: usize,
}

impl CellSet {
    #[inline]
    pub fn empty(board: Size) -> Self {
        Self { rows: [0; LINES], height: board.rows + 2 }
    }

    #[inline]
    pub fn rows(&self) -> &[u64] {
        &self.rows[..self.height]
    }

    #[inline]
    pub fn rows_mut(&mut self) -> &mut [u64] {
        &mut self.rows[..self.height]
    }

    #[inline]
    pub fn set(&mut self, pos: Pos, member: bool) {
        let row = &mut self.rows[line(pos.row)];
        *row = *row & !(1 << line(pos.column)) | u64::from(member) << line(pos.column);
    }

    #[inline]
    pub fn remove_if(&mut self, pos: Pos, goes: bool) {
        self.rows[line(pos.row)] &= !(u64::from(goes) << line(pos.column));
    }

    #[inline]
    pub fn fill(&mut self, rows: impl Iterator<Item = u64>) {
        self.rows_mut().iter_mut().zip(rows).for_each(|(row, cells)| *row = cells);
    }

    /// As `fill`, telling `changed` of each cell that comes or goes, and whether it comes.
    #[inline]
    pub fn change_to(&mut self, rows: impl Iterator<Item = u64>, mut changed: impl FnMut(Pos, bool)) {
        for (row, (known, cells)) in self.rows_mut().iter_mut().zip(rows).enumerate() {
            for column in bits(std::mem::replace(known, cells) ^ cells) {
                changed(cell_at(row, column), cells >> column & 1 == 1);
            }
        }
    }

    #[inline]
    pub fn keep_within(&mut self, rows: impl Iterator<Item = u64>) {
        self.rows_mut().iter_mut().zip(rows).for_each(|(row, cells)| *row &= cells);
    }

    pub fn retain(&mut self, keep: impl Fn(Pos) -> bool) {
        self.clone().for_each(|pos| self.set(pos, keep(pos)));
    }

    /// In reading order.
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(Pos)) {
        for (row, &cells) in self.rows().iter().enumerate() {
            bits(cells).for_each(|column| visit(cell_at(row, column)));
        }
    }

    #[inline]
    pub fn choose(&self, rng: &mut Rng) -> Option<Pos> {
        let count: u32 = self.rows().iter().map(|cells| cells.count_ones()).sum();
        let mut place = (count > 0).then(|| rng.random_range(..count as usize))?;
        for (row, &cells) in self.rows().iter().enumerate() {
            match place.checked_sub(cells.count_ones() as usize) {
                Some(beyond) => place = beyond,
                None => return bits(cells).nth(place).map(|column| cell_at(row, column)),
            }
        }
        None
    }
}

#[inline]
pub fn line(coordinate: i32) -> usize {
    (coordinate + 1) as usize
}

#[inline]
pub fn coordinate(line: usize) -> i32 {
    line as i32 - 1
}

#[inline]
pub fn cell_at(row: usize, column: usize) -> Pos {
    Pos::new(coordinate(column), coordinate(row))
}

#[inline]
pub fn mask(bits: Range<usize>) -> u64 {
    (1 << bits.end) - (1 << bits.start)
}
