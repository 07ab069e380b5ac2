//! The fields with which every design file opens.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum DesignFormat {
    #[default]
    #[serde(rename = "gridsmith-design")]
    Design,
}

/// The version of a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "u64", into = "u64")]
#[schemars(extend("const" = 1))]
pub struct Version;

impl From<Version> for u64 {
    fn from(_: Version) -> Self {
        1
    }
}

impl TryFrom<u64> for Version {
    type Error = String;

    fn try_from(number: u64) -> Result<Self, String> {
        match number {
            1 => Ok(Self),
            0 => Err("there is no version 0".into()),
            _ => {
                Err(format!("version {number} is from a newer Gridsmith, and this one reads version 1; please update"))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Race,
    Pairs,
    Mystery,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Race, Self::Pairs, Self::Mystery];

    pub fn name(self) -> &'static str {
        match self {
            Self::Race => "Race",
            Self::Pairs => "Pairs",
            Self::Mystery => "Mystery",
        }
    }

    pub fn blurb(self) -> &'static str {
        match self {
            Self::Race => "Snakes and ladders, with coins, cards and cities",
            Self::Pairs => "Clear the board by joining matching tiles",
            Self::Mystery => "Who did it, with what, and where?",
        }
    }
}
