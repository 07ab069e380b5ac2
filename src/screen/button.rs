//! What a seat can press.

use super::art::{Art, Bounds, Point};
use crate::{
    engine::{Illegal, Pos},
    picture::cell_rect,
};
use emath::{Pos2, Rect};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

/// What a seat may ask for besides an action.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Wish {
    ShowAnswer,
    Tick { card: u8, on: bool },
    Hint,
    Undo,
    Restart,
}

#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Sends {
    Action(String),
    Wish(Wish),
    Form(Form),
}

/// An action that has to be put together: each link is followed by a card that the player picks, as a JSON string.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Form {
    pub title: String,
    pub note: String,
    /// On the button that sends it.
    pub verb: String,
    pub links: Vec<&'static str>,
    /// It cannot be taken back, so the player is asked twice.
    pub is_final: bool,
}

impl Form {
    pub fn action<'a>(&self, picks: impl Iterator<Item = &'a str>) -> String {
        self.links.iter().zip(picks).map(|(link, pick)| format!("{link}{}", serde_json::Value::from(pick))).collect()
    }
}

/// By this a client gives a button its icon and its key.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Roll,
    Draw,
    Suggest,
    Accuse,
    EndTurn,
    Door,
    Passage,
    Hint,
    Shuffle,
    Undo,
    Restart,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Button {
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub art: Option<Art>,
    /// `art` is a whole card, with its name on it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub card: bool,
    pub primary: bool,
    /// Why it cannot be used now. The window greys such a button, and a phone, which has no room, is not sent it.
    #[serde(skip)]
    pub refusal: Option<Illegal>,
    #[serde(flatten)]
    pub sends: Sends,
}

impl Button {
    pub fn new(label: impl Into<String>, sends: Sends, refusal: Option<Illegal>) -> Self {
        Self { label: label.into(), note: None, role: None, art: None, card: false, primary: false, refusal, sends }
    }

    pub fn role(self, role: Role) -> Self {
        Self { role: Some(role), ..self }
    }

    pub fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    pub fn is_live(&self) -> bool {
        self.refusal.is_none()
    }
}

pub(super) fn only_live<S: Serializer>(buttons: &[Button], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(buttons.iter().filter(|button| button.is_live()))
}

/// Places that light up, and do what a button does.
#[derive(Serialize, JsonSchema)]
pub struct Target {
    #[serde(flatten)]
    pub button: Button,
    pub boxes: Vec<Bounds>,
    /// The same as cells, if it was made of those.
    #[serde(skip)]
    pub cells: Vec<Pos>,
    /// One of many, which has a dot on the board and no button of its own.
    pub dot: bool,
    /// It is a move. Its boxes are where it ends and where it begins, and it is listed with its key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub way: Option<Way>,
}

/// What a move would do on the board.
#[derive(Serialize, JsonSchema)]
pub struct Way {
    /// A letter or a number, which makes the move when it is typed.
    pub key: String,
    pub key_at: Point,
    pub steps: Vec<Point>,
    /// From where each pawn would then be carried, and to where: by a ladder, a card or a capture.
    pub leaps: Vec<[Point; 2]>,
}

impl Target {
    pub fn new(button: Button, boxes: Vec<Bounds>) -> Self {
        Self { button, boxes, cells: Vec::new(), dot: false, way: None }
    }

    /// The cells are in the order of reading.
    pub fn on_cells(button: Button, cells: Vec<Pos>, dot: bool) -> Self {
        let runs = cells.chunk_by(|one, next| (one.row, one.column + 1) == (next.row, next.column));
        let boxes = runs.filter_map(|run| run.iter().copied().map(cell_rect).reduce(Rect::union)).map(Bounds).collect();
        Self { cells, dot, ..Self::new(button, boxes) }
    }

    pub fn contains(&self, point: Pos2) -> bool {
        self.boxes.iter().any(|bounds| bounds.0.contains(point))
    }
}
