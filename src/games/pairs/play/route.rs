//! Paths of at most two turns.
//!
//! Such a path leaves both tiles along parallel lines and joins them with one straight leg, any of the three possibly
//! of no length. With each row and column held as a bit mask, that takes a few instructions to test.

use super::cell_set::{CellSet, LINES, cell_at, coordinate, line, mask};
use crate::{
    engine::{Grid, Pos, bits},
    games::pairs::EMPTY,
};
use serde::Serialize;

/// Which cells block a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lanes {
    pub rows: [u64; LINES],
    pub columns: [u64; LINES],
}

/// How far a tile sees: the rows it can reach along its column, and the columns along its row.
#[derive(Clone, Copy)]
pub struct Sight {
    pub pos: Pos,
    rows: u64,
    columns: u64,
}

/// In order of preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Motif {
    I,
    L,
    Z,
    U,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub motif: Motif,
    /// Both ends and the turns between.
    pub corners: Vec<Pos>,
}

impl Sight {
    /// It joins no other.
    #[inline]
    pub fn blind(pos: Pos) -> Self {
        Self { pos, rows: 0, columns: 0 }
    }

    #[inline]
    pub fn is_blind(self) -> bool {
        self.rows == 0
    }
}

impl Motif {
    pub fn letter(self) -> char {
        ['I', 'L', 'Z', 'U'][self as usize]
    }
}

impl Lanes {
    pub fn new(cells: &Grid<char>, outside: bool) -> Self {
        let size = cells.size();
        let mut lanes = Self { rows: [u64::MAX; LINES], columns: [u64::MAX; LINES] };
        for row in -1..=size.rows as i32 {
            for pos in (-1..=size.columns as i32).map(|column| Pos::new(column, row)) {
                if cells.get(pos).map_or(outside, |key| key == EMPTY) {
                    lanes.toggle(pos);
                }
            }
        }
        lanes
    }

    pub fn has_ring(&self) -> bool {
        self.rows[0] & 1 == 0
    }

    /// Frees a blocked cell, or blocks a free one.
    #[inline]
    pub fn toggle(&mut self, pos: Pos) {
        self.rows[line(pos.row)] ^= 1 << line(pos.column);
        self.columns[line(pos.column)] ^= 1 << line(pos.row);
    }

    #[inline]
    pub fn sight(&self, pos: Pos) -> Sight {
        let (row, column) = (line(pos.row), line(pos.column));
        Sight { pos, rows: span(self.columns[column], row), columns: span(self.rows[row], column) }
    }

    #[inline]
    pub fn joins(&self, a: Sight, b: Sight) -> bool {
        let share_a_line = a.rows & b.rows | a.columns & b.columns != 0;
        share_a_line && (self.row_legs(a, b).next().is_some() || self.column_legs(a, b).next().is_some())
    }

    /// Finds the cells at which the paths from a tile can end. Its own and some free ones are left among them.
    pub fn reach(&self, tile: Pos, reached: &mut CellSet) {
        let (sight, row, column) = (self.sight(tile), line(tile.row), line(tile.column));
        let ends = reached.rows_mut();
        let blocked = &self.rows[..ends.len()];
        // Up or down, across, and up or down again.
        ends.fill(0);
        (ends[row - 1], ends[row + 1]) = (1 << column, 1 << column);
        for row in bits(sight.rows) {
            ends[row] = span(blocked[row], column);
        }
        let pass_on = |free: u64, (ends, blocked): (&mut u64, &u64)| {
            *ends |= free;
            *ends & !blocked
        };
        ends.iter_mut().zip(blocked).fold(0, pass_on);
        ends.iter_mut().zip(blocked).rfold(0, pass_on);
        // Across, up or down, and across again.
        ends[row] |= past_the_ends(sight.columns);
        for step in [-1, 1] {
            let (mut row, mut turns) = (row.wrapping_add_signed(step), sight.columns);
            while let Some(&blocked) = blocked.get(row).filter(|&blocked| turns & !blocked != 0) {
                turns &= !blocked;
                ends[row] |= past_the_ends(spans(blocked, turns));
                row = row.wrapping_add_signed(step);
            }
        }
    }

