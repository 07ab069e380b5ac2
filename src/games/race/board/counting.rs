//! Where a counted move can end, before anything fires.
//!
//! - Forwards it may take any open branch, and ends on the first cell where everyone stops. Past a finish it obeys
//!   `overshoot`. A bounce steps back from the finish, but never off the board.
//! - A move that comes round to its own cell is no move, unless it changed laps or bounced.
//! - Of two ways to one cell, the one with more laps counts, and then the one that did not bounce.

use super::track::{Branches, Track, Walker};
use crate::{
    engine::Seat,
    games::race::{Cell, Overshoot, limits::MAX_STEPS},
};
use smallvec::{SmallVec, smallvec};
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Landing {
    pub cell: Cell,
    /// Gained, or lost by going back past cell 1.
    pub laps: i32,
    pub bounced: bool,
    /// The branches that it turned into.
    pub via: Branches,
}

/// Only a freak board has more ways than fit without allocating.
type Ways = SmallVec<[Landing; 8]>;

#[derive(Default)]
pub struct Counted {
    /// One to a cell, in the order of their numbers.
    pub landings: Ways,
    /// Some way was no move, since it would pass a finish.
    pub overshoots: bool,
    /// Another choice, or other open gates, might have led elsewhere.
    pub divides: bool,
}

impl Landing {
    pub fn on(cell: Cell) -> Self {
        Self { cell, ..Self::default() }
    }

    pub fn is_a_move_from(self, from: Cell) -> bool {
        self.cell != from || self.laps != 0 || self.bounced
    }
}

fn keep_the_best_to_each_cell(ways: &mut Ways) {
    if ways.len() > 1 {
        ways.sort_unstable_by_key(|way| (way.cell, Reverse(way.laps), way.bounced, way.via));
        ways.dedup_by_key(|way| way.cell);
    }
}

impl Track {
    /// Backwards, if `steps` is negative. No way forward passes a cell that `is_wall`.
    pub fn count(&self, walker: Walker, from: Cell, steps: i64, is_wall: impl Fn(Cell) -> bool) -> Counted {
        let mut counted = Counted::default();
        let (left, whole_laps) = self.shortened(steps);
        if from.0 == 0 && !self.enter.is_empty() {
            let enters = self.enter.iter().any(|&count| i64::from(count) == steps);
            counted.landings.extend(self.steps(walker, from).filter(|_| enters).map(|step| Landing::on(step.to)));
        } else if steps > 0 {
            self.count_forward(walker, Landing { laps: whole_laps, ..Landing::on(from) }, left, is_wall, &mut counted);
        } else {
            counted.landings.push(self.count_back(
                walker.seat,
                Landing { laps: -whole_laps, ..Landing::on(from) },
                left,
                false,
            ));
        }
        counted.landings.retain(|landing| landing.is_a_move_from(from));
        keep_the_best_to_each_cell(&mut counted.landings);
        counted
    }

    /// The steps that need walking, and the laps of a plain loop that need not.
    fn shortened(&self, steps: i64) -> (u64, i32) {
        let (size, lap) = (steps.unsigned_abs(), u64::from(self.main_end.0));
        if self.has_branches() {
            (size.min(MAX_STEPS.into()), 0)
        } else if self.is_loop
            && size > 3 * lap
            && !(steps > 0 && (1..=lap as u32).any(|cell| self.stops_on(Cell(cell))))
        {
            (size % lap + 2 * lap, (size / lap - 2).min(1 << 30) as i32)
        } else {
            (size, 0)
        }
    }

    fn count_forward(
        &self,
        walker: Walker,
        from: Landing,
        steps: u64,
        is_wall: impl Fn(Cell) -> bool,
        counted: &mut Counted,
    ) {
        let (mut ways, mut left): (Ways, _) = (smallvec![from], steps);
        while !ways.is_empty() {
            left -= 1;
            for way in std::mem::take(&mut ways) {
                counted.divides |= self.divides_at(walker.seat, way.cell);
                for step in self.steps(walker, way.cell).filter(|step| !is_wall(step.to)) {
                    let way = Landing { cell: step.to, laps: way.laps + step.laps, via: way.via | step.via, ..way };
                    match self.overshoot {
                        _ if left == 0 || self.stops_on(way.cell) => counted.landings.push(way),
                        _ if !self.is_finish(way.cell) => ways.push(way),
                        Overshoot::Win => counted.landings.push(way),
                        Overshoot::Stay => counted.overshoots = true,
                        Overshoot::Bounce => {
                            counted.landings.push(self.count_back(
                                walker.seat,
                                Landing { bounced: true, ..way },
                                left,
                                false,
                            ));
                        }
                    }
                }
            }
            keep_the_best_to_each_cell(&mut ways);
            keep_the_best_to_each_cell(&mut counted.landings);
        }
    }

    /// As far as there is a way back. `as_line` goes no further than the start, even on a loop.
    pub fn count_back(&self, seat: Seat, mut way: Landing, steps: u64, as_line: bool) -> Landing {
        for _ in 0..steps {
            match self.step_back(seat, way.cell, as_line).filter(|step| step.to.0 > 0 || !way.bounced) {
                Some(step) => (way.cell, way.laps) = (step.to, way.laps + step.laps),
                None => break,
            }
        }
        way
    }

    /// The cells that a counted move has gone over, `from` first. `via` has the branches that it turned into.
    pub fn way_walked(&self, seat: Seat, via: Branches, [from, to]: [Cell; 2], steps: i32) -> Vec<Cell> {
        let (walker, size) = (Walker { seat, open: via | !(self.forks | self.gated) }, steps.saturating_abs());
        let count = |from, size: i32| self.count(walker, from, (size * steps.signum()).into(), |_| false).landings;
        let leads_there = |from, size| count(from, size).iter().any(|landing| landing.cell == to);
        let after = |step| {
            let fit = |way: &Landing| (leads_there(way.cell, size - step), way.via.count_ones());
            count(from, step).into_iter().max_by_key(fit).map(|way| way.cell)
        };
        let mut way: Vec<_> = std::iter::once(from).chain((1..size).filter_map(after)).chain([to]).collect();
        way.dedup();
        way
    }
}
