//! How a pairs design looks. None of it affects play.

use crate::engine::Photo;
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

    pub fn name(self) -> &'static str {
        ["Felt", "Meadow", "Sea", "Space"][self as usize]
    }
}

impl Default for Background {
    fn default() -> Self {
        Self::Scene(Scene::Felt)
    }
}
