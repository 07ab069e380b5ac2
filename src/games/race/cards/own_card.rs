//! The two things that hold a list of effects.

use super::{Count, Deed, Effect, Names, Who, in_words};
use crate::{
    engine::{Colour, Photo, limits::is_default, words},
    games::race::{
        Cell,
        limits::{MAX_EFFECTS, MAX_NESTING, MAX_OPTIONS},
    },
    language::{Arg, Message, message, say},
};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// A card of the designer's own. It lies on cells, in decks, or both.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", deny_unknown_fields)]
#[schemars(rename = "OwnCard")]
pub struct OwnCard {
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub emoji: String,
    /// Shown in place of the emoji.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Photo>,
    /// With none, it follows from the first effect.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
    /// Shown in place of the words that are written from the effects.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    #[serde(rename = "do", default)]
    pub effects: Vec<Effect>,
}

/// Effects that take the place of the move, when every condition that is given holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SpecialThrow {
    /// In any order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub faces: Option<Vec<u32>>,
    #[serde(skip_serializing_if = "is_default")]
    pub double: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Cell>,
    /// Which of a player's turns in a row it is, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nth: Option<u32>,
    #[serde(rename = "do", deserialize_with = "effects_within_limits")]
    pub effects: Vec<Effect>,
}

fn check_limits(effects: &[Effect], depth: usize) -> Result<(), Message> {
    if effects.len() > MAX_EFFECTS {
        return Err(message!("file-excess-effects", count = effects.len(), limit = MAX_EFFECTS));
    }
    for effect in effects {
        let lists = effect.lists();
        if depth == MAX_NESTING && !lists.is_empty() {
            return Err(message!("file-excess-nesting", limit = MAX_NESTING));
        } else if lists.len() > MAX_OPTIONS {
            return Err(message!("file-excess-options", count = lists.len(), limit = MAX_OPTIONS));
        }
        for list in lists {
            check_limits(list, depth + 1)?;
        }
    }
    Ok(())
}

fn effects_within_limits<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Effect>, D::Error> {
    let effects = Vec::deserialize(from)?;
    check_limits(&effects, 0).map_err(|excess| D::Error::custom(message!("file-throw-has", excess)))?;
    Ok(effects)
}

impl Serialize for OwnCard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// The limits are checked once the whole card is read, so that the message can name it.
impl<'de> Deserialize<'de> for OwnCard {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let card = Self::deserialize(from)?;
        let refuse = |excess: Message| {
            D::Error::custom(message!("file-card-has", name = words::shorten(&card.name, 60), excess))
        };
        check_limits(&card.effects, 0).map_err(refuse)?;
        Ok(card)
    }
}

impl OwnCard {
    pub fn new(name: &str, emoji: &str, effects: impl IntoIterator<Item = Effect>) -> Self {
        Self { name: name.into(), emoji: emoji.into(), effects: effects.into_iter().collect(), ..Self::default() }
    }

    /// The designer's, or else those of its effects.
    pub fn words(&self, names: Names<'_>) -> String {
        if self.text.trim().is_empty() { in_words(&self.effects, names) } else { self.text.clone() }
    }

    pub fn symbol(&self) -> &str {
        if self.emoji.trim().is_empty() { "⭐" } else { &self.emoji }
    }

    pub fn tint(&self) -> Colour {
        self.colour.unwrap_or_else(|| self.usual_tint())
    }

    /// Tells at a glance whether its first step helps the player, hinders them, hits others or is left to chance.
    fn usual_tint(&self) -> Colour {
        Colour::hex(match self.effects.first() {
            Some(Effect::Ask { .. }) => 0x14707f,
            Some(Effect::Draw(_) | Effect::Choose(_) | Effect::If { .. }) => 0x7a5bb0,
            Some(Effect::For(who, _)) if *who != Who::Me => 0xc9601c,
            Some(Effect::For(_, Deed::Miss(_) | Deed::GoTo { cell: Cell(0), .. }) | Effect::Wait { .. }) => 0xb8433d,
            Some(Effect::For(_, Deed::Move(Count::Fixed(..0) | Count::Throws(..0), _))) => 0xb8433d,
            Some(Effect::For(_, Deed::Out)) => 0xb8433d,
            Some(Effect::For(_, Deed::GoTo { .. })) => 0x2f74d0,
            Some(effect) if effect.costs() => 0xb8433d,
            Some(_) => 0x2f8a4e,
            None => 0x66707d,
        })
    }

    pub fn fires_twice(&self) -> bool {
        self.effects.contains(&Effect::Repeat)
    }
}

impl SpecialThrow {
    /// "a double from cell 3, as the 2nd throw in a row".
    pub fn condition(&self, names: Names<'_>) -> String {
        let faces = self.faces.as_ref().map(|faces| Arg::and(faces.iter().map(|&number| message!("face", number))));
        let mut throw = match (faces, self.double) {
            (Some(faces), true) => message!("throw-as-double", faces).into(),
            (Some(faces), false) => faces,
            (None, true) => message!("throw-double").into(),
            (None, false) => message!("throw-any").into(),
        };
        if let Some(from) = self.from {
            throw = message!("throw-from", throw, cell = from.0, from).into();
        }
        if let Some(place) = self.nth {
            throw = message!("throw-nth", throw, place).into();
        }
        names.language.write(&throw)
    }

    pub fn words(&self, names: Names<'_>) -> String {
        let is_idle = self.effects.is_empty();
        let text = if is_idle { words::sentence(say!(names, "step-stay")) } else { in_words(&self.effects, names) };
        say!(names, "labelled", name = words::capitalise(&self.condition(names)), text)
    }
}
