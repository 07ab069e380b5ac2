//! Where a cell lies when the track keeps to no grid, as on a drawing.
//!
//! The cell still has its place in `path`, by which the editor knows it.

use crate::{games::race::Cell, language::message};
use emath::{Pos2, Rect, Vec2, pos2};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// In cells of the grid.
pub const SPACE_SIZES: RangeInclusive<f32> = 0.4..=4.0;

/// A square. Lengths are in cells of the grid, from its top left corner to the square's middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Space {
    /// 0 is where pawns wait off the board.
    pub cell: Cell,
    x: Length,
    y: Length,
    size: Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "f64", into = "f64")]
#[schemars(inline)]
struct Length {
    hundredths: u16,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", message!("file-out-of-range", value = self.0.to_string(), least = 0, most = 100))]
struct OutOfRange(f64);

impl TryFrom<f64> for Length {
    type Error = OutOfRange;

    fn try_from(cells: f64) -> Result<Self, OutOfRange> {
        (0.0..=100.0).contains(&cells).then(|| Self::new(cells as f32)).ok_or(OutOfRange(cells))
    }
}

impl From<Length> for f64 {
    fn from(length: Length) -> Self {
        Self::from(length.hundredths) / 100.0
    }
}

impl Length {
    fn new(cells: f32) -> Self {
        Self { hundredths: (cells * 100.0).round() as u16 }
    }

    fn cells(self) -> f32 {
        f32::from(self.hundredths) / 100.0
    }
}

impl Space {
    pub fn new(cell: Cell, centre: Pos2, size: f32) -> Self {
        let size = Length::new(size.clamp(*SPACE_SIZES.start(), *SPACE_SIZES.end()));
        Self { cell, x: Length::new(centre.x), y: Length::new(centre.y), size }
    }

    pub fn rect(self) -> Rect {
        let size = self.size.cells().clamp(*SPACE_SIZES.start(), *SPACE_SIZES.end());
        Rect::from_center_size(pos2(self.x.cells(), self.y.cells()), Vec2::splat(size))
    }

    pub fn of_cell(self, cell: Cell) -> Self {
        Self { cell, ..self }
    }
}
