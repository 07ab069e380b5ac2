//! The sets of furniture that a room can have.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Each is named for the room that it suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Furniture {
    Library,
    Hall,
    Lounge,
    Study,
    Games,
    Garden,
    Dining,
    Kitchen,
    Music,
    Workshop,
    Bedroom,
    Bathroom,
    Laboratory,
    Reactor,
    Controls,
    Hangar,
    Store,
    Garage,
    Classroom,
    Gym,
    Theatre,
    Canteen,
    Art,
    Playground,
    Bare,
}
