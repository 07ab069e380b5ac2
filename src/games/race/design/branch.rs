//! A further path beside the main track.

use crate::{
    engine::Seat,
    games::race::{Cell, Condition, Path},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Its cells are numbered on from the main track and the branches before it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Branch {
    /// With none, it is a way in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Cell>,
    #[serde(skip_serializing_if = "Path::is_empty")]
    pub path: Path,
    /// With none, its last cell is a finish.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Cell>,
    /// Its gate.
    #[serde(skip_serializing_if = "Condition::is_empty")]
    pub when: Condition,
    /// It is this seat's lane: they must take it if it is open, and nobody else may.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<std::num::NonZeroU8>")]
    pub seat: Option<Seat>,
}
