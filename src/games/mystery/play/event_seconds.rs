//! How long each event of a mystery is shown for.

use crate::games::mystery::Event;

impl Event {
    pub fn seconds(&self) -> f32 {
        match self {
            Self::Dealt => 0.0,
            Self::Walked { path, .. } => 0.25 + 0.08 * path.len() as f32,
            Self::Rolled { .. } | Self::Carried { .. } | Self::Passed { .. } | Self::Ended { .. } => 0.6,
            Self::Showed { .. } | Self::Unrefuted => 1.2,
            Self::Wrong { .. } => 1.5,
            Self::Suggested { .. } | Self::Accused { .. } => 1.7,
        }
    }
}
