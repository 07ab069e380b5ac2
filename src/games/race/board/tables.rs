//! What is worked out once for each seat and cell, when a board is checked.

use super::{
    counting::Landing,
    track::{Track, Walker},
};
use crate::{
    engine::Seat,
    games::race::{Cell, Design, Idle, MAX_PLAYERS, cards::program::Program},
};
use std::collections::VecDeque;

/// Keeps the largest board's check to a few milliseconds.
const MOST_ENTRIES: usize = 100_000;
/// A card that moves a pawn further than this is too rare to be worth its entries.
const LONGEST_BY_CARD: i64 = 24;

pub struct Tables {
    /// How far apart the rows of two seats are. It is 0 where all seats share theirs.
    seat_stride: usize,
    /// By row: the fewest steps to a finish, or on a loop with none to the next lap, as if every gate were open.
    distances: Vec<u32>,
    /// By count from the least, and then by row. The last rows stand for every other count. Walls are left out.
    leads: Vec<Lead>,
    least_count: i64,
    counts: usize,
}

/// Where a count leads.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Lead {
    /// If it is not known for one, that depends on a choice or a gate, and the track must be asked.
    pub may_be_a_move: bool,
    pub is_a_move: bool,
    /// Why it is none, if there is a reason.
    pub why: Option<Idle>,
    cell: u16,
    laps: i8,
    bounced: bool,
    /// With `must_enter`, it brings a pawn in or clears the start.
    pub is_entering: bool,
}

impl Lead {
    #[inline]
    pub fn landing(&self) -> Landing {
        Landing { cell: Cell(self.cell.into()), laps: self.laps.into(), bounced: self.bounced, via: 0 }
    }
}

impl Tables {
    pub fn new(design: &Design, track: &Track, program: &Program) -> Self {
        let (cells, seats) = (track.last.index() + 1, if track.differs_by_seat() { MAX_PLAYERS as usize } else { 1 });
        let seats = Seat::all(seats.min(design.rules.players as usize)).map(|seat| Walker { seat, open: !0 });
        let (most, throw) = (MOST_ENTRIES / cells / seats.clone().count(), design.rules.highest_throw() as i64);
        let by_cards = program.counts(throw).filter(|count| count.abs() <= LONGEST_BY_CARD);
        let highest = by_cards.clone().fold(throw, i64::max);
        let least_count = by_cards.fold(0, i64::min).max((highest + 1 - most as i64).min(0));
        let counts = ((highest + 1 - least_count) as usize).min(most);
        let rows = seats.clone().flat_map(|walker| (0..cells as u32).map(move |cell| (walker, Cell(cell))));
        let by_count = (least_count..).take(counts);
        let known =
            by_count.flat_map(|count| rows.clone().map(move |(walker, from)| lead(design, track, walker, from, count)));
        Self {
            seat_stride: if track.differs_by_seat() { cells } else { 0 },
            distances: seats.flat_map(|walker| distances(track, walker)).collect(),
            leads: known.chain(rows.clone().map(|(walker, from)| unknown(design, track, walker, from))).collect(),
            least_count,
            counts,
        }
    }

    pub fn rows(&self) -> usize {
        self.distances.len()
    }

    #[inline]
    pub fn row(&self, seat: Seat, cell: Cell) -> usize {
        seat.index() * self.seat_stride + cell.index()
    }

    /// It is one more than the number of cells where there is no way.
    #[inline]
    pub fn distance(&self, seat: Seat, cell: Cell) -> u32 {
        self.distances[self.row(seat, cell)]
    }

    /// Gives a seat's lead for a count, by cell.
    #[inline(always)]
    pub fn leads<'a>(&'a self, seat: Seat, steps: i64) -> impl Fn(Cell) -> &'a Lead + Copy {
        let place = (steps.wrapping_sub(self.least_count) as usize).min(self.counts);
        let leads = &self.leads[place * self.rows() + self.row(seat, Cell(0))..];
        move |cell| &leads[cell.index()]
    }
}

fn unknown(design: &Design, track: &Track, walker: Walker, from: Cell) -> Lead {
    let is_entering = design.rules.must_enter && [Cell(0), track.start_of(walker.seat)].contains(&from);
    Lead { may_be_a_move: true, is_entering, ..Lead::default() }
}

fn lead(design: &Design, track: &Track, walker: Walker, from: Cell, count: i64) -> Lead {
    let (counted, unknown) = (track.count(walker, from, count, |_| false), unknown(design, track, walker, from));
    let nowhere = |why| Lead { why, ..Lead::default() };
    match counted.landings[..] {
        _ if track.is_finish(from) || design.rules.pawns == 0 => nowhere(None),
        _ if counted.divides => unknown,
        // A pawn does not block itself.
        [Landing { cell, .. }] if cell == from && track.own_pawn_blocks(cell) => unknown,
        [Landing { cell, laps, bounced, .. }] => i8::try_from(laps).map_or(unknown, |laps| Lead {
            is_a_move: true,
            cell: cell.0 as u16,
            laps,
            bounced,
            ..unknown
        }),
        _ if counted.overshoots => nowhere(Some(Idle::Overshoot)),
        _ => nowhere((count > 0 && from.0 == 0).then_some(Idle::NotIn)),
    }
}

/// A search outwards from the goal, against the steps.
fn distances(track: &Track, walker: Walker) -> Vec<u32> {
    let (cells, no_way) = ((0..=track.last.0).map(Cell), track.last.0 + 1);
    let has_finish = cells.clone().any(|cell| track.is_finish(cell));
    let (mut sources, mut open) = (vec![Vec::new(); no_way as usize], VecDeque::new());
    for from in cells {
        open.extend(track.is_finish(from).then_some((from, 0)));
        for step in track.steps(walker, from) {
            if step.laps > 0 && !has_finish { open.push_back((from, 1)) } else { sources[step.to.index()].push(from) }
        }
    }
    let mut distances = vec![no_way; no_way as usize];
    while let Some((cell, distance)) = open.pop_front() {
        if distance < distances[cell.index()] {
            distances[cell.index()] = distance;
            open.extend(sources[cell.index()].iter().map(|&source| (source, distance + 1)));
        }
    }
    distances
}
