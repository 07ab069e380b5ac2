//! How long each event of a mystery is shown for.

use super::{Board, Event};
use crate::engine::Paced;

impl Paced for Board {
    fn seconds(event: &Event) -> f32 {
        match event {
            Event::Dealt => 0.0,
            Event::Walked { path, .. } => 0.25 + 0.08 * path.len() as f32,
            Event::Rolled { .. } | Event::Carried { .. } | Event::Passed { .. } | Event::Ended { .. } => 0.6,
            Event::Showed { .. } | Event::Unrefuted => 1.2,
            Event::Wrong { .. } => 1.5,
            Event::Suggested { .. } | Event::Accused { .. } => 1.7,
        }
    }
}
