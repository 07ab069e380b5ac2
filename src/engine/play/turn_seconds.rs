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

/// A design in which the designer can say how long a turn takes.
pub trait HasTurnSeconds {
    const USUAL_TURN_SECONDS: TurnSeconds;
    /// What the seconds are for.
    const TURN: &'static str = "turn";

    /// None for the usual one.
    fn own_turn_seconds(&self) -> Option<TurnSeconds>;

    fn own_turn_seconds_mut(&mut self) -> &mut Option<TurnSeconds>;

    fn turn_seconds(&self) -> u32 {
        self.own_turn_seconds().unwrap_or(Self::USUAL_TURN_SECONDS).0
    }

    /// The usual time is not stored.
    fn set_turn_seconds(&mut self, seconds: u32) {
        *self.own_turn_seconds_mut() = Some(TurnSeconds(seconds)).filter(|&own| own != Self::USUAL_TURN_SECONDS);
    }
}
