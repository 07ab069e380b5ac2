//! Counting along the track.

use super::{Cell, Overshoot};

#[derive(Clone, Copy)]
pub struct Track {
    pub first: Cell,
    pub last: Cell,
    pub is_loop: bool,
    pub overshoot: Overshoot,
}

/// Where a counted move ends, before anything fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub cell: Cell,
    /// Gained, or lost by going back past cell 1.
    pub laps: i64,
    pub bounced: bool,
}

/// Where each count leads from each cell. Those that a throw can give are worked out when the board is checked.
pub struct Landings {
    track: Track,
    /// By cell, for each count from 0.
    table: Vec<Option<Landing>>,
    counts: usize,
}

impl Landings {
    /// Keeps the table of the largest board to a few megabytes.
    const HIGHEST_COUNT: u64 = 24;

    pub fn new(track: Track, highest_throw: u64) -> Self {
        let counts = highest_throw.min(Self::HIGHEST_COUNT) as usize + 1;
        let from_cell = |cell| (0..counts as i64).map(move |steps| track.landing(Cell(cell), steps));
        Self { track, table: (0..=track.last.0).flat_map(from_cell).collect(), counts }
    }

    /// As `Track::landing`.
    #[inline]
    pub fn of(&self, from: Cell, steps: i64) -> Option<Landing> {
        match usize::try_from(steps) {
            Ok(count) if count < self.counts => self.table[from.index() * self.counts + count],
            _ => self.track.landing(from, steps),
        }
    }
}

impl Track {
    pub fn finish(self) -> Option<Cell> {
        (!self.is_loop).then_some(self.last)
    }

    /// `None` if the pawn stays because it would overshoot.
    pub fn landing(self, from: Cell, steps: i64) -> Option<Landing> {
        let (reached, last) = (i64::from(from.0) + steps, i64::from(self.last.0));
        let on = |cell: i64| Landing { cell: Cell(cell as u32), laps: 0, bounced: false };
        Some(match self.overshoot {
            _ if (i64::from(self.first.0)..=last).contains(&reached) => on(reached),
            _ if self.is_loop => {
                Landing { laps: (reached - 1).div_euclid(last), ..on((reached - 1).rem_euclid(last) + 1) }
            }
            _ if steps < 0 => on(self.first.0.into()),
            Overshoot::Win => on(last),
            Overshoot::Stay => return None,
            Overshoot::Bounce => Landing { bounced: true, ..on((2 * last - reached).max(1)) },
        })
    }

    /// The steps from one cell to another. On a loop they go forwards.
    pub fn steps(self, from: Cell, to: Cell) -> i64 {
        let steps = i64::from(to.0) - i64::from(from.0);
        if self.is_loop { steps.rem_euclid(self.last.0.into()) } else { steps }
    }

    /// The steps forward to the `count`th of some cells, which are in order. On a loop the search goes round.
    pub fn steps_to_next(self, from: Cell, cells: &[Cell], count: u32) -> Option<i64> {
        let place = cells.partition_point(|&cell| cell <= from) as u64 + u64::from(count) - 1;
        let (laps, index) = (place.checked_div(cells.len() as u64)?, place as usize % cells.len());
        let steps = i64::from(cells[index].0) - i64::from(from.0) + laps as i64 * i64::from(self.last.0);
        (self.is_loop || laps == 0).then_some(steps)
    }
}
