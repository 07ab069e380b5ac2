//! How much a search may do. It is counted in cells looked at, not in time, so a verdict is the same on every machine.

use crate::{
    engine::Stop,
    games::pairs::{Pair, Verdict},
};

pub struct Effort {
    left: u64,
    stop: Stop,
}

impl Effort {
    /// A tenth of a second or so, at about 10 ns to a cell.
    pub const MOMENT: u64 = 8_000_000;
    pub const DEAL: u64 = 30_000_000;
    /// A few seconds.
    pub const VERDICT: u64 = 200_000_000;

    pub fn new(cells: u64, stop: &Stop) -> Self {
        Self { left: cells, stop: stop.clone() }
    }

    /// Whether the search may go on.
    pub fn spend(&mut self, cells: usize) -> bool {
        self.left = self.left.saturating_sub(cells as u64);
        self.left > 0 && !self.stop.requested()
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    /// Lets one method spend no more than `most`.
    pub fn within<T>(&mut self, most: u64, method: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.left.saturating_sub(most);
        self.left -= kept;
        let result = method(self);
        self.left += kept;
        result
    }
}

/// How one run of a search ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Run {
    Cleared,
    Exhausted,
    Cut,
}

/// Repeats a randomised search with a growing allowance of dead ends, since one early mistake can hold a run for ages.
pub fn with_restarts(effort: &mut Effort, mut run: impl FnMut(u64, &mut Effort) -> (Run, Vec<Pair>)) -> Verdict {
    let mut dead_ends = 16;
    while effort.spend(1) {
        match run(dead_ends, effort) {
            (Run::Cleared, line) => return Verdict::Clearable(line.into()),
            (Run::Exhausted, _) => return Verdict::Impossible,
            (Run::Cut, _) => dead_ends += dead_ends / 8,
        }
    }
    Verdict::Unknown
}
