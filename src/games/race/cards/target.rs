//! The kinds of object that a card can skip to.

use super::Names;
use crate::{
    games::race::JumpKind,
    language::{Message, message},
};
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

    /// In a menu that follows "Skip to the next". Other languages have "to the next" in it, since that depends on the noun.
    pub fn menu_line(self, names: Names<'_>) -> Message {
        let [target, jump] = names.target(self);
        message!("row-target", target, jump, money = names.coin_message())
    }
}

impl From<JumpKind> for Target {
    fn from(kind: JumpKind) -> Self {
        if kind == JumpKind::Ladder { Self::Ladder } else { Self::Snake }
    }
}
