//! What can be done in pairs.

use super::Pair;
use crate::engine::Pos;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Match(Match),
    /// Picks a tile that lies face down.
    Turn(Pos),
    Shuffle,
}

/// A pair to take. Two are equal if their tiles are.
#[derive(Clone, Debug, Eq)]
pub struct Match {
    pub pair: Pair,
    /// A solver that chose the pair passes on the rest of its line, which is never written down or shown.
    pub(super) then: Option<Arc<[Pair]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    Deal,
    Shuffle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub chance: Chance,
    pub arrangement: Arc<Arrangement>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Arrangement {
    /// The rows, joined by `/`.
    pub rows: String,
    /// A way to clear them, if the dealer found one.
    pub line: Option<Arc<[Pair]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// Goes back to the stage's deal.
    Restart,
    /// Asks for a fresh deal of a stage.
    Stage(usize),
    Timeout,
}

impl Choice {
    pub fn taking(pair: Pair) -> Self {
        Self::Match(Match { pair, then: None })
    }

    pub fn matching(a: Pos, b: Pos) -> Self {
        Self::taking(Pair::new(a, b))
    }

    /// The tiles that it picks.
    pub fn cells(&self) -> Vec<Pos> {
        match self {
            Self::Match(taken) => taken.pair.cells().into(),
            Self::Turn(tile) => vec![*tile],
            Self::Shuffle => Vec::new(),
        }
    }

    pub fn pair(&self) -> Option<Pair> {
        if let Self::Match(taken) = self { Some(taken.pair) } else { None }
    }
}

impl PartialEq for Match {
    fn eq(&self, other: &Self) -> bool {
        self.pair == other.pair
    }
}
