//! The painting tools of the games whose boards are painted.

use crate::{
    engine::{Area, Grid, Pos},
    language::message,
    ui::{
        design::{Stroke, Tool},
        kit::icons,
    },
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
            Self::Freehand => Tool::click(
                tool,
                || message!("editor-tool-brush"),
                icons::ICON_BRUSH,
                Key::B,
                || message!("editor-hint-brush"),
            ),
            Self::Rectangle => Tool::drag(
                tool,
                || message!("editor-tool-rectangle"),
                icons::ICON_RECTANGLE,
                Key::R,
                || message!("editor-hint-rectangle"),
            ),
            Self::Fill => Tool::click(
                tool,
                || message!("editor-tool-fill"),
                icons::ICON_FORMAT_COLOR_FILL,
                Key::G,
                || message!("editor-hint-fill"),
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
