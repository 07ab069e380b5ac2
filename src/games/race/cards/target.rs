//! The kinds of object that a card can skip to.

use crate::games::race::JumpKind;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    #[default]
    Ladder,
    Snake,
    Coins,
    Card,
}

impl Target {
    pub const ALL: [Self; 4] = [Self::Ladder, Self::Snake, Self::Coins, Self::Card];
}

impl From<JumpKind> for Target {
    fn from(kind: JumpKind) -> Self {
        if kind == JumpKind::Ladder { Self::Ladder } else { Self::Snake }
    }
}
