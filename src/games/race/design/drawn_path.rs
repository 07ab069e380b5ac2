//! A track that the designer has drawn, and the marks on a track.

use crate::{
    engine::{Colour, Pos, limits},
    games::race::{Cell, Meeting, limits::MAX_OBJECTS},
};
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The grid's cells in the order of the track, cell 1 first. Cloning is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(from = "Places", into = "Places")]
#[schemars(description = "The grid's cells in the order of the track, cell 1 first.")]
pub struct Path(Arc<Indexed>);

#[derive(Debug, Default, PartialEq, Eq)]
struct Indexed {
    places: Vec<Pos>,
    /// The first visit, if the track wrongly comes to a place twice.
    cells: FxHashMap<Pos, Cell>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
struct Places(#[serde(deserialize_with = "limits::list::<_, _, MAX_OBJECTS>")] Vec<Pos>);

/// A named set of cells, which a card can send a player on to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
    #[serde(default, deserialize_with = "limits::list::<_, _, MAX_OBJECTS>")]
    pub cells: Vec<Cell>,
    /// In place of the game's own rule, on these cells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meeting: Option<Meeting>,
    /// A counted move forward ends on the first of these cells that it comes to.
    #[serde(default, skip_serializing_if = "limits::is_default")]
    pub stop: bool,
}

impl Path {
    pub fn new(places: Vec<Pos>) -> Self {
        let cells = places.iter().enumerate().rev().map(|(index, &pos)| (pos, Cell(index as u32 + 1))).collect();
        Self(Arc::new(Indexed { places, cells }))
    }

    pub fn places(&self) -> &[Pos] {
        &self.0.places
    }

    pub fn is_empty(&self) -> bool {
        self.places().is_empty()
    }

    pub fn cell_at(&self, pos: Pos) -> Option<Cell> {
        self.0.cells.get(&pos).copied()
    }
}

impl From<Places> for Path {
    fn from(Places(places): Places) -> Self {
        Self::new(places)
    }
}

impl From<Path> for Places {
    fn from(path: Path) -> Self {
        Self(path.places().to_vec())
    }
}

impl Mark {
    /// The names and colours that new marks take.
    pub const USUAL: [(&str, Colour); 8] = [
        ("Red", Colour::hex(0xe5544b)),
        ("Yellow", Colour::hex(0xf7cf3f)),
        ("Green", Colour::hex(0x55b765)),
        ("Blue", Colour::hex(0x4a94e0)),
        ("Purple", Colour::hex(0xa273d6)),
        ("Orange", Colour::hex(0xf4953f)),
        ("Pink", Colour::hex(0xf291c0)),
        ("Brown", Colour::hex(0xa87850)),
    ];

    /// With no colour of its own it takes the one that it is named after, or else the one for its place in the list.
    pub fn shown_colour(&self, index: usize) -> Colour {
        let named = Self::USUAL.iter().find(|(name, _)| name.eq_ignore_ascii_case(&self.name));
        self.colour.unwrap_or(named.unwrap_or(&Self::USUAL[index % Self::USUAL.len()]).1)
    }
}
