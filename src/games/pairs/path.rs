//! Paths of at most two turns.
//!
//! Such a path leaves both tiles along parallel lines and joins them with one straight leg, any of the three possibly
//! of no length. With each row and column held as a bit mask, that takes a few instructions to test.

use super::{EMPTY, MAX_SIDE};
use crate::engine::{Grid, Pos};
use serde::Serialize;

/// The board and the ring round it. Line and bit `n` stand for row or column `n - 1`.
const LINES: usize = MAX_SIDE + 2;

/// Which cells block a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lanes {
    rows: [u64; LINES],
    columns: [u64; LINES],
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

impl Motif {
    pub fn letter(self) -> char {
        ['I', 'L', 'Z', 'U'][self as usize]
    }
}

impl Lanes {
    pub fn new(cells: &Grid<char>, outside: bool) -> Self {
        let mut lanes = Self { rows: [u64::MAX; LINES], columns: [u64::MAX; LINES] };
        let size = cells.size();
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
        self.row_legs(a, b).next().is_some() || self.column_legs(a, b).next().is_some()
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

#[inline]
fn line(coordinate: i32) -> usize {
    (coordinate + 1) as usize
}

/// The bit `at` and the runs of free bits on both sides of it.
#[inline]
fn span(blocked: u64, at: usize) -> u64 {
    let end = at as u32 + 1 + (blocked >> (at + 1)).trailing_zeros();
    let start = u64::BITS - (blocked & ((1 << at) - 1)).leading_zeros();
    (1 << end) - (1 << start)
}

/// Those of the `candidates` that are free strictly between two coordinates.
#[inline]
fn clear_lines(lines: &[u64; LINES], mut candidates: u64, a: i32, b: i32) -> impl Iterator<Item = i32> {
    let between = (1_u64 << line(a.max(b))).saturating_sub(2 << line(a.min(b)));
    std::iter::from_fn(move || {
        while candidates != 0 {
            let index = candidates.trailing_zeros();
            candidates &= candidates - 1;
            if lines[index as usize] & between == 0 {
                return Some(index as i32 - 1);
            }
        }
        None
    })
}
