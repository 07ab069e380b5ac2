//! The emoji that a designer has given to the pawns.

use crate::{
    engine::{limits, stats::slot},
    games::race::limits::{MAX_NAME_CHARACTERS, MAX_PLAYERS},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// By the pawn's number. An empty one is the theme's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PawnEmoji(
    #[serde(deserialize_with = "limits::list::<_, _, { MAX_PLAYERS as usize }>")]
    #[schemars(with = "Vec<String>", length(max = MAX_PLAYERS))]
    Vec<Symbol>,
);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Symbol(#[serde(deserialize_with = "limits::short::<_, MAX_NAME_CHARACTERS>")] String);

impl PawnEmoji {
    pub fn of(&self, piece: u8) -> Option<&str> {
        Some(self.0.get(usize::from(piece))?.0.trim()).filter(|emoji| !emoji.is_empty())
    }

    pub fn set(&mut self, piece: u8, emoji: &str) {
        *slot(&mut self.0, piece.into()) = Symbol(emoji.into());
        self.0.truncate(self.0.iter().rposition(|symbol| !symbol.0.is_empty()).map_or(0, |last| last + 1));
    }
}
