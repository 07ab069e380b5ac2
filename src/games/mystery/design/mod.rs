//! A mystery as it is stored and edited.

pub mod cards;
pub mod edit;
pub mod furniture;
mod looks;
pub mod place;
pub mod problems;
pub mod wording;

use super::{Category, Furniture, Words};
use crate::{
    engine::{
        Colour, Grid, Photo, Pos, Rewritten, Side, Size, TurnSeconds, Version,
        limits::{self, is_default},
    },
    games::{DesignFormat, Kind},
    language::{Language, LanguageTag},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const MAX_SIDE: usize = 128;
pub const MAX_SUSPECTS: usize = 16;
pub const MAX_WEAPONS: usize = 16;
pub const MAX_ROOMS: usize = 32;
const MAX_DOORS: usize = MAX_SIDE * MAX_SIDE * 2;
const MAX_PASSAGES: usize = MAX_ROOMS * MAX_ROOMS;

pub const CORRIDOR: char = '.';
pub const WALL: char = '#';

pub const STANDARD_SUSPECTS: [&str; 5] =
    ["Ms. Scarlet", "Colonel Mustard", "Mrs. White", "Mrs. Peacock", "Professor Plum"];
pub const STANDARD_WEAPONS: [&str; 5] = ["Candlestick", "Knife", "Revolver", "Rope", "Wrench"];
const STANDARD_ROOMS: [(char, &str); 9] = [
    ('S', "Study"),
    ('H', "Hall"),
    ('O', "Lounge"),
    ('L', "Library"),
    ('R', "Billiard Room"),
    ('C', "Conservatory"),
    ('D', "Dining Room"),
    ('K', "Kitchen"),
    ('B', "Ballroom"),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Mystery")]
pub struct Design {
    pub format: DesignFormat,
    pub version: Version<DesignFormat>,
    #[schemars(extend("const" = "mystery"))]
    pub game: Kind,
    #[serde(default)]
    pub title: String,
    /// Of all that its players read.
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: LanguageTag,
    /// Told before the first turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub story: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub words: Words,
    /// One character to a cell: `.` is corridor, `#` is wall, and any other is a room's key.
    #[serde(default, deserialize_with = "limits::layout::<_, MAX_SIDE>")]
    #[schemars(with = "Vec<String>", length(max = MAX_SIDE))]
    pub layout: Grid<char>,
    #[serde(default, deserialize_with = "limits::list::<_, _, MAX_ROOMS>")]
    #[schemars(length(max = MAX_ROOMS))]
    pub rooms: Vec<Room>,
    #[serde(default, deserialize_with = "limits::list::<_, _, MAX_DOORS>")]
    pub doors: Vec<Door>,
    /// Each joins two rooms, by name.
    #[serde(default, deserialize_with = "limits::list::<_, _, MAX_PASSAGES>")]
    pub passages: Vec<[String; 2]>,
    /// Clockwise.
    #[serde(default, deserialize_with = "limits::list::<_, _, MAX_SUSPECTS>")]
    #[schemars(length(max = MAX_SUSPECTS))]
    pub suspects: Vec<Suspect>,
    #[serde(default, deserialize_with = "limits::list::<_, _, MAX_WEAPONS>")]
    #[schemars(length(max = MAX_WEAPONS))]
    pub weapons: Vec<Weapon>,
    #[serde(default)]
    pub rules: Rules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds_per_turn: Option<TurnSeconds>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rewritten_rules: Option<Rewritten<Design>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "MysteryRules")]
pub struct Rules {
    /// Left out, every suspect plays, six at most.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<usize>,
    pub dice: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub key: char,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub floor: Option<FloorStyle>,
    /// Left out, it suits the name, or else the floor.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub furniture: Option<Furniture>,
    /// Shown in place of the floor.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Photo>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FloorStyle {
    Oak,
    Marble,
    RedCarpet,
    Walnut,
    GreenCarpet,
    Garden,
    BlueCarpet,
    Tiles,
    Parquet,
    Steel,
}

/// A cell of a corridor or a room, and the side on which it opens into another room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Door {
    pub at: Pos,
    pub facing: Side,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Suspect {
    pub name: String,
    pub start: Pos,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Photo>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub name: String,
    /// An emoji, or a few letters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub icon: Option<String>,
    /// Shown in place of the icon.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Photo>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { players: None, dice: 2 }
    }
}

