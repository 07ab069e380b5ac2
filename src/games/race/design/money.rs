//! What a race's money is called, and how it looks.

use crate::{
    engine::{limits, words},
    games::race::{Coins, limits::MAX_NAME_CHARACTERS},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// Whatever is left empty is as for coins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Money {
    /// For one of it.
    #[serde(skip_serializing_if = "String::is_empty", deserialize_with = "limits::short::<_, MAX_NAME_CHARACTERS>")]
    #[schemars(length(max = MAX_NAME_CHARACTERS))]
    pub name: String,
    /// Left empty, it is the name with an s.
    #[serde(skip_serializing_if = "String::is_empty", deserialize_with = "limits::short::<_, MAX_NAME_CHARACTERS>")]
    #[schemars(length(max = MAX_NAME_CHARACTERS))]
    pub plural: String,
    #[serde(skip_serializing_if = "String::is_empty", deserialize_with = "limits::short::<_, MAX_NAME_CHARACTERS>")]
    #[schemars(length(max = MAX_NAME_CHARACTERS))]
    pub emoji: String,
}

impl Money {
    pub const COINS: &Self = &Self { name: String::new(), plural: String::new(), emoji: String::new() };

    /// "coin".
    pub fn one(&self) -> &str {
        [self.name.trim(), self.plural.trim()].into_iter().find(|name| !name.is_empty()).unwrap_or("coin")
    }

    /// "coins".
    pub fn many(&self) -> Cow<'_, str> {
        match self.plural.trim() {
            "" => format!("{}s", self.one()).into(),
            plural => plural.into(),
        }
    }

    /// "1 coin", "1,200 coins".
    pub fn sum(&self, amount: Coins) -> String {
        format!("{} {}", words::thousands(amount.0), self.noun(amount.0 == 1))
    }

    pub fn noun(&self, is_one: bool) -> Cow<'_, str> {
        if is_one { self.one().into() } else { self.many() }
    }

    /// Whether it is anything but coins.
    pub fn is_named(&self) -> bool {
        self.one() != Self::COINS.one()
    }

    /// In place of the gold coin.
    pub fn symbol(&self) -> Option<&str> {
        Some(self.emoji.trim()).filter(|emoji| !emoji.is_empty())
    }
}
