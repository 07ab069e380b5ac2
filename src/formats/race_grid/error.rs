use crate::{
    engine::words,
    games::race::limits::{MAX_OBJECTS, MAX_OWN_CARDS},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error("it has {}, but a grid file has three or four", words::count(.0, "section"))]
    TooFewSections(usize),
    #[error("line {line} starts a fifth section, but a grid file has four")]
    FifthSection { line: usize },
    #[error("it has too many lines; the limit is {MAX_OBJECTS}")]
    TooManyLines,
    #[error("it has too many different cards; the limit is {MAX_OWN_CARDS}")]
    TooManyCards,
    #[error("line {line} should hold only the number of ladders")]
    NoCount { line: usize },
    #[error("line {line}: “{word}” is not a cell from 1 to 99")]
    NotACell { line: usize, word: String },
    #[error("line {line}: expected two numbers, from and to")]
    NotAJump { line: usize },
    #[error("line {line}: expected two numbers, a cell and an amount")]
    NotACoinSet { line: usize },
    #[error("line {line}: a card's number is from 1 to {highest}")]
    NotACard { line: usize, highest: usize },
}
