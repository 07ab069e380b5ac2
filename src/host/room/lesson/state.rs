use crate::{engine::Seat, store::lesson::SavedLesson};
use serde::Deserialize;
use std::time::Duration;

/// A room's lesson. Only `saved` outlasts a restart.
#[derive(Default)]
pub struct Lesson {
    pub saved: SavedLesson,
    pub(super) first_tick: Option<Duration>,
    /// Who made the move that has yet to be marked.
    pub(super) mover: Option<u32>,
    /// The room's revision when the results last took its people's names.
    pub(super) named_at: Option<u64>,
    /// The games that the host has deleted, until their files have been too.
    pub(super) deleted: Vec<u64>,
}

#[derive(Clone, Copy, Debug, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum LessonOrder {
    EveryoneAnswers(bool),
    Minutes(Option<u32>),
    CloseQuestion,
    /// Puts the spread away.
    CarryOn,
    /// By the game's id.
    DeleteResults(u64),
    /// Begins a game of what was missed in that one.
    Practise(u64),
}

/// What results know a seat by when it is played at the host's screen. No person's id comes near it.
pub(super) fn screen_id(seat: Seat) -> u32 {
    u32::MAX - u32::from(seat.0)
}
