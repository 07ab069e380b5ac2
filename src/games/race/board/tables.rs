//! What is worked out once for each seat and cell, when a board is checked.

use super::{
    counting::Landing,
    track::{Track, Walker},
};
use crate::{
    engine::Seat,
    games::race::{Cell, Design, Idle, MAX_PLAYERS, OwnMeeting},
};
use std::collections::VecDeque;

/// Keeps the largest board's check to a few milliseconds.
const MOST_ENTRIES: usize = 100_000;

pub struct Tables {
    /// How far apart the rows of two seats are. It is 0 where all seats share theirs.
    seat_stride: usize,
    /// By row: the fewest steps to a finish, or on a loop with none to the next lap, as if every gate were open.
    distances: Vec<u32>,
    /// By count from 0, and then by row.
    leads: Vec<Lead>,
    counts: usize,
}

/// Where a count leads.
#[derive(Clone, Copy)]
#[repr(u8, align(8))]
pub enum Lead {
    To {
        cell: u16,
        laps: i8,
        bounced: bool,
    },
    /// Perhaps with the reason.
    Nowhere(Option<Idle>),
    /// That depends on a choice, a gate or a wall, so the track must be asked.
    Unknown,
}

impl Tables {
    pub fn new(design: &Design, track: &Track) -> Self {
        let (cells, seats) = (track.last.index() + 1, if track.differs_by_seat() { MAX_PLAYERS as usize } else { 1 });
        let seats = Seat::all(seats.min(design.rules.players as usize)).map(|seat| Walker { seat, open: !0 });
        let most =
            if design.rules.own_meeting == OwnMeeting::Wall { 0 } else { MOST_ENTRIES / cells / seats.clone().count() };
        let counts = (design.rules.highest_throw() as usize + 1).min(most);
        let rows = seats.clone().flat_map(|walker| (0..cells as u32).map(move |cell| (walker, Cell(cell))));
        Self {
            seat_stride: if track.differs_by_seat() { cells } else { 0 },
            distances: seats.flat_map(|walker| distances(track, walker)).collect(),
            leads: (0..counts)
                .flat_map(|count| rows.clone().map(move |(walker, from)| lead(design, track, walker, from, count)))
                .collect(),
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

    /// The leading pawn has the least: the nearest to a finish that is not on one, and of equals the one on the higher cell.
    #[inline]
    pub fn rank(&self, seat: Seat, cell: Cell) -> u32 {
        (self.distance(seat, cell) << 16).wrapping_sub(cell.0 + 1)
    }

    /// By cell. It is empty where the count is beyond the table.
    #[inline]
    pub fn leads(&self, seat: Seat, steps: i64) -> &[Lead] {
        let rows = self.distances.len();
        if (steps as usize) < self.counts {
            &self.leads[steps as usize * rows + seat.index() * self.seat_stride..]
        } else {
            &[]
        }
    }
}

fn lead(design: &Design, track: &Track, walker: Walker, from: Cell, count: usize) -> Lead {
    let counted = track.count(walker, from, count as i64, |_| false);
    match counted.landings[..] {
        _ if track.is_finish(from) || design.rules.pawns == 0 => Lead::Nowhere(None),
        _ if counted.divides => Lead::Unknown,
        [Landing { cell, laps, bounced, .. }] => {
            i8::try_from(laps).map_or(Lead::Unknown, |laps| Lead::To { cell: cell.0 as u16, laps, bounced })
        }
        _ if counted.overshoots => Lead::Nowhere(Some(Idle::Overshoot)),
        _ => Lead::Nowhere((count > 0 && from.0 == 0).then_some(Idle::NotIn)),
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
