//! Decks and spinners.

use crate::{
    engine::{limits, words},
    games::race::limits::{MAX_DECK_CARDS, MAX_OWN_CARDS},
    language::message,
};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", deny_unknown_fields)]
#[schemars(rename = "Deck")]
pub struct Deck {
    pub name: String,
    #[serde(default)]
    pub refill: Refill,
    /// The copies of each own card, by its name.
    #[serde(default, serialize_with = "as_object", deserialize_with = "limits::by_name::<_, _, MAX_OWN_CARDS>")]
    #[schemars(with = "BTreeMap<String, u32>")]
    pub cards: Vec<(String, u32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Refill {
    /// Once every card has been drawn.
    #[default]
    Empty,
    /// After each draw, which makes it a spinner.
    Always,
}

fn as_object<S: Serializer>(cards: &[(String, u32)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(cards.iter().map(|(name, copies)| (name, copies)))
}

impl Serialize for Deck {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// The limit is checked once the whole deck is read, so that the message can name it.
impl<'de> Deserialize<'de> for Deck {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let deck = Self::deserialize(from)?;
        if deck.size() > MAX_DECK_CARDS {
            let (name, limit) = (words::shorten(&deck.name, 60), MAX_DECK_CARDS);
            return Err(D::Error::custom(message!("file-too-many-cards", name, limit)));
        }
        Ok(deck)
    }
}

impl Deck {
    pub fn size(&self) -> u32 {
        self.cards.iter().fold(0, |size, (_, copies)| size.saturating_add(*copies))
    }

    pub fn is_spinner(&self) -> bool {
        self.refill == Refill::Always
    }

    pub fn emoji(&self) -> &'static str {
        if self.is_spinner() { "🎡" } else { "🃏" }
    }

    pub fn holds(&self, card: &str) -> bool {
        self.cards.iter().any(|(name, _)| name == card)
    }
}
