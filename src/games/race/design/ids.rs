//! The numbers of cells, cities, own cards, decks, tokens, questions and answers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A cell's number. 0 is the place off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Cell(pub u32);

/// A place in the design's list of cities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CityId(pub u8);

/// A place in the design's list of own cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OwnCardId(pub u8);

/// A place in the design's list of decks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeckId(pub u8);

/// A place in the design's list of tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TokenId(pub u8);

/// A place in the design's list of questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuestionId(pub u16);

/// One of the different texts that the design's answers have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnswerId(pub u32);

impl QuestionId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Cell {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl CityId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl OwnCardId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl TokenId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl DeckId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl From<Cell> for crate::language::Arg {
    fn from(cell: Cell) -> Self {
        Self::label(cell)
    }
}
