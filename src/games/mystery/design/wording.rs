//! What a design calls its suspects, weapons and rooms.

use crate::{
    engine::words,
    games::mystery::Category,
    language::{Language, Message, message},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Each in the singular, and perhaps in the plural too. One that is left out stays the usual word.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Words {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub suspect: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub weapon: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub room: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub suspects: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub weapons: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub rooms: String,
}

const LONGEST_WORD: usize = 40;

fn given(typed: &str) -> Option<&str> {
    Some(typed.trim()).filter(|word| !word.is_empty())
}

impl Words {
    fn own(&self, category: Category) -> Option<&str> {
        given([&self.suspect, &self.weapon, &self.room][category as usize])
    }

    fn own_plural(&self, category: Category) -> Option<&str> {
        given([&self.suspects, &self.weapons, &self.rooms][category as usize])
    }

    /// The singular and the plural.
    pub fn typed_mut(&mut self, category: Category) -> [&mut String; 2] {
        match category {
            Category::Suspect => [&mut self.suspect, &mut self.suspects],
            Category::Weapon => [&mut self.weapon, &mut self.weapons],
            Category::Room => [&mut self.room, &mut self.rooms],
        }
    }

    /// Languages with genders have a general noun in a sentence, and the designer's word only as a label.
    fn noun(&self, category: Category, form: &str) -> Message {
        let word = self.own(category).map(|word| words::shorten(word, LONGEST_WORD));
        message!("mystery-noun", kind = category.name(), form, own = word.is_some(), word = word.unwrap_or_default())
    }

    pub fn one(&self, category: Category) -> Message {
        self.noun(category, "sentence")
    }

    pub fn label(&self, category: Category) -> Message {
        self.noun(category, "label")
    }

    /// For a suspect, a weapon and a room.
    pub fn all(&self) -> [Message; 3] {
        Category::ALL.map(|category| self.one(category))
    }

    /// "a room", "an island". Other languages have the article in the sentence, where its case is known.
    pub fn any(&self, category: Category) -> Message {
        let lower = self.own(category).unwrap_or(category.name()).to_lowercase();
        let starts = |starts: &[&str]| starts.iter().any(|start| lower.starts_with(start));
        let takes_an = starts(&["a", "e", "i", "o", "u", "heir", "hour"]) && !starts(&["uni", "use", "ute", "eu"]);
        message!("mystery-any", noun = self.one(category), takes_an)
    }

    /// "rooms" or "thieves". A plural that the designer has not given cannot be guessed, so then it is "thief cards".
    pub fn several(&self, category: Category) -> Message {
        match (self.own(category), self.own_plural(category)) {
            (Some(_), Some(plural)) => Message::verbatim(words::shorten(plural, LONGEST_WORD)),
            (Some(_), None) => message!("mystery-own-cards", noun = self.label(category)),
            (None, _) => message!("mystery-nouns", kind = category.name()),
        }
    }

    /// Over a list: "Rooms", or "Thief cards".
    pub fn heading(&self, category: Category, language: Language) -> String {
        words::capitalise(&language.say(&self.several(category)))
    }
}
