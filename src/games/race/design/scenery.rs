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
    pub const ALL: [(Self, &str); 14] = [
        (Self::None, "None"),
        (Self::Meadow, "Meadow"),
        (Self::Farm, "Farm"),
        (Self::Jungle, "Jungle"),
        (Self::Desert, "Desert"),
        (Self::Winter, "Winter"),
        (Self::Sea, "Sea"),
        (Self::Pirates, "Pirates"),
        (Self::Castle, "Castle"),
        (Self::Town, "Town"),
        (Self::Space, "Space"),
        (Self::Night, "Night sky"),
        (Self::Sweets, "Sweets"),
        (Self::Party, "Party"),
    ];
}
