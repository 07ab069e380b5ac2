//! A pairs game as it is stored and edited.

mod edit;
pub mod keys;
pub mod looks;
mod sets;
mod sharing_out;
pub mod slide;
pub mod word_pairs;

use super::{ALPHABET, Background, DEALT, Face, Slide, TileSet, is_tile};
use crate::{
    engine::{
        Grid, Rewritten, Size, TurnSeconds, Version,
        limits::{self, is_default},
    },
    games::{DesignFormat, Kind},
    language::{Language, LanguageTag},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

pub const MAX_SIDE: usize = 60;
pub const MAX_STAGES: usize = 100;
pub const MAX_PLAYERS: usize = 8;
pub(super) const MAX_CHARACTERS: usize = MAX_SIDE * MAX_SIDE;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Pairs")]
pub struct Design {
    pub format: DesignFormat,
    pub version: Version<DesignFormat>,
    #[schemars(extend("const" = "pairs"))]
    pub game: Kind,
    #[serde(default)]
    pub title: String,
    /// Of all that its players read.
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: LanguageTag,
    /// The designer's own words, which open the rules.
    #[serde(default, skip_serializing_if = "is_default")]
    pub story: String,
    /// With more than one, they take turns at tiles that lie face down.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub players: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tile_set: TileSet,
    #[serde(default, deserialize_with = "limits::list::<_, _, MAX_STAGES>")]
    #[schemars(length(max = MAX_STAGES))]
    pub stages: Vec<Arc<Stage>>,
    /// Faces of the designer's own, by character.
    #[serde(
        default,
        skip_serializing_if = "is_default",
        deserialize_with = "limits::by_character::<_, _, MAX_CHARACTERS>"
    )]
    pub faces: BTreeMap<char, Face>,
    /// Second faces, such as a word's translation. Half of such a character's tiles show each face.
    #[serde(
        default,
        skip_serializing_if = "is_default",
        deserialize_with = "limits::by_character::<_, _, MAX_CHARACTERS>"
    )]
    pub other_faces: BTreeMap<char, Face>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub background: Background,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds_per_turn: Option<TurnSeconds>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rewritten_rules: Option<Rewritten<Design>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// One character to a cell: `?` is dealt, `.` is empty, `#` is a wall, and any other is a fixed tile.
    #[serde(default, deserialize_with = "limits::layout::<_, MAX_SIDE>")]
    #[schemars(with = "Vec<String>", length(max = MAX_SIDE))]
    pub layout: Grid<char>,
    /// How many of each character are dealt.
    #[serde(default, deserialize_with = "limits::by_character::<_, _, MAX_CHARACTERS>")]
    pub counts: BTreeMap<char, u32>,
    #[serde(default)]
    pub slide: Slide,
    /// Whether paths may use a free ring round the board.
    #[serde(default = "yes")]
    pub outside: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub join: Join,
    /// Whether a tile shows only while it is picked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub face_down: bool,
    /// A countdown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
    #[serde(default = "three")]
    pub hints: u32,
    #[serde(default = "three")]
    pub shuffles: u32,
}

/// What two like tiles need in order to match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Join {
    /// A path of at most two turns.
    #[default]
    Path,
    /// Nothing.
    Anywhere,
}

fn yes() -> bool {
    true
}

fn one() -> u32 {
    1
}

fn is_one(number: &u32) -> bool {
    *number == 1
}

fn three() -> u32 {
    3
}

impl Default for Design {
    fn default() -> Self {
        Self {
            format: DesignFormat::Design,
            version: Version::LATEST,
            game: Kind::Pairs,
            title: String::new(),
            language: LanguageTag::default(),
            story: String::new(),
            rewritten_rules: None,
            players: 1,
            tile_set: TileSet::Animals,
            stages: vec![Arc::default()],
            faces: BTreeMap::new(),
            other_faces: BTreeMap::new(),
            background: Background::default(),
            seconds_per_turn: None,
        }
    }
}

impl Design {
    pub fn language(&self) -> Language {
        self.language.spoken()
    }

    pub fn takes_turns(&self) -> bool {
        self.players > 1
    }
}

impl Default for Stage {
    fn default() -> Self {
        Self::full(Size::new(8, 6), 12)
    }
}

impl Stage {
    /// A rectangle of dealt cells, shared evenly among this many characters.
    pub fn full(size: Size, characters: usize) -> Self {
        let mut stage = Self {
            layout: Grid::filled(size, DEALT),
            counts: BTreeMap::new(),
            slide: Slide::None,
            outside: yes(),
            join: Join::Path,
            face_down: false,
            seconds: None,
            hints: three(),
            shuffles: three(),
        };
        stage.set_characters(characters);
        stage
    }

    pub fn cells_to_deal(&self) -> u64 {
        self.layout.values().iter().filter(|&&key| key == DEALT).count() as u64
    }

    pub fn counted(&self) -> u64 {
        self.counts.values().copied().map(u64::from).sum()
    }

    pub fn fixed_counts(&self) -> BTreeMap<char, u64> {
        let mut counts = BTreeMap::new();
        for &key in self.layout.values().iter().filter(|&&key| is_tile(key) && key != DEALT) {
            *counts.entry(key).or_default() += 1;
        }
        counts
    }

    /// Fixed and dealt tiles together, by character.
    pub fn totals(&self) -> BTreeMap<char, u64> {
        let mut totals = self.fixed_counts();
        for (&key, &count) in &self.counts {
            *totals.entry(key).or_default() += u64::from(count);
        }
        totals
    }

    /// The characters with a count, in the order of the alphabet.
    pub fn characters(&self) -> Vec<char> {
        let mut keys: Vec<_> = self.counts.keys().copied().collect();
        keys.sort_by_key(|&key| ALPHABET.find(key).unwrap_or(usize::MAX));
        keys
    }
}
