//! How long each event of a race is shown for.

use crate::{
    engine::Seats,
    games::race::{Card, Event, Idle, Motion, Reply},
};

impl Motion {
    /// A longer walk is one leap.
    pub const MOST_STEPS_SHOWN: u32 = 24;
}

impl Event {
    pub fn seconds(&self) -> f32 {
        match *self {
            Self::Moved { how: Motion::Put, .. }
            | Self::WalletSet { .. }
            | Self::Asked { .. }
            | Self::TurnEnded { .. }
            | Self::Picked { .. }
            | Self::Branched { .. }
            | Self::Drew { card: Card::City(_), .. } => 0.0,
            Self::Rolled { .. } | Self::Out { .. } => 0.6,
            Self::Moved { how: Motion::Walk { steps }, .. } => {
                0.15 * steps.unsigned_abs().min(Motion::MOST_STEPS_SHOWN) as f32 + 0.1
            }
            Self::Moved { how: Motion::Climb | Motion::Skip | Motion::Sent, .. }
            | Self::Idled { why: Idle::Unrelieved, .. }
            | Self::Freed { .. }
            | Self::Again { .. }
            | Self::Lapped { .. }
            | Self::Ended { winners: Seats(1..), .. } => 0.7,
            Self::Moved { .. } | Self::Special { .. } => 0.8,
            Self::Answered { reply: Reply::Said, .. } => 1.2,
            Self::Drew { .. } | Self::Read { .. } | Self::Bankrupt { .. } => 1.7,
            Self::Turned { .. } => 2.0,
            Self::Answered { .. } => 2.2,
            Self::Questioned { .. } => 2.5,
            _ => 1.1,
        }
    }
}
