use crate::language::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A set of scenes, which lay themselves out beside the track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Scenery {
    None,
    Meadow,
    Farm,
    Jungle,
    Desert,
    Winter,
    Sea,
    Pirates,
    Castle,
    Town,
    Space,
    Night,
    Sweets,
    Party,
}

impl Scenery {
    /// With their names.
    pub const ALL: [(Self, Message); 14] = [
        (Self::None, message!("app-none")),
        (Self::Meadow, message!("editor-look-meadow")),
        (Self::Farm, message!("editor-look-farm")),
        (Self::Jungle, message!("editor-look-jungle")),
        (Self::Desert, message!("editor-look-desert")),
        (Self::Winter, message!("editor-look-winter")),
        (Self::Sea, message!("editor-look-sea")),
        (Self::Pirates, message!("editor-look-pirates")),
        (Self::Castle, message!("editor-look-castle")),
        (Self::Town, message!("editor-look-town")),
        (Self::Space, message!("editor-look-space")),
        (Self::Night, message!("editor-look-night-sky")),
        (Self::Sweets, message!("editor-look-sweets")),
        (Self::Party, message!("editor-look-party")),
    ];
}
