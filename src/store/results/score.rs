//! Counts of right and wrong answers.

use crate::{
    games::race::limits::MAX_QUESTIONS,
    language::{Message, message},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Right,
    Wrong,
    Unanswered,
}

impl Mark {
    pub fn of(is_right: bool) -> Self {
        if is_right { Self::Right } else { Self::Wrong }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, schemars::JsonSchema)]
pub struct Score {
    pub asked: u32,
    pub answered: u32,
    pub right: u32,
}

impl From<Mark> for Score {
    fn from(mark: Mark) -> Self {
        Self { asked: 1, answered: (mark != Mark::Unanswered).into(), right: (mark == Mark::Right).into() }
    }
}

impl std::iter::Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), Self::plus)
    }
}

impl Score {
    pub fn plus(self, other: Self) -> Self {
        Self {
            asked: self.asked.saturating_add(other.asked),
            answered: self.answered.saturating_add(other.answered),
            right: self.right.saturating_add(other.right),
        }
    }

    /// Of all that was asked, so that giving no answer is no better than giving a wrong one.
    pub fn share(self) -> f64 {
        f64::from(self.right) / f64::from(self.asked.max(1))
    }

    /// Whether anyone got it wrong, or nobody got it right.
    pub fn is_missed(self) -> bool {
        self.right < self.answered || (self.right == 0 && self.asked > 0)
    }
}

/// A pupil's score at each question. A class has thousands, so they are written in one text: `1/1/1 0/1/1 0/0/0`,
/// each as right, answered and asked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Scores(pub Vec<Score>);

impl From<Scores> for String {
    fn from(Scores(scores): Scores) -> Self {
        let written = |Score { right, answered, asked }| format!("{right}/{answered}/{asked}");
        Vec::from_iter(scores.into_iter().map(written)).join(" ")
    }
}

impl TryFrom<String> for Scores {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Message> {
        if text.split_whitespace().nth(MAX_QUESTIONS).is_some() {
            return Err(message!("file-too-many", limit = MAX_QUESTIONS));
        }
        let read = |(word, number): (&str, usize)| match Vec::from_iter(word.splitn(3, '/').map(str::parse::<u32>))[..]
        {
            [Ok(right), Ok(answered), Ok(asked)] if right <= answered && answered <= asked => {
                Ok(Score { asked, answered, right })
            }
            _ => Err(message!("file-not-a-score", number)),
        };
        text.split_whitespace().zip(1..).map(read).collect::<Result<_, _>>().map(Self)
    }
}
