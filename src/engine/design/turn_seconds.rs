use crate::language::{Message, message};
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

impl TryFrom<u32> for TurnSeconds {
    type Error = Message;

    fn try_from(seconds: u32) -> Result<Self, Message> {
        let (least, most) = Self::RANGE.into_inner();
        Self::RANGE
            .contains(&seconds)
            .then_some(Self(seconds))
            .ok_or_else(|| message!("file-out-of-range", value = seconds, least, most))
    }
}