impl Default for Design {
    /// The standard set on a plain house of three rooms by three, ready to be played or redrawn.
    fn default() -> Self {
        const PLAN: [[char; 3]; 3] = [['S', 'H', 'O'], ['L', 'R', 'D'], ['C', 'B', 'K']];
        const PITCH: i32 = 7;
        let in_room = |along: i32| along % PITCH < 5;
        let key = |pos: Pos| match in_room(pos.row) && in_room(pos.column) {
            true => PLAN[(pos.row / PITCH) as usize][(pos.column / PITCH) as usize],
            false => CORRIDOR,
        };
        let door_of = |block: Pos| match (block.column * PITCH, block.row * PITCH) {
            (left, 0) => Door { at: Pos::new(left + 2, 5), facing: Side::Up },
            (left, top) => Door { at: Pos::new(left + 2, top - 1), facing: Side::Down },
        };
        let starts = [(12, 0), (18, 6), (13, 18), (5, 18), (0, 12)].map(|(column, row)| Pos::new(column, row));
        Self {
            layout: Grid::from_fn(Size::new(19, 19), key),
            rooms: STANDARD_ROOMS.map(|(key, name)| Room::new(key, name)).into(),
            doors: Size::new(3, 3).cells().map(door_of).collect(),
            passages: [["Study", "Kitchen"], ["Lounge", "Conservatory"]].map(|ends| ends.map(String::from)).into(),
            suspects: STANDARD_SUSPECTS.iter().zip(starts).map(|(&name, start)| Suspect::new(name, start)).collect(),
            weapons: STANDARD_WEAPONS.map(Weapon::new).into(),
            ..Self::empty()
        }
    }
}

impl Design {
    pub fn language(&self) -> Language {
        self.language.spoken()
    }

    pub fn empty() -> Self {
        Self {
            format: DesignFormat::Design,
            version: Version::LATEST,
            game: Kind::Mystery,
            title: String::new(),
            language: LanguageTag::default(),
            story: String::new(),
            rewritten_rules: None,
            words: Words::default(),
            layout: Grid::default(),
            rooms: Vec::new(),
            doors: Vec::new(),
            passages: Vec::new(),
            suspects: Vec::new(),
            weapons: Vec::new(),
            rules: Rules::default(),
            seconds_per_turn: None,
        }
    }

    pub fn players(&self) -> usize {
        self.rules.players.unwrap_or(self.suspects.len().min(6))
    }

    /// A card's name and picture, by its kind and its place among that kind.
    pub fn card(&self, (category, index): (Category, usize)) -> (&str, Option<&Photo>) {
        match category {
            Category::Suspect => (&self.suspects[index].name, self.suspects[index].picture.as_ref()),
            Category::Weapon => (&self.weapons[index].name, self.weapons[index].picture.as_ref()),
            Category::Room => (&self.rooms[index].name, self.rooms[index].picture.as_ref()),
        }
    }

    /// The suspects, then the weapons, then the rooms, each with its name.
    pub fn cards(&self) -> impl Iterator<Item = ((Category, usize), &str)> + Clone {
        let kinds = Category::ALL.into_iter().zip([self.suspects.len(), self.weapons.len(), self.rooms.len()]);
        let cards = kinds.flat_map(|(category, count)| (0..count).map(move |index| (category, index)));
        cards.map(|card| (card, self.card(card).0))
    }

    pub fn card_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.cards().map(|(_, name)| name)
    }

    /// The index of the room that a cell is part of.
    pub fn room_at(&self, pos: Pos) -> Option<usize> {
        let key = self.layout.get(pos).filter(|&key| key != CORRIDOR && key != WALL)?;
        self.rooms.iter().position(|room| room.key == key)
    }

    pub fn room_named(&self, name: &str) -> Option<usize> {
        self.rooms.iter().position(|room| room.name == name)
    }

    pub fn cells_of(&self, key: char) -> impl Iterator<Item = Pos> + Clone {
        self.layout.iter().filter(move |&(_, other)| other == key).map(|(pos, _)| pos)
    }

    /// The room that a door opens into, if it does join a corridor to one.
    pub fn room_behind(&self, door: Door) -> Option<usize> {
        self.room_at(door.inside()).filter(|_| self.layout.get(door.at) == Some(CORRIDOR))
    }

    /// The room that a door stands in and the one that it opens into, if it is between two.
    pub fn rooms_joined(&self, door: Door) -> Option<(usize, usize)> {
        self.room_at(door.at).zip(self.room_at(door.inside())).filter(|(from, to)| from != to)
    }

    pub fn is_sound(&self, door: Door) -> bool {
        self.room_behind(door).is_some() || self.rooms_joined(door).is_some()
    }
}

impl Door {
    pub fn inside(self) -> Pos {
        self.at.step(self.facing)
    }

    /// The same gap in the wall, from its other side.
    pub fn reversed(self) -> Self {
        Self { at: self.inside(), facing: self.facing.opposite() }
    }
}

impl Room {
    pub fn new(key: char, name: &str) -> Self {
        Self { key, name: name.to_owned(), floor: None, furniture: None, picture: None }
    }
}

impl Suspect {
    pub fn new(name: &str, start: Pos) -> Self {
        Self { name: name.to_owned(), start, colour: None, picture: None }
    }
}

impl Weapon {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), icon: None, picture: None }
    }
}

impl FloorStyle {
    pub const ALL: [Self; 10] = [
        Self::Oak,
        Self::Marble,
        Self::RedCarpet,
        Self::Walnut,
        Self::GreenCarpet,
        Self::Garden,
        Self::BlueCarpet,
        Self::Tiles,
        Self::Parquet,
        Self::Steel,
    ];
}
