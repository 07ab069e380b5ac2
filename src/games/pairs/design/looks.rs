//! How a pairs design looks. None of it affects play.

use crate::{
    engine::Photo,
    language::{Message, message},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TileSet {
    #[default]
    Letters,
    Animals,
    Food,
    Things,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    /// Words, or an emoji.
    Text(String),
    Picture(Photo),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Background {
    Scene(Scene),
    Picture(Photo),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Scene {
    Felt,
    Meadow,
    Sea,
    Space,
}

impl Scene {
    pub const ALL: [Self; 4] = [Self::Felt, Self::Meadow, Self::Sea, Self::Space];

    pub fn name(self) -> Message {
        match self {
            Self::Felt => message!("pairs-scene-felt"),
            Self::Meadow => message!("pairs-scene-meadow"),
            Self::Sea => message!("pairs-scene-sea"),
            Self::Space => message!("pairs-scene-space"),
        }
    }
}

impl Default for Background {
    fn default() -> Self {
        Self::Scene(Scene::Felt)
    }
}
