//! What a race's money is called, and how it looks.

use crate::{engine::limits, games::race::limits::MAX_NAME_CHARACTERS};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Whatever is left empty is as for coins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Money {
    /// For one of it.
    #[serde(skip_serializing_if = "String::is_empty", deserialize_with = "limits::short::<_, MAX_NAME_CHARACTERS>")]
    #[schemars(length(max = MAX_NAME_CHARACTERS))]
    pub name: String,
    /// Left empty, it is guessed from the name.
    #[serde(skip_serializing_if = "String::is_empty", deserialize_with = "limits::short::<_, MAX_NAME_CHARACTERS>")]
    #[schemars(length(max = MAX_NAME_CHARACTERS))]
    pub plural: String,
    #[serde(skip_serializing_if = "String::is_empty", deserialize_with = "limits::short::<_, MAX_NAME_CHARACTERS>")]
    #[schemars(length(max = MAX_NAME_CHARACTERS))]
    pub emoji: String,
}

impl Money {
    pub const COINS: &Self = &Self { name: String::new(), plural: String::new(), emoji: String::new() };

    /// For one of it, unless it is coins.
    pub fn own_name(&self) -> Option<&str> {
        [self.name.trim(), self.plural.trim()].into_iter().find(|name| !name.is_empty())
    }

    /// In place of the gold coin.
    pub fn symbol(&self) -> Option<&str> {
        Some(self.emoji.trim()).filter(|emoji| !emoji.is_empty())
    }
}
