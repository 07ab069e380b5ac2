//! What a game supplies to Design mode.

use super::Document;
use crate::{
    engine::{Cells, Editable, Game, Photo, Pos, Refusal, playtest::Playtest},
    picture::{Drawn, Picture},
    ui::{
        command::{Availability, Command, Unavailable},
        context::Context,
        kit::{Icon, canvas::cell_of, icons},
    },
};
use egui::{Key, Pos2, Ui};
use std::sync::Arc;

pub type DesignOf<E> = <<E as Editor>::Game as Game>::Design;

#[derive(Clone, Copy)]
pub struct Tool<T> {
    /// `None` is the selection tool, which every game has.
    pub tool: Option<T>,
    pub name: &'static str,
    pub icon: Icon,
    pub key: Key,
    pub hint: &'static str,
    /// It needs two cells, so with the keyboard it takes Enter twice.
    pub drags: bool,
}

impl<T: Copy + PartialEq + 'static> Tool<T> {
    pub const fn click(tool: T, name: &'static str, icon: Icon, key: Key, hint: &'static str) -> Self {
        Self { tool: Some(tool), name, icon, key, hint, drags: false }
    }

    pub const fn drag(tool: T, name: &'static str, icon: Icon, key: Key, hint: &'static str) -> Self {
        Self { drags: true, ..Self::click(tool, name, icon, key, hint) }
    }

    pub const fn select(hint: &'static str) -> Self {
        Self { tool: None, name: "Select", icon: icons::ICON_ARROW_SELECTOR_TOOL, key: Key::V, hint, drags: true }
    }

    pub fn at<E: Editor<Tool = T>>(index: usize) -> Option<T> {
        E::TOOLS.get(index)?.tool
    }

    pub fn of<E: Editor<Tool = T>>(tool: Option<T>) -> Self {
        *E::TOOLS.iter().find(|info| info.tool == tool).unwrap_or(&E::TOOLS[0])
    }
}

/// The editor's state that is not part of the design, and so not of its history.
pub struct Desk<T> {
    pub tool: Option<T>,
    pub page: usize,
    pub selection: Cells,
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

/// What an editor's panels work on.
pub struct Edit<'a, E: Editor> {
    pub design: &'a mut DesignOf<E>,
    /// The checked design, unless it has errors.
    pub board: Option<&'a Arc<E::Game>>,
    pub revision: u64,
    pub desk: &'a mut Desk<E::Tool>,
    pub context: &'a mut Context,
}

impl<'a, E: Editor> Edit<'a, E> {
    pub fn new(document: &'a mut Document<E::Game>, desk: &'a mut Desk<E::Tool>, context: &'a mut Context) -> Self {
        let revision = document.revision();
        let (design, board) = document.parts();
        Self { design, board, revision, desk, context }
    }
}

/// A game's tools, panels and picture.
///
/// A gesture is a pure function of the design and the stroke. It is run on a copy whenever the stroke grows, which gives
/// the preview, and the copy is kept on release unless it was refused.
pub trait Editor: Default + Sized + 'static {
    type Game: Drawn + Playtest;
    type Tool: Copy + PartialEq + 'static;

    /// The selection tool comes first.
    const TOOLS: &'static [Tool<Self::Tool>];
    const HAS_HEAT_MAP: bool = true;

    /// Returns the cells to select afterwards.
    fn use_tool(
        &self,
        tool: Self::Tool,
        design: &mut DesignOf<Self>,
        page: usize,
        stroke: &Stroke,
    ) -> Result<Cells, Refusal>;

    /// The right button.
    fn erase(&self, _tool: Option<Self::Tool>, design: &mut DesignOf<Self>, page: usize, stroke: &Stroke) {
        design.erase(page, &stroke.trail.iter().copied().collect());
    }

    fn grab(&self, _design: &DesignOf<Self>, _point: Pos2) -> Grab {
        Grab::Nothing
    }

    fn drag_handle(&self, _design: &mut DesignOf<Self>, _stroke: &Stroke) -> Result<Cells, Refusal> {
        Ok(Cells::new())
    }

    /// Under the tools, on the left.
    fn palette_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>);

    /// On the right, while nothing is selected.
    fn settings_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>);

    fn selection_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>);

    /// Takes over the right panel while a task such as tuning is open, and tells whether it did.
    fn task_ui(&mut self, _ui: &mut Ui, _edit: &mut Edit<'_, Self>) -> bool {
        false
    }

    /// A design to show in place of the real one, which cannot be edited meanwhile.
    fn preview(&self) -> Option<&DesignOf<Self>> {
        None
    }

    fn picture(&self, design: &DesignOf<Self>, page: usize) -> Picture {
        Self::Game::draw(design, page)
    }

    /// Must change whenever `picture` or `preview` would, for the same design.
    fn look(&self) -> u64 {
        0
    }

    /// Draws handles and guides, between gestures.
    fn overlay(&mut self, picture: &mut Picture, edit: &Edit<'_, Self>, pointer: Option<Pos2>);

    /// What to do first, while the board is empty.
    fn first_step(design: &DesignOf<Self>, page: usize) -> Option<&'static str>;

    fn cell_name(_design: &DesignOf<Self>, pos: Pos) -> String {
        pos.to_string()
    }

    /// The page to turn to after an undo.
    fn changed_page(_before: &DesignOf<Self>, _after: &DesignOf<Self>) -> Option<usize> {
        None
    }

    /// Keeps the editor's own state in step with the design.
    fn update(&mut self, edit: &mut Edit<'_, Self>);

    fn can(&self, _command: Command, _board: Option<&Self::Game>, _page: usize) -> Availability {
        Err(Unavailable::Hidden)
    }

    fn run(&mut self, _command: Command, _edit: &mut Edit<'_, Self>) {}

    fn receive_photo(&mut self, _design: &mut DesignOf<Self>, _photo: Photo) {}
}
