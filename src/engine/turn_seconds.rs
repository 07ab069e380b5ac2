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
pub struct NoPace(u32);

impl TryFrom<u32> for TurnSeconds {
    type Error = NoPace;

    fn try_from(seconds: u32) -> Result<Self, NoPace> {
        if Self::RANGE.contains(&seconds) { Ok(Self(seconds)) } else { Err(NoPace(seconds)) }
    }
}

/// A design whose pace the designer can set.
pub trait HasPace {
    const USUAL_PACE: TurnSeconds;
    /// What the seconds are for.
    const TURN: &'static str = "turn";

    /// None for the usual one.
    fn own_pace(&self) -> Option<TurnSeconds>;

    fn own_pace_mut(&mut self) -> &mut Option<TurnSeconds>;

    fn pace(&self) -> u32 {
        self.own_pace().unwrap_or(Self::USUAL_PACE).0
    }

    /// The usual pace is not stored, so that such a design stays as earlier releases wrote it.
    fn set_pace(&mut self, seconds: u32) {
        *self.own_pace_mut() = Some(TurnSeconds(seconds)).filter(|&pace| pace != Self::USUAL_PACE);
    }
}
