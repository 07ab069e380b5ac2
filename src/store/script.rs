use crate::engine::limits;
use serde::{Deserialize, Serialize};

/// A game's actions as text, outcomes included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Script(#[serde(deserialize_with = "limits::list::<_, _, 1_000_000>")] pub Vec<String>);
