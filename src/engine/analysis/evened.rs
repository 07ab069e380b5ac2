//! What comes of trying to make a design fair.

use crate::language::{Message, message};

pub struct Evened<D> {
    pub design: D,
    pub verdict: Verdict,
    /// What was changed, how the seats now stand, and why they are no nearer.
    pub sentences: Vec<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Even,
    /// The games that there was effort for do not tell.
    Unsure,
    Uneven,
}

impl Verdict {
    pub fn sentence(self) -> Message {
        match self {
            Self::Even => message!("fair-even"),
            Self::Unsure => message!("fair-unsure"),
            Self::Uneven => message!("fair-uneven"),
        }
    }
}
