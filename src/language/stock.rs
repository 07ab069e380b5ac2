//! The words that ready-made things come with: shipped designs, starters, ready cards. They are written in English, and
//! put into a design's language once, when they are taken. From then on they are the designer's own.

use super::{InEachLanguage, Language};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::collections::HashMap;

const PREFIX: &str = "stock-";
const WORDS_IN_AN_ID: usize = 9;
/// The fields of a design that hold words, or names by which one part refers to another.
const WORDED: [&str; 22] = [
    "title", "name", "city", "passages", "story", "suspect", "weapon", "room", "suspects", "weapons", "rooms", "text",
    "deck", "mark", "topic", "label", "right", "wrong", "group", "token", "per", "plural",
];
/// Those whose keys are names.
const KEYED: [&str; 2] = ["cards", "tokens"];

fn id_of(english: &str) -> String {
    let words = english.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    PREFIX.to_owned() + &Vec::from_iter(words.take(WORDS_IN_AN_ID)).join("-")
}

impl Language {
    /// What no catalogue has, such as a number or the name of a town, stays as it is.
    pub fn stock(self, english: &str) -> String {
        let translation = (self != Self::english()).then(|| self.plain(&id_of(english)));
        translation.flatten().unwrap_or_else(|| english.into())
    }

    /// The English words of a stock name, for whatever is chosen by a name. Any other name is given back.
    pub fn in_english(self, name: &str) -> String {
        // A mystery's pictures ask for every name in every frame.
        static IDS: InEachLanguage<HashMap<&str, &str>> = InEachLanguage::new(|language| {
            let entries =
                language.source("stock").lines().filter_map(|line| line.strip_prefix(PREFIX)?.split_once(" = "));
            // Of two with the same words, the first counts.
            entries.rev().map(|(id, text)| (text, id)).collect()
        });
        IDS.get(self).get(name).map_or_else(|| name.into(), |id| id.replace('-', " "))
    }

    /// A design, or any part of one, with its stock words in this language.
    pub fn translated<T: Serialize + DeserializeOwned>(self, english: T) -> T {
        let fields = (self != Self::english()).then(|| serde_json::to_value(&english).ok()).flatten();
        fields.and_then(|fields| T::deserialize(self.in_field("", fields)).ok()).unwrap_or(english)
    }

    fn in_field(self, field: &str, value: Value) -> Value {
        match value {
            Value::String(text) if WORDED.contains(&field) => self.stock(&text).into(),
            Value::Array(items) => items.into_iter().map(|item| self.in_field(field, item)).collect(),
            Value::Object(entries) if KEYED.contains(&field) && entries.values().all(Value::is_number) => {
                entries.into_iter().map(|(name, count)| (self.stock(&name), count)).collect()
            }
            Value::Object(entries) => {
                entries.into_iter().map(|(key, value)| (key.clone(), self.in_field(&key, value))).collect()
            }
            other => other,
        }
    }
}
