//! What a design calls its suspects, weapons and rooms.

use crate::{engine::words, games::mystery::Category};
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

    pub fn one(&self, category: Category) -> String {
        words::shorten(self.own(category).unwrap_or(category.name()), 40)
    }

    /// For a suspect, a weapon and a room.
    pub fn all(&self) -> [String; 3] {
        Category::ALL.map(|category| self.one(category))
    }

    /// "a room", "an island".
    pub fn any(&self, category: Category) -> String {
        let word = self.one(category);
        let lower = word.to_lowercase();
        let starts = |starts: &[&str]| starts.iter().any(|start| lower.starts_with(start));
        let takes_an = starts(&["a", "e", "i", "o", "u", "heir", "hour"]) && !starts(&["uni", "use", "ute", "eu"]);
        format!("{} {word}", if takes_an { "an" } else { "a" })
    }

    /// "rooms", but "thief cards": the plural of a designer's word, in whatever language, cannot be guessed.
    pub fn several(&self, category: Category) -> String {
        self.one(category) + if self.own(category).is_some() { " cards" } else { "s" }
    }

    /// Over a list: "Rooms", or "Thief cards".
    pub fn heading(&self, category: Category) -> String {
        words::capitalise(&self.several(category))
    }
}
