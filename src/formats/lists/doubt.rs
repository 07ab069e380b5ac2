//! What a list leaves open about its right answers, and only a person can say.

use crate::{
    engine::words,
    language::{Message, message},
};

/// How the right answers are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyReading {
    /// By the letter of a choice, or its number from 1.
    Positions,
    FromZero,
    Text,
    /// The first choice is right.
    First,
}

/// Each has a question that shows it, and the answer that each reading makes right there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    Key { question: String, key: String, readings: Vec<(KeyReading, String)> },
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
            Self::Key { readings, .. } => readings.iter().map(|(reading, answer)| (*reading, brief(answer))).collect(),
            Self::NoKey { first, .. } => vec![(KeyReading::First, brief(first))],
        }
    }

    pub fn message(&self) -> Message {
        let (Self::Key { question, .. } | Self::NoKey { question, .. }) = self;
        let question = words::shorten(question, 60);
        match self {
            Self::Key { key, .. } if self.is_settled_by(KeyReading::FromZero) => {
                message!("list-doubt-zero", key = words::shorten(key, 20), question)
            }
            Self::Key { key, .. } => message!("list-doubt-key", key = words::shorten(key, 20), question),
            Self::NoKey { .. } => message!("list-doubt-no-key", question),
        }
    }
}
