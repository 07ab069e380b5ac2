//! The painting tools of the games whose boards are painted.

use super::{Stroke, Tool};
use crate::{
    engine::{Area, Grid, Pos},
    ui::kit::icons,
};
use egui::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Freehand,
    Rectangle,
    Fill,
}

impl Brush {
    pub const fn tool<T: Copy + PartialEq + 'static>(self, tool: T) -> Tool<T> {
        match self {
            Self::Freehand => {
                Tool::click(tool, "Brush", icons::ICON_BRUSH, Key::B, "Drag to paint. The right button erases.")
            }
            Self::Rectangle => Tool::drag(
                tool,
                "Rectangle",
                icons::ICON_RECTANGLE,
                Key::R,
                "Drag from corner to corner. The right button erases.",
            ),
            Self::Fill => Tool::click(
                tool,
                "Fill",
                icons::ICON_FORMAT_COLOR_FILL,
                Key::G,
                "Click to fill an area of like cells. The right button erases.",
            ),
        }
    }

    pub fn cells(self, layout: &Grid<char>, stroke: &Stroke) -> Vec<Pos> {
        match self {
            Self::Freehand => stroke.trail.clone(),
            Self::Rectangle => Area::between(stroke.from(), stroke.to()).cells().collect(),
            Self::Fill => layout.flood(stroke.to()),
        }
    }
}
