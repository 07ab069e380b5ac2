//! Tools, and the strokes that are made with them.

use crate::{
    engine::{Cells, Pos},
    language::{Message, message},
    ui::kit::{Icon, canvas::cell_of, icons},
};
use egui::{Key, Pos2};

type Wording = fn() -> Message;

#[derive(Clone, Copy)]
pub struct Tool<T> {
    /// `None` is the selection tool, which every game has.
    pub tool: Option<T>,
    pub name: Wording,
    pub icon: Icon,
    pub key: Key,
    pub hint: Wording,
    /// It needs two cells, so with the keyboard it takes Enter twice.
    pub drags: bool,
}

impl<T: Copy + PartialEq + 'static> Tool<T> {
    pub const fn click(tool: T, name: Wording, icon: Icon, key: Key, hint: Wording) -> Self {
        Self { tool: Some(tool), name, icon, key, hint, drags: false }
    }

    pub const fn drag(tool: T, name: Wording, icon: Icon, key: Key, hint: Wording) -> Self {
        Self { drags: true, ..Self::click(tool, name, icon, key, hint) }
    }

    pub const fn select(hint: Wording) -> Self {
        Self {
            tool: None,
            name: || message!("editor-tool-select"),
            icon: icons::ICON_ARROW_SELECTOR_TOOL,
            key: Key::V,
            hint,
            drags: true,
        }
    }

    pub fn at(tools: &[Self], index: usize) -> Option<T> {
        tools.get(index)?.tool
    }

    pub fn of(tools: &[Self], tool: Option<T>) -> Self {
        *tools.iter().find(|info| info.tool == tool).unwrap_or(&tools[0])
    }
}

/// A press and the drag after it.
#[derive(Clone)]
pub struct Stroke {
    /// The exact point of the press.
    pub start: Pos2,
    /// Every cell passed, with no gaps.
    pub trail: Vec<Pos>,
}

impl Stroke {
    pub fn from(&self) -> Pos {
        self.trail.first().copied().unwrap_or(cell_of(self.start))
    }

    pub fn to(&self) -> Pos {
        self.trail.last().copied().unwrap_or(cell_of(self.start))
    }
}

/// What a press with the selection tool lands on.
pub enum Grab {
    Nothing,
    /// Something that is selected as these cells and moves with them.
    Object(Cells),
    /// A part that moves by itself, in `drag_handle`. A click selects these cells.
    Handle(Cells),
}
