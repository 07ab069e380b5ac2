//! Sets of cells, with a row of the board in each word.

use crate::{
    engine::{Pos, Size, bits},
    games::pairs::MAX_SIDE,
};
use std::ops::Range;

/// The board and the ring round it. Line and bit `n` stand for row or column `n - 1`.
pub const LINES: usize = (MAX_SIDE + 2).next_power_of_two();

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellSet {
    rows: [u64; LINES],
    /// The lines that the board and its ring take up.
    height: usize,
}

/// A cell as one number: the place of its bit in a set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot(pub u16);

impl Spot {
    /// No tile lies here, since it is on the ring.
    pub const NOWHERE: Self = Self(0);

    #[inline]
    pub fn at(row: usize, column: usize) -> Self {
        Self((row * LINES + column) as u16)
    }

    #[inline]
    pub fn of(pos: Pos) -> Self {
        Self::at(line(pos.row), line(pos.column))
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// So many spots on, in reading order.
    #[inline]
    pub fn further(self, spots: isize) -> Self {
        Self(self.0.wrapping_add_signed(spots as i16))
    }

    /// Its row and its column, as lines.
    #[inline]
    pub fn lines(self) -> (usize, usize) {
        (usize::from(self.0) / LINES % LINES, usize::from(self.0) % LINES)
    }

    #[inline]
    pub fn pos(self) -> Pos {
        let (row, column) = self.lines();
        cell_at(row, column)
    }

    #[inline]
    pub fn is_beside(self, other: Self) -> bool {
        let distance = usize::from(self.0.abs_diff(other.0));
        (distance == 1) | (distance == LINES)
    }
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
    pub fn holds(&self, spot: Spot) -> bool {
        let (row, column) = spot.lines();
        self.rows[row] >> column & 1 == 1
    }

    #[inline]
    pub fn fill(&mut self, rows: impl Iterator<Item = u64>) {
        self.rows_mut().iter_mut().zip(rows).for_each(|(row, cells)| *row = cells);
    }

    #[inline]
    pub fn keep_within(&mut self, rows: impl Iterator<Item = u64>) {
        self.rows_mut().iter_mut().zip(rows).for_each(|(row, cells)| *row &= cells);
    }

    /// In reading order.
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(Pos)) {
        for (row, &cells) in self.rows().iter().enumerate() {
            bits(cells).for_each(|column| visit(cell_at(row, column)));
        }
    }
}

/// The remainder changes nothing, but spares a check wherever the result is an index.
#[inline]
pub fn line(coordinate: i32) -> usize {
    (coordinate + 1) as usize % LINES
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
