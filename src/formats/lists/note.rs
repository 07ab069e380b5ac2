//! What a reading says of itself.

use crate::language::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub message: Message,
    /// A part of the list was left out.
    pub is_loss: bool,
}

impl Note {
    pub fn guess(message: Message) -> Self {
        Self { message, is_loss: false }
    }

    pub fn loss(message: Message) -> Self {
        Self { message, is_loss: true }
    }
}
