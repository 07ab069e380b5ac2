//! All that the page shows, in terms that need no rules. `page/types.js` describes each field.

use crate::{
    engine::{Colour, Pos, RuleSection, Seat, Size},
    games::mystery::Mark,
};
use emath::{Pos2, Rect};
use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, Copy)]
pub struct Point(pub Pos2);

#[derive(Clone, Copy)]
pub struct Bounds(pub Rect);

/// The box that a small picture is drawn in.
pub const UNIT: Rect = Rect { min: Pos2::ZERO, max: Pos2::new(1.0, 1.0) };

impl Bounds {
    pub fn square(centre: Pos2, side: f32) -> Self {
        Self(Rect::from_center_size(centre, emath::Vec2::splat(side)))
    }
}

/// More digits would only make a view longer.
pub fn rounded(value: f32) -> f64 {
    (f64::from(value) * 100.0).round() / 100.0
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.0.x, self.0.y].map(rounded).serialize(serializer)
    }
}

impl Serialize for Bounds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.0.left(), self.0.top(), self.0.width(), self.0.height()].map(rounded).serialize(serializer)
    }
}

#[derive(Clone, Serialize)]
pub struct Image {
    pub art: String,
    pub label: String,
}

/// What a seat may ask for besides an action.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Wish {
    ShowAnswer,
    Tick { card: u8, on: bool },
    Hint,
    Undo,
    Restart,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Sends {
    Action(String),
    Wish(Wish),
}

#[derive(Serialize)]
pub struct Button {
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub art: Option<String>,
    /// `art` is a whole card, with its name on it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub card: bool,
    pub primary: bool,
    #[serde(flatten)]
    pub sends: Sends,
}

impl Button {
    pub fn new(label: impl Into<String>, sends: Sends, primary: bool) -> Self {
        Self { label: label.into(), note: None, art: None, card: false, primary, sends }
    }
}

/// A game's part of a row in the list of players.
#[derive(Serialize)]
pub struct Portrait {
    pub pawn: Image,
    pub piece: String,
    pub standing: String,
    pub notes: Vec<String>,
}

#[derive(Serialize)]
pub struct Screen {
    pub board: Backdrop,
    pub pieces: Vec<Piece>,
    pub targets: Vec<Target>,
    pub is_reply: bool,
    pub prompt: String,
    pub buttons: Vec<Button>,
    pub deals: Vec<Deals>,
    pub goal: String,
    pub dice: Vec<u8>,
    pub moments: Vec<Moment>,
    pub events: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<Question>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tiles: Option<Tiles>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detective: Option<Detective>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Ending>,
}

#[derive(Serialize)]
pub struct Backdrop {
    pub art: String,
    #[serde(rename = "box")]
    pub bounds: Bounds,
}

/// For a board whose cells go by a letter and a number.
#[derive(Serialize)]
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

#[derive(Serialize)]
pub struct Piece {
    pub id: String,
    #[serde(flatten)]
    pub image: Image,
    #[serde(rename = "box")]
    pub bounds: Bounds,
}

#[derive(Serialize)]
pub struct Target {
    pub label: String,
    pub boxes: Vec<Bounds>,
    pub action: String,
}

#[derive(Serialize)]
pub struct Deals {
    pub title: String,
    pub buttons: Vec<Button>,
}

#[derive(Default, Serialize)]
pub struct Moment {
    pub index: usize,
    pub seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub keep: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<Image>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub motion: Option<Motion>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub coins: Vec<Payment>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tiles: Vec<ShownTile>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub missed: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub route: Vec<Point>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub slid: Vec<[i32; 4]>,
}

#[derive(Serialize)]
pub struct Motion {
    piece: String,
    path: Vec<Point>,
}

impl Motion {
    /// `place` gives where the piece is, with its progress from 0 to 1.
    pub fn sampled(piece: String, samples: usize, place: impl Fn(f32) -> Pos2) -> Self {
        Self { piece, path: (0..=samples).map(|sample| Point(place(sample as f32 / samples as f32))).collect() }
    }
}

#[derive(Serialize)]
pub struct Payment {
    pub piece: String,
    pub amount: i64,
}

#[derive(Serialize)]
pub struct ShownTile {
    pub row: i32,
    pub column: i32,
    pub face: Image,
}

#[derive(Serialize)]
pub struct Question {
    pub text: String,
    pub topic: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Image>,
    pub answers: Vec<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
}

#[derive(Serialize)]
pub struct Answer {
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
}

#[derive(Serialize)]
pub struct Tiles {
    pub faces: Vec<Image>,
    pub rows: Vec<Vec<Option<usize>>>,
    pub verb: Option<&'static str>,
    pub marked: Vec<String>,
    pub turned: Option<String>,
    pub figures: Vec<String>,
}

#[derive(Serialize)]
pub struct Detective {
    pub hand: Vec<Image>,
    pub holders: Vec<Image>,
    pub sheet: Vec<SheetSection>,
    pub theories: Vec<Theory>,
}

#[derive(Serialize)]
pub struct SheetSection {
    pub heading: String,
    pub cards: Vec<SheetCard>,
}

#[derive(Serialize)]
pub struct SheetCard {
    pub card: Image,
    pub icon: String,
    pub seen: bool,
    pub ticked: bool,
    pub number: u8,
    pub marks: Vec<Option<Mark>>,
}

#[derive(Serialize)]
pub struct Theory {
    pub label: &'static str,
    pub note: String,
    pub links: Vec<&'static str>,
    pub primary: bool,
}

#[derive(Serialize)]
pub struct Odds {
    pub note: String,
    pub shares: Vec<Vec<f64>>,
}

#[derive(Serialize)]
pub struct Ending {
    pub title: String,
    pub note: String,
    pub cards: Vec<Image>,
    pub standings: Vec<Standing>,
}

#[derive(Serialize)]
pub struct Standing {
    pub seat: Seat,
    pub text: String,
}

/// How a finished game went.
#[derive(Serialize)]
pub struct Chart {
    pub title: &'static str,
    pub story: Option<String>,
    pub lines: Vec<ChartLine>,
    pub turning_point: Option<Point>,
}

#[derive(Serialize)]
pub struct ChartLine {
    pub colour: Colour,
    pub points: Vec<Point>,
}

#[derive(Serialize)]
pub struct Guide {
    pub story: Vec<String>,
    pub rules: Vec<RuleSection>,
    pub places: Vec<Place>,
}

#[derive(Serialize)]
pub struct Place {
    pub title: String,
    #[serde(rename = "box")]
    pub bounds: Bounds,
    pub lines: Vec<String>,
}

#[derive(Serialize)]
pub struct Clock {
    pub running: bool,
    pub spent: Option<u64>,
    pub left: Option<u64>,
}