    /// Shows `found` the tiles that see a free cell, and at least one end of every other path through it. It is also
    /// shown walls, and places off the board.
    #[inline]
    pub fn each_tile_opened_by(&self, cell: Pos, mut found: impl FnMut(Pos)) {
        let (sight, row, column) = (self.sight(cell), line(cell.row), line(cell.column));
        // A middle leg through the cell has a turn on each side of it, so one side will do.
        for column in bits(shorter_side(sight.columns, column)) {
            bits(past_the_ends(span(self.columns[column], row))).for_each(|row| found(cell_at(row, column)));
        }
        for row in bits(shorter_side(sight.rows, row)) {
            bits(past_the_ends(span(self.rows[row], column))).for_each(|column| found(cell_at(row, column)));
        }
    }

    /// The rows in which a middle leg could run.
    #[inline]
    fn row_legs(&self, a: Sight, b: Sight) -> impl Iterator<Item = i32> {
        clear_lines(&self.rows, a.rows & b.rows, a.pos.column, b.pos.column)
    }

    #[inline]
    fn column_legs(&self, a: Sight, b: Sight) -> impl Iterator<Item = i32> {
        clear_lines(&self.columns, a.columns & b.columns, a.pos.row, b.pos.row)
    }

    /// The shortest path of the first motif that fits.
    pub fn route(&self, from: Pos, to: Pos) -> Option<Route> {
        let (a, b) = (self.sight(from), self.sight(to));
        let by_row = self.row_legs(a, b).filter(|_| from.column != to.column);
        let by_column = self.column_legs(a, b).filter(|_| from.row != to.row);
        let turns = by_row
            .map(|row| [Pos::new(from.column, row), Pos::new(to.column, row)])
            .chain(by_column.map(|column| [Pos::new(column, from.row), Pos::new(column, to.row)]));
        let rate = |[first, second]: [Pos; 2]| {
            let length = from.steps_to(first) + first.steps_to(second) + second.steps_to(to);
            let motif = match (first == from, second == to) {
                (true, true) => Motif::I,
                (true, false) | (false, true) => Motif::L,
                _ if length == from.steps_to(to) => Motif::Z,
                _ => Motif::U,
            };
            (motif, length, [from, first, second, to])
        };
        let (motif, _, corners) = turns.map(rate).min()?;
        let mut corners = corners.to_vec();
        corners.dedup();
        Some(Route { motif, corners })
    }
}

/// The bit `at` and the runs of free bits on both sides of it.
#[inline]
fn span(blocked: u64, at: usize) -> u64 {
    let end = at as u32 + 1 + (blocked >> (at + 1)).trailing_zeros();
    let start = u64::BITS - (blocked & ((1 << at) - 1)).leading_zeros();
    mask(start as usize..end as usize)
}

/// The runs of free bits that hold one of `within`.
#[inline]
fn spans(blocked: u64, within: u64) -> u64 {
    let mut runs = 0;
    while within & !runs != 0 {
        runs |= span(blocked, (within & !runs).trailing_zeros() as usize);
    }
    runs
}

#[inline]
fn past_the_ends(runs: u64) -> u64 {
    (runs << 1 | runs >> 1) & !runs
}

/// Of a run of bits, the one `at` and those on the side of it that has fewer.
#[inline]
fn shorter_side(run: u64, at: usize) -> u64 {
    let (lowest, highest) = (run.trailing_zeros() as usize, 63 - run.leading_zeros() as usize);
    if at - lowest < highest - at { mask(lowest..at + 1) } else { mask(at..highest + 1) }
}

/// Those of the `candidates` that are free strictly between two coordinates.
#[inline]
fn clear_lines(lines: &[u64; LINES], candidates: u64, a: i32, b: i32) -> impl Iterator<Item = i32> {
    let between = (1_u64 << line(a.max(b))).saturating_sub(2 << line(a.min(b)));
    bits(candidates).filter(move |&index| lines[index] & between == 0).map(coordinate)
}
