//! Ladders and snakes.

use crate::{engine::limits::is_default, games::race::Cell};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A ladder or a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Jump {
    pub from: Cell,
    pub to: Cell,
    /// Tuning leaves it where it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum JumpKind {
    Ladder,
    Snake,
}

impl Jump {
    pub fn new(from: Cell, to: Cell) -> Self {
        Self { from, to, locked: false }
    }
}

impl JumpKind {
    pub const ALL: [Self; 2] = [Self::Ladder, Self::Snake];
}
