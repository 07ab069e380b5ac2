//! Rules that the designer has rewritten, as a design stores them.

use super::limits;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const MAX_RULES_CHARACTERS: usize = 50_000;

/// The rules in the designer's own words, which take the place of those that Gridsmith writes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Rewritten{D}")]
pub struct Rewritten<D> {
    /// A line to a paragraph. One that begins with `#` and a space is a heading.
    #[serde(deserialize_with = "limits::short::<_, MAX_RULES_CHARACTERS>")]
    #[schemars(length(max = MAX_RULES_CHARACTERS))]
    pub text: String,
    /// The design when the text was last known to be right, without its pictures and other contents.
    // Its sentences would not do, nor a hash of them: they change with the language and from release to release.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub written_for: Option<Arc<D>>,
}
