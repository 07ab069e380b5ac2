//! Decides whether a position can be cleared, by whichever method suits it.
//!
//! Effort is counted in cells looked at, not in time, so a verdict is the same on every machine.

use super::{DEALT, Pair, Slide, Stage, WALL, deal, is_tile, search, still, tiles::Tiles};
use crate::engine::{Grid, Offset, Rng, Size, Stop};
use std::{collections::BTreeMap, sync::Arc};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// With the pairs to take, in order.
    Clearable(Arc<[Pair]>),
    Impossible,
    Unknown,
}

impl Verdict {
    pub fn line(&self) -> Option<&Arc<[Pair]>> {
        if let Self::Clearable(line) = self { Some(line) } else { None }
    }

    pub fn describe(&self) -> &'static str {
        match self {
            Self::Clearable(_) => "can be cleared",
            Self::Impossible => "is impossible",
            Self::Unknown => "is undecided: no solution was found, and none ruled out",
        }
    }
}

pub struct Effort {
    left: u64,
    stop: Stop,
}

impl Effort {
    /// A tenth of a second or so.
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

    /// Sets a share aside for one method.
    fn split_off(&mut self, share: u64) -> Self {
        let part = self.left / share;
        self.left -= part;
        Self::new(part, &self.stop)
    }
}

/// A position in which some tiles may be blank (`?`), with the faces still to be given to those.
#[derive(Clone)]
pub struct Puzzle {
    pub tiles: Tiles,
    pub spare: BTreeMap<char, u32>,
}

impl Puzzle {
    pub fn of_stage(stage: &Stage) -> Self {
        Self { tiles: Tiles::new(stage.layout.clone(), stage), spare: stage.counts.clone() }
    }

    pub fn as_it_lies(tiles: &Tiles) -> Self {
        Self { tiles: tiles.clone(), spare: BTreeMap::new() }
    }

    /// The same cells with every face taken off, for a shuffle.
    pub fn blanked(tiles: &Tiles) -> Self {
        let mut puzzle = Self::as_it_lies(tiles);
        for (pos, key) in tiles.cells().iter().filter(|&(_, key)| is_tile(key)) {
            *puzzle.spare.entry(key).or_default() += 1;
            puzzle.tiles.relabel(pos, DEALT);
        }
        puzzle
    }

    pub fn has_blanks(&self) -> bool {
        self.tiles.cells().values().contains(&DEALT)
    }

    /// Whether two tiles show the same face, or could be given it.
    pub fn could_match(&self, a: char, b: char) -> bool {
        a == b || ((a == DEALT || b == DEALT) && self.spare.get(&fixed_of(a, b)).is_some_and(|&spare| spare > 0))
    }

    /// Uses up a spare face if just one tile of the pair is blank, and returns the pair's face, or `?` if both are.
    pub fn settle_face(&mut self, pair: Pair) -> char {
        let [a, b] = pair.cells().map(|pos| self.tiles.cells()[pos]);
        let face = fixed_of(a, b);
        if let Some(spare) = self.spare.get_mut(&face).filter(|_| a != b) {
            *spare -= 1;
        }
        face
    }

    pub fn solve(&self, rng: &mut Rng, mut effort: Effort) -> Verdict {
        if self.has_odd_compartment() {
            Verdict::Impossible
        } else if self.has_blanks() {
            let dealt = deal::find_line(self, rng, &mut effort.split_off(2));
            dealt.map_or_else(|| search::solve(self, rng, effort), |line| Verdict::Clearable(line.into()))
        } else if self.tiles.slide == Slide::None {
            still::solve(&self.tiles, rng, effort)
        } else {
            search::solve(self, rng, effort)
        }
    }

    /// Whether walls shut in an odd number of tiles, which neither a path nor a slide can mend.
    fn has_odd_compartment(&self) -> bool {
        let cells = self.tiles.cells();
        let ringed = Size::new(cells.size().columns + 2, cells.size().rows + 2);
        let ring = if self.tiles.lanes().has_ring() { super::EMPTY } else { WALL };
        let ringed = Grid::from_fn(ringed, |pos| cells.get(pos + Offset { right: -1, down: -1 }).unwrap_or(ring));
        ringed
            .regions(|key| key != WALL)
            .iter()
            .any(|region| region.iter().filter(|&&pos| is_tile(ringed[pos])).count() % 2 == 1)
    }
}

fn fixed_of(a: char, b: char) -> char {
    if a == DEALT { b } else { a }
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
