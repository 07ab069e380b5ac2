//! What can be done in pairs.

use crate::{
    engine::Pos,
    games::pairs::{Pair, Verdict},
};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Match(Pair, Searched),
    /// Picks a tile that lies face down.
    Turn(Pos, Searched),
    Shuffle,
}

/// What the solver made of the position, if it made the choice. That is never written down or shown, and does not
/// tell two choices apart.
#[derive(Clone, Debug, Default, Eq)]
pub struct Searched(pub Option<Verdict>);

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
        Self::Match(pair, Searched::default())
    }

    pub fn turning(tile: Pos) -> Self {
        Self::Turn(tile, Searched::default())
    }

    pub fn matching(a: Pos, b: Pos) -> Self {
        Self::taking(Pair::new(a, b))
    }

    /// The tiles that it picks.
    pub fn cells(&self) -> Vec<Pos> {
        match self {
            Self::Match(pair, _) => pair.cells().into(),
            Self::Turn(tile, _) => vec![*tile],
            Self::Shuffle => Vec::new(),
        }
    }

    pub fn pair(&self) -> Option<Pair> {
        if let Self::Match(pair, _) = *self { Some(pair) } else { None }
    }
}

impl Searched {
    /// That of the line found.
    pub fn first_pair(&self) -> Option<Pair> {
        self.0.as_ref()?.line()?.first().copied()
    }
}

impl PartialEq for Searched {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
