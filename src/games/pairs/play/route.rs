//! Paths of at most two turns.
//!
//! Such a path leaves both tiles along parallel lines and joins them with one straight leg, any of the three possibly
//! of no length. With each row and column held as a bit mask, that takes a few instructions to test.

use super::cell_set::{CellSet, LINES, Spot, coordinate, line};
use crate::{
    engine::{Grid, Pos, bits},
    games::pairs::EMPTY,
};
use serde::Serialize;
use std::{hint::select_unpredictable, ops::Range};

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

    /// Follows two legs of a random path from a tile, and gives what stops the third either way. That may be a wall,
    /// the tile itself or a place off the board.
    #[inline]
    pub fn wander(&self, tile: Spot, luck: u64) -> [Spot; 2] {
        let (row, column) = tile.lines();
        let within = |run: Range<usize>, luck: u64| {
            (run.start + (((run.end - run.start) * usize::from(luck as u16)) >> 16)) % LINES
        };
        let is_narrow = |blocked: u64, at: usize| blocked << 1 >> at & 5 == 5;
        // It sets off along a line that has room, if only one has.
        let (no_row, no_column) = (is_narrow(self.rows[row], column), is_narrow(self.columns[column], row));
        let is_across = u64::from(no_column) + (luck >> 32 & 1) > u64::from(no_row);
        let (outer, middle) = swapped_if(is_across, &self.columns, &self.rows);
        let (own, from) = swapped_if(is_across, column, row);
        // A first leg of no length seldom leads anywhere, so it gets a second chance.
        let first_leg = stretch(outer[own], from);
        let turn = within(first_leg.clone(), luck);
        let turn = select_unpredictable(turn == from, within(first_leg, luck << 8), turn);
        let last = within(stretch(middle[turn], own), luck >> 16);
        let Range { start, end } = stretch(outer[last], turn);
        let (one, other) = swapped_if(luck >> 33 & 1 == 1, end, start.saturating_sub(1));
        let (last_shift, end_shift) = swapped_if(is_across, 0, LINES.ilog2());
        let spot = |end: usize| Spot((last << last_shift | end << end_shift) as u16);
        [spot(one), spot(other)]
    }

    /// The columns of a line in which all four neighbours are blocked.
    #[inline]
    pub fn shut_in(&self, row: usize) -> u64 {
        self.rows[row - 1] & self.rows[row + 1] & self.rows[row] << 1 & self.rows[row] >> 1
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

/// Without a branch, which would be guessed wrongly half of the time.
#[inline]
fn swapped_if<T: Copy>(swaps: bool, one: T, other: T) -> (T, T) {
    (select_unpredictable(swaps, other, one), select_unpredictable(swaps, one, other))
}

/// The bit `at` and the runs of free bits on both sides of it.
#[inline]
fn span(blocked: u64, at: usize) -> u64 {
    let above = blocked & !1 << at;
    (above & above.wrapping_neg()) - (1 << start_of_span(blocked, at))
}

/// The same, as the places of those bits.
#[inline]
fn stretch(blocked: u64, at: usize) -> Range<usize> {
    start_of_span(blocked, at)..(blocked & !1 << at | 1 << 63).trailing_zeros() as usize
}

#[inline]
fn start_of_span(blocked: u64, at: usize) -> usize {
    ((blocked & !(!1 << at) >> 1) << 1 | 1).ilog2() as usize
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

/// Those of the `candidates` that are free strictly between two coordinates.
#[inline]
fn clear_lines(lines: &[u64; LINES], candidates: u64, a: i32, b: i32) -> impl Iterator<Item = i32> {
    let between = (1_u64 << line(a.max(b))).saturating_sub(2 << line(a.min(b)));
    bits(candidates).filter(move |&index| lines[index] & between == 0).map(coordinate)
}
