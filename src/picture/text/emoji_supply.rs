//! The emoji that an exported page carries for its player, which has none built in.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Supplied {
    pub emoji: String,
    pub svg: String,
    /// Finding it out takes a renderer, which the player lacks.
    pub is_pale: bool,
}
