use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// How long a turn is taken to last, wherever a game's length is given in minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "u32")]
#[schemars(description = "The seconds that a turn is taken to last.", extend("minimum" = 1, "maximum" = 600))]
pub struct TurnSeconds(pub u32);

impl TurnSeconds {
    pub const RANGE: RangeInclusive<u32> = 1..=600;
}

#[derive(Debug, thiserror::Error)]
#[error("a turn can take from 1 to 600 seconds, not {0}")]
pub struct TurnSecondsOutOfRange(u32);

impl TryFrom<u32> for TurnSeconds {
    type Error = TurnSecondsOutOfRange;

    fn try_from(seconds: u32) -> Result<Self, TurnSecondsOutOfRange> {
        if Self::RANGE.contains(&seconds) { Ok(Self(seconds)) } else { Err(TurnSecondsOutOfRange(seconds)) }
    }
}
