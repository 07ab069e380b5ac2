//! Things to count besides coins: keys, gems, lives.

use crate::{
    engine::{
        Photo, Pos,
        limits::{self, is_default},
    },
    games::race::{
        Path,
        limits::{MAX_COUNT, MAX_NAME_CHARACTERS},
    },
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Token {
    pub name: String,
    /// For several of it. Left empty, they are written as "3 × Key".
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[serde(deserialize_with = "limits::short::<_, MAX_NAME_CHARACTERS>")]
    #[schemars(length(max = MAX_NAME_CHARACTERS))]
    pub plural: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub emoji: String,
    /// Shown in place of the emoji.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Photo>,
    /// The table has one count of it, where otherwise each player has their own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shared: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub start: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub most: Option<u32>,
    /// What each is worth, where points win.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub points: i32,
    /// Where the board shows a shared one as a pile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pile: Option<Pos>,
    /// Where the board shows a shared one as a figure: on the first place at 0, and a place further for each it counts.
    #[serde(default, skip_serializing_if = "Path::is_empty")]
    pub trail: Path,
}

fn one() -> i32 {
    1
}

fn is_one(points: &i32) -> bool {
    *points == 1
}

impl Token {
    pub fn new(name: &str, emoji: &str) -> Self {
        Self {
            name: name.into(),
            plural: String::new(),
            emoji: emoji.into(),
            picture: None,
            shared: false,
            start: 0,
            most: None,
            points: 1,
            pile: None,
            trail: Path::default(),
        }
    }

    pub fn most(&self) -> u32 {
        self.most.unwrap_or(MAX_COUNT)
    }
}
