use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A typeface for titles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Lettering {
    /// That of all other text.
    #[default]
    Plain,
    Playful,
    Gothic,
    Future,
    Serif,
}

impl Lettering {
    pub const ALL: [Self; 5] = [Self::Plain, Self::Playful, Self::Gothic, Self::Future, Self::Serif];
}
