//! What a list leaves open about its right answers, and only a person can say.

use crate::{
    engine::words,
    language::{Message, message},
};

/// How the right answers are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyReading {
    /// By the letter or the number of a choice.
    Positions,
    Text,
    /// The first choice is right.
    First,
}

/// Each has a question that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    PositionsOrText { question: String, key: String, by_position: String, by_text: String },
    NoKey { question: String, first: String },
}

impl Doubt {
    pub fn is_settled_by(&self, chosen: KeyReading) -> bool {
        self.readings().iter().any(|&(reading, _)| reading == chosen)
    }

    /// Each reading that would settle it, with the answer that it makes right.
    pub fn readings(&self) -> Vec<(KeyReading, String)> {
        let brief = |answer: &str| words::shorten(answer, 40);
        match self {
            Self::PositionsOrText { by_position, by_text, .. } => {
                vec![(KeyReading::Positions, brief(by_position)), (KeyReading::Text, brief(by_text))]
            }
            Self::NoKey { first, .. } => vec![(KeyReading::First, brief(first))],
        }
    }

    pub fn message(&self) -> Message {
        match self {
            Self::PositionsOrText { question, key, .. } => {
                message!("list-doubt-key", key = words::shorten(key, 20), question = words::shorten(question, 60))
            }
            Self::NoKey { question, .. } => message!("list-doubt-no-key", question = words::shorten(question, 60)),
        }
    }
}
