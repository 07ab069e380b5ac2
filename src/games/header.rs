//! The fields with which every design file opens.

use crate::{
    engine::{Migration, NO_CHANGE, StoredFormat, with_part_replaced},
    language::{Message, message},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum DesignFormat {
    #[default]
    #[serde(rename = "gridsmith-design")]
    Design,
}

impl StoredFormat for DesignFormat {
    const MIGRATIONS: &'static [Migration] = &[NO_CHANGE, start_a_loop_on_the_board];
}

/// Version 2 ignores `off_board` on a loop.
fn start_a_loop_on_the_board(text: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Race<'a> {
        #[serde(borrow)]
        rules: Rules<'a>,
    }
    #[derive(Deserialize)]
    struct Rules<'a> {
        r#loop: bool,
        #[serde(borrow)]
        start: &'a RawValue,
    }
    let Rules { r#loop, start } = serde_json::from_str::<Race>(text).ok()?.rules;
    (r#loop && serde_json::from_str::<String>(start.get()).ok()? == "off_board")
        .then(|| with_part_replaced(text, start, r#""first_cell""#))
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

    /// As files write it. Messages choose their words by it.
    pub fn key(self) -> &'static str {
        ["race", "pairs", "mystery"][self as usize]
    }

    pub fn label(self) -> Message {
        message!("kind-name", kind = self.key())
    }

    pub fn emoji(self) -> &'static str {
        match self {
            Self::Race => "🎲",
            Self::Pairs => "🦋",
            Self::Mystery => "🔍",
        }
    }

    pub fn blurb(self) -> Message {
        message!("kind-blurb", kind = self.key())
    }
}
