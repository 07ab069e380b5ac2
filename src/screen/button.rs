//! What a seat can press.

use super::art::{Art, Bounds};
use crate::{
    engine::{Illegal, Pos},
    picture::cell_rect,
};
use emath::Rect;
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
    pub note: &'static str,
    /// On the button that sends it.
    pub verb: &'static str,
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

/// Cells that light up, and do what a button does.
#[derive(Serialize, JsonSchema)]
pub struct Target {
    #[serde(flatten)]
    pub button: Button,
    /// In the order of reading.
    #[serde(rename = "boxes", serialize_with = "runs_of_cells")]
    #[schemars(with = "Vec<Bounds>")]
    pub cells: Vec<Pos>,
    /// One of many, which has a dot on the board and no button of its own.
    pub dot: bool,
}

fn runs_of_cells<S: Serializer>(cells: &[Pos], serializer: S) -> Result<S::Ok, S::Error> {
    let runs = cells.chunk_by(|one, next| (one.row, one.column + 1) == (next.row, next.column));
    serializer.collect_seq(runs.filter_map(|run| run.iter().copied().map(cell_rect).reduce(Rect::union)).map(Bounds))
}
