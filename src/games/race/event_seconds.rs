//! How long each event of a race is shown for.

use super::{Board, Card, Event, Idle, Motion, Reply};
use crate::engine::Paced;

impl Motion {
    /// A longer walk is one leap.
    pub const MOST_STEPS_SHOWN: u32 = 24;
}

impl Paced for Board {
    fn seconds(event: &Event) -> f32 {
        match *event {
            Event::Moved { how: Motion::Put, .. }
            | Event::WalletSet { .. }
            | Event::Asked { .. }
            | Event::TurnEnded { .. }
            | Event::Picked { .. }
            | Event::Drew { card: Card::City(_), .. } => 0.0,
            Event::Rolled { .. } => 0.6,
            Event::Moved { how: Motion::Walk { steps }, .. } => {
                0.15 * steps.unsigned_abs().min(Motion::MOST_STEPS_SHOWN) as f32 + 0.1
            }
            Event::Moved { how: Motion::Climb | Motion::Skip | Motion::Sent, .. }
            | Event::Idled { why: Idle::Unrelieved, .. }
            | Event::Freed { .. }
            | Event::Again { .. }
            | Event::Lapped { .. }
            | Event::Ended { winner: Some(_), .. } => 0.7,
            Event::Moved { .. } | Event::Special { .. } => 0.8,
            Event::Answered { reply: Reply::Said, .. } => 1.2,
            Event::Drew { .. } | Event::Read { .. } | Event::Bankrupt { .. } => 1.7,
            Event::Turned { .. } => 2.0,
            Event::Answered { .. } => 2.2,
            Event::Questioned { .. } => 2.5,
            _ => 1.1,
        }
    }
}
