//! What a saved game keeps of a lesson: who answers, how long it lasts, the question before the class, and the results.

use crate::engine::limits;
use crate::store::results::Results;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Of one party. Past that, the oldest game makes room.
pub const MAX_EARLIER_GAMES: usize = 200;
/// An undo seldom goes back further.
pub const MAX_MARKED: usize = 64;
pub const MAX_BALLOTS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedLesson {
    pub answering: Answering,
    /// How long a game may last.
    pub minutes: Option<u32>,
    /// Of this game, while it has had a length.
    pub played_millis: u64,
    pub poll: Option<Poll>,
    /// The latest questions whose answers have been shown.
    #[serde(deserialize_with = "limits::list::<_, _, MAX_MARKED>")]
    pub marked: Vec<Marked>,
    #[serde(deserialize_with = "limits::list::<_, _, MAX_EARLIER_GAMES>")]
    pub earlier: Vec<Arc<Results>>,
    pub present: Option<Arc<Results>>,
}

impl SavedLesson {
    pub(super) fn have_same_past(one: &Self, other: &Self) -> bool {
        one.earlier.iter().map(Arc::as_ptr).eq(other.earlier.iter().map(Arc::as_ptr))
    }

    /// Of two that have the same past. They then differ just as they did, and are quick to write out.
    pub(super) fn blank_what_is_shared(one: &mut Self, other: &mut Self) {
        (one.earlier, other.earlier) = Default::default();
        match (&mut one.present, &mut other.present) {
            (Some(ours), Some(theirs)) if Arc::ptr_eq(ours, theirs) => (one.present, other.present) = (None, None),
            (Some(ours), Some(theirs)) => Results::blank_what_is_shared(Arc::make_mut(ours), Arc::make_mut(theirs)),
            _ => {}
        }
    }
}

/// Who answers a multiple-choice question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answering {
    #[default]
    Seat,
    Everyone,
    /// Everyone, while there are more people than seats.
    Crowd,
}

/// One time that a question was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Asking {
    /// Among the game's events.
    pub event: usize,
    /// The question's key.
    pub item: u32,
}

/// A question that everyone answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Poll {
    pub asking: Asking,
    /// The earliest first.
    #[serde(deserialize_with = "limits::list::<_, _, MAX_BALLOTS>")]
    pub ballots: Vec<Ballot>,
    /// Its spread is then on show.
    pub is_closed: bool,
    /// Since it opened, or since it closed.
    pub millis: u64,
}

impl Poll {
    pub fn choice_of(&self, person: u32) -> Option<usize> {
        self.ballots.iter().find(|ballot| ballot.person == person).map(|ballot| ballot.choice)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ballot {
    pub person: u32,
    /// Among the question's choices, from 0.
    pub choice: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marked {
    pub asking: Asking,
    /// Whether the table ruled it right, if it was answered aloud.
    pub ruling: Option<bool>,
}
