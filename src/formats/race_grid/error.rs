use crate::{
    games::race::limits::{MAX_OBJECTS, MAX_OWN_CARDS},
    language::{Arg, Message, message},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum GridError {
    TooFewSections(usize),
    FifthSection { line: usize },
    TooManyLines,
    TooManyCards,
    NoCount { line: usize },
    NotACell { line: usize, word: String },
    NotAJump { line: usize },
    NotACoinSet { line: usize },
    NotACard { line: usize, highest: usize },
}

impl GridError {
    pub fn message(&self) -> Message {
        match self {
            Self::TooFewSections(count) => message!("grid-too-few-sections", count = *count),
            Self::FifthSection { line } => message!("grid-fifth-section", line = Arg::label(line)),
            Self::TooManyLines => message!("grid-too-many-lines", limit = Arg::label(MAX_OBJECTS)),
            Self::TooManyCards => message!("grid-too-many-cards", limit = Arg::label(MAX_OWN_CARDS)),
            Self::NoCount { line } => message!("grid-no-count", line = Arg::label(line)),
            Self::NotACell { line, word } => message!("grid-not-a-cell", line = Arg::label(line), word),
            Self::NotAJump { line } => message!("grid-not-a-jump", line = Arg::label(line)),
            Self::NotACoinSet { line } => message!("grid-not-a-coin-set", line = Arg::label(line)),
            Self::NotACard { line, highest } => {
                message!("grid-not-a-card", line = Arg::label(line), highest = *highest)
            }
        }
    }
}
