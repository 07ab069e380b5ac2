//! A screen, and the parts that every game's has.

use super::{
    art::{Art, Bounds, Image, Point},
    button::{Button, Target, only_live},
};
use crate::engine::{Colour, Seat};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Default, Serialize, JsonSchema)]
pub struct Screen<Extras> {
    /// What this seat is asked to do, or else empty.
    pub prompt: String,
    /// The seat to act is answering another, whose turn it is.
    pub is_reply: bool,
    #[serde(serialize_with = "only_live")]
    pub buttons: Vec<Button>,
    pub targets: Vec<Target>,
    /// By seat. A phone gets them beside its screen, since a lobby has them too.
    #[serde(skip)]
    pub players: Vec<Row>,
    pub goal: String,
    /// "Round 3 of 10", in a game that ends on rounds.
    pub round: Option<String>,
    /// What `Place::remark` points to.
    pub remarks: Vec<String>,
    pub result: Option<Ending>,
    #[serde(flatten)]
    pub extras: Extras,
}

/// One player.
#[derive(Serialize, JsonSchema)]
pub struct Row {
    pub seat: Seat,
    pub name: String,
    /// Its label is the colour, or the suspect.
    pub pawn: Image,
    pub colour: Colour,
    /// "120 coins", "4 cards".
    pub standing: String,
    pub notes: Vec<String>,
    pub chips: Vec<Chip>,
    pub tokens: Vec<Tally>,
    pub is_out: bool,
}

/// How many there are of a token.
#[derive(Serialize, JsonSchema)]
pub struct Tally {
    #[serde(flatten)]
    pub image: Image,
    pub count: u32,
}

/// Tokens that change hands.
#[derive(Serialize, JsonSchema)]
pub struct Flight {
    pub art: Art,
    pub count: u32,
    pub from: Perch,
    pub to: Perch,
}

/// Where a flight begins or ends.
#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Perch {
    Board(Point),
    /// Where a player's tokens are listed, or with none the table's.
    Holder(Option<Seat>),
}

/// A thing that stands on the board, and may move.
#[derive(Serialize, JsonSchema)]
pub struct Piece {
    pub id: String,
    #[serde(flatten)]
    pub image: Image,
    #[serde(rename = "box")]
    pub bounds: Bounds,
    /// Whose pawn it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// How many it stands for, as the top of a stack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
}

impl Piece {
    pub fn new(id: String, image: Image, bounds: Bounds) -> Self {
        Self { id, image, bounds, seat: None, count: None }
    }
}

/// The `id` of a player's piece. Where they have several, it is the first part of each one's.
pub fn piece_of(seat: Seat) -> String {
    format!("seat-{seat}")
}

/// A thing that a player holds, and what they can do with it.
#[derive(Serialize, JsonSchema)]
pub struct Chip {
    pub label: String,
    pub colour: Colour,
    pub note: String,
    #[serde(serialize_with = "only_live")]
    pub buttons: Vec<Button>,
}

/// What a cell or a room says. It stays the same for a whole game, so a phone fetches it once.
#[derive(Serialize, JsonSchema)]
pub struct Place {
    pub title: String,
    #[serde(rename = "box")]
    pub bounds: Bounds,
    pub lines: Vec<String>,
    /// Nothing happens here, so a list of places leaves it out.
    pub is_plain: bool,
    /// A last line that changes as the game goes on, by its place in `Screen::remarks`.
    pub remark: Option<usize>,
}

#[derive(Serialize, JsonSchema)]
pub struct Ending {
    pub title: String,
    pub note: String,
    pub winners: Vec<Seat>,
    pub cards: Vec<Image>,
    /// The best first, each with what they ended with.
    pub standings: Vec<(Seat, String)>,
}

/// How a finished game went. Its points lie in the unit square.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Chart {
    pub title: String,
    pub story: Option<String>,
    /// By seat.
    pub lines: Vec<Vec<Point>>,
    pub turning_point: Option<Point>,
}
