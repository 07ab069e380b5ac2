//! What a design calls its suspects, weapons and rooms.

use crate::{
    engine::words,
    games::mystery::Category,
    language::{Language, Message, message},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// In the singular. One that is left out stays the usual word.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Words {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub suspect: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub weapon: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub room: String,
}

impl Words {
    fn own(&self, category: Category) -> Option<&str> {
        Some([&self.suspect, &self.weapon, &self.room][category as usize].trim()).filter(|word| !word.is_empty())
    }

    pub fn typed_mut(&mut self, category: Category) -> &mut String {
        match category {
            Category::Suspect => &mut self.suspect,
            Category::Weapon => &mut self.weapon,
            Category::Room => &mut self.room,
        }
    }

    /// Languages with genders have a general noun in a sentence, and the designer's word only as a label.
    fn noun(&self, category: Category, form: &str) -> Message {
        let word = self.own(category).map(|word| words::shorten(word, 40));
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

    /// "rooms", but "thief cards": the plural of a designer's word, in whatever language, cannot be guessed.
    pub fn several(&self, category: Category) -> Message {
        match self.own(category) {
            Some(_) => message!("mystery-own-cards", noun = self.label(category)),
            None => message!("mystery-nouns", kind = category.name()),
        }
    }

    /// Over a list: "Rooms", or "Thief cards".
    pub fn heading(&self, category: Category, language: Language) -> String {
        words::capitalise(&language.say(&self.several(category)))
    }
}
