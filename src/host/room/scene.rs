//! A screen as a phone gets it: with the board, its pieces and their motion, which the window draws for itself.

use crate::{
    engine::{Pos, Seat, Size},
    picture::die,
    screen::{Art, Flight, Image, Piece, Point, Screen, rounded, sound::Effect},
};
use emath::Pos2;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Screen")]
pub struct Scene<Extras, Scenery> {
    #[serde(flatten)]
    pub screen: Screen<Extras>,
    pub board: Piece,
    /// The lowest first, where they are once all has been shown.
    pub pieces: Vec<Piece>,
    /// The last throw.
    pub dice: Vec<Die>,
    /// The latest of what has happened, the oldest first.
    pub moments: Vec<Moment>,
    /// How many events there have been. It falls with an undo.
    pub events: usize,
    pub grid: Option<Grid>,
    #[serde(flatten)]
    pub scenery: Scenery,
}

/// For a board whose cells go by a letter and a number.
#[derive(Serialize, JsonSchema)]
pub struct Grid {
    width: f64,
    columns: Vec<String>,
    rows: usize,
}

impl Grid {
    /// `width` is that of a cell.
    pub fn new(size: Size, width: f32) -> Self {
        let columns = size.cells().take(size.columns).map(Pos::column_letters).collect();
        Self { width: rounded(width), columns, rows: size.rows }
    }
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Die {
    face: u8,
    pips: Vec<Point>,
}

impl Die {
    pub fn new(face: u8) -> Self {
        Self { face, pips: die::pips(face.into()).into_iter().map(|pip| Point(pip.to_pos2())).collect() }
    }
}

/// One thing that happened, to be shown for `seconds` at the usual speed. The screen is already of what came after.
#[derive(Default, Serialize, JsonSchema)]
pub struct Moment {
    /// Among all events.
    pub index: usize,
    pub seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// It is for this seat to read, and stays until it is put away.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub keep: bool,
    /// On a shared screen, the seat that alone may see the whole of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret_of: Option<Seat>,
    /// Only on a shared screen. Thirty phones would make a din.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sound: Option<Effect>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<Die>,
    /// Turned up, in front of the board.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<Image>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub motion: Option<Motion>,
    /// What floats up from a piece, by its `id`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub coins: Vec<(String, i64)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flight: Option<Flight>,
    /// What it adds to the count of a token: the holder, or none for the table, the token's picture, and the change.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub counts: Vec<(Option<Seat>, Art, i64)>,
    /// The pieces that it takes away or changes, as they were until it began.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub before: Vec<Piece>,
    /// By `id`, the pieces that are there only once it is over.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub added: Vec<String>,
    /// The verdict on an answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Motion {
    piece: String,
    /// The piece's centre, at even times.
    path: Vec<Point>,
}

impl Motion {
    /// `place` gives where the piece is, with its progress from 0 to 1.
    pub fn sampled(piece: String, samples: usize, place: impl Fn(f32) -> Pos2) -> Self {
        Self { piece, path: (0..=samples).map(|sample| Point(place(sample as f32 / samples as f32))).collect() }
    }
}

/// In milliseconds. It travels in the header `Gridsmith-Clock`, or a view would never be the same twice.
#[derive(Serialize, JsonSchema)]
pub struct Clock {
    pub running: bool,
    pub spent: Option<u64>,
    pub left: Option<u64>,
}
