//! How long each event of pairs is shown for.

use crate::games::pairs::{Event, Showing};

impl Event {
    pub fn seconds(&self) -> f32 {
        match self {
            Self::Turned(_) | Self::Missed(_) | Self::Stuck => 0.0,
            Self::Dealt { .. } | Self::Shuffled { .. } | Self::Restarted | Self::Lost { .. } => 0.3,
            Self::Matched { route: Some(_), .. } => 0.55,
            Self::Matched { route: None, .. } => 1.1,
            Self::Cleared { .. } => 1.3,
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
