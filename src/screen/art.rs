//! Pictures, and places on the board. A cell is one unit high, and y runs down.

use crate::picture::Picture;
use emath::{Pos2, Rect};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use std::sync::Arc;

/// The box that a small picture is drawn in.
pub const UNIT: Rect = Rect { min: Pos2::ZERO, max: Pos2::new(1.0, 1.0) };
/// Of a pawn in that box, which leaves room for its shadow.
pub const PAWN_RADIUS: f32 = 0.4;

#[derive(Clone, Copy, JsonSchema)]
pub struct Point(#[schemars(with = "[f64; 2]")] pub Pos2);

/// Sent as its left, top, width and height.
#[derive(Clone, Copy, JsonSchema)]
#[schemars(rename = "Box")]
pub struct Bounds(#[schemars(with = "[f64; 4]")] pub Rect);

impl Bounds {
    pub fn square(centre: Pos2, side: f32) -> Self {
        Self(Rect::from_center_size(centre, emath::Vec2::splat(side)))
    }
}

/// More digits would only make a view longer.
pub fn rounded(value: f32) -> f64 {
    (f64::from(value) * 100.0).round() / 100.0
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.0.x, self.0.y].map(rounded).serialize(serializer)
    }
}

impl Serialize for Bounds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.0.left(), self.0.top(), self.0.width(), self.0.height()].map(rounded).serialize(serializer)
    }
}

/// A picture that is drawn only when it is wanted. A phone is sent its name, which in one game stands for one picture.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Art {
    pub name: String,
    #[serde(skip)]
    pub bounds: Rect,
    #[serde(skip)]
    pub draw: Arc<dyn Fn(&mut Picture) + Send + Sync>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Image {
    pub art: Art,
    pub label: String,
}
