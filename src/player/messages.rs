//! What the page asks of its player, and what it is told.

use crate::{
    engine::{Level, Seat},
    host::room::{lesson::OwnScore, scene::Clock},
    screen::{Wish, sound::Effect},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[schemars(rename = "PlayerRequest")]
pub enum Request {
    Cover,
    /// Plays a move of a game that is then forgotten. A browser compiles code when it first runs, which had better not
    /// be within a tap.
    Rehearse,
    Begin {
        seats: Vec<Chair>,
        seed: Option<u64>,
    },
    Resume(Save),
    /// Lets the clocks run and, unless someone is reading, a computer move.
    Tick {
        is_reading: bool,
    },
    Act {
        step: u64,
        action: String,
    },
    Wish {
        step: Option<u64>,
        wish: Wish,
    },
    /// Has the choice made as a computer would make it.
    Delegate {
        step: u64,
    },
    /// The tiles are in sight, so their clock may start.
    Ready {},
    Pause(bool),
    Pace(f32),
    /// Shows a seat's secrets until the next step, or nobody's.
    Unveil(Option<Seat>),
    Art(String),
    Guide,
    Odds,
    Sound(Effect),
    HandIn {
        pupil: u32,
        name: String,
    },
}

/// Who plays a pawn.
#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Chair {
    pub piece: u8,
    /// If it is empty, they go by the pawn's name.
    pub name: String,
    /// Of a computer.
    pub level: Option<Level>,
}

/// A game without its design.
#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Save {
    /// An update has it only if it is new.
    pub game: Option<String>,
    /// All that has happened since that.
    pub changes: String,
}

/// The answer to whatever may change the game. A tick that changes nothing is answered with `null`.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Update")]
pub struct Update<View> {
    /// Unless it is as it was.
    pub view: Option<View>,
    pub clock: Option<Clock>,
    pub own: Option<OwnScore>,
    pub save: Save,
    /// Several people have hands, which are hidden unless `unveiled`.
    pub veils_hands: bool,
    pub unveiled: Option<Seat>,
    /// Why the game has paused itself.
    pub notice: Option<String>,
    /// Those who have a result to hand in, once the game is over.
    pub pupils: Vec<Pupil>,
}

#[derive(Serialize, JsonSchema)]
pub struct Pupil {
    pub id: u32,
    /// Empty if they gave none.
    pub name: String,
    pub seat: Option<Seat>,
    pub summary: String,
}

#[derive(Serialize, JsonSchema)]
pub struct HandedIn {
    pub text: String,
}
