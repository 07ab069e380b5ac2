use crate::{
    engine::{Colour, Photo},
    games::race::Cell,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A cell's own colour, and the photo that fills it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CellLook {
    pub cell: Cell,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Photo>,
}
