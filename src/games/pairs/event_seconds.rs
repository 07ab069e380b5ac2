//! How long each event of pairs is shown for.

use super::{Board, Event, Showing};
use crate::engine::Paced;

impl Paced for Board {
    fn seconds(event: &Event) -> f32 {
        match event {
            Event::Turned(_) | Event::Missed(_) | Event::Stuck => 0.0,
            Event::Dealt { .. } | Event::Shuffled { .. } | Event::Restarted | Event::Lost { .. } => 0.3,
            Event::Matched { route: Some(_), .. } => 0.55,
            Event::Matched { route: None, .. } => 1.1,
            Event::Cleared { .. } => 1.3,
        }
    }
}

impl Showing<'_> {
    /// How long two tiles that do not match stay face up, if this is the second.
    pub fn seconds_to_read(self) -> f32 {
        let letters = if let Self::Text(text) = self { text.chars().take(150).count() } else { 0 };
        1.2 + 0.05 * letters as f32
    }
}
