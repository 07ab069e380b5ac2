//! The fields with which every design file opens.

use crate::engine::{Migration, StoredFormat, Version};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum DesignFormat {
    #[default]
    #[serde(rename = "gridsmith-design")]
    Design,
}

impl StoredFormat for DesignFormat {
    const MIGRATIONS: &'static [Option<Migration>] = &[None];
}

/// A design's `version` field. A design is written in the first version that can hold it, whichever it was read from,
/// so that earlier releases open it. This writes 1, and a game that needs more replaces it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(from = "Version<DesignFormat>")]
#[schemars(with = "Version<DesignFormat>")]
pub struct DesignVersion;

impl From<Version<DesignFormat>> for DesignVersion {
    fn from(_: Version<DesignFormat>) -> Self {
        Self
    }
}

impl Serialize for DesignVersion {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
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

    pub fn emoji(self) -> &'static str {
        match self {
            Self::Race => "🎲",
            Self::Pairs => "🦋",
            Self::Mystery => "🔍",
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
