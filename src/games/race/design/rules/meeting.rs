//! The rules for pawns that come to one cell.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What happens when the player on turn stops on another's cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Meeting {
    #[default]
    Share,
    Bump,
    Swap,
    Back,
    /// A counted move cannot end there.
    Block,
}

/// What a player's pawns are to each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum OwnMeeting {
    #[default]
    Share,
    /// A counted move cannot end on another of them.
    Block,
    /// Two on one cell stop rivals from passing, and from stopping there.
    Wall,
}
