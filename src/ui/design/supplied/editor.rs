//! What a game supplies to Design mode, in traits that are split by who calls them.

use crate::{
    engine::{Cells, Designed, Editable, Photo, Pos, Refusal, insight::Insight},
    host::Hosted,
    language::Message,
    picture::{Drawn, Picture},
    ui::{
        command::{Availability, Command, Unavailable},
        context::Context,
        design::{Document, Grab, Stroke, Tool},
        kit::theme,
    },
};
use egui::{Pos2, Ui};
use std::sync::Arc;

pub type DesignOf<E> = <<E as Editor>::Game as Designed>::Design;

/// The editor's state that is not part of the design, and so not of its history.
pub struct EditState<T> {
    pub tool: Option<T>,
    pub page: usize,
    pub selection: Cells,
    /// What is selected in place of cells.
    pub loose: Option<usize>,
    /// Counts the presses on the board, each of which takes the focus.
    pub presses: u64,
}

impl<T> EditState<T> {
    pub fn has_selection(&self) -> bool {
        !self.selection.is_empty() || self.loose.is_some()
    }

    pub fn deselect(&mut self) {
        (self.selection, self.loose) = (Cells::new(), None);
    }
}

/// What an editor's panels work on.
pub struct Edit<'a, E: Editor> {
    pub design: &'a mut DesignOf<E>,
    /// The checked design, unless it has errors.
    pub board: Option<&'a Arc<E::Game>>,
    pub revision: u64,
    pub state: &'a mut EditState<E::Tool>,
    pub context: &'a mut Context,
}

impl<'a, E: Editor> Edit<'a, E> {
    pub fn new(
        document: &'a mut Document<E::Game>,
        state: &'a mut EditState<E::Tool>,
        context: &'a mut Context,
    ) -> Self {
        let revision = document.revision();
        let (design, board) = document.parts();
        Self { design, board, revision, state, context }
    }
}

/// For Design mode itself: a game's tools and commands.
pub trait Editor: Default + Sized + 'static {
    type Game: Hosted + Insight;
    type Tool: Copy + PartialEq + 'static;

    /// The selection tool comes first.
    const TOOLS: &'static [Tool<Self::Tool>];
    const HAS_HEAT_MAP: bool = true;
    /// Whether the playtest weighs the objects on its board.
    const HAS_WEIGHTS: bool = false;

    /// Whether a tool has any use in the open design.
    fn offers(&self, _tool: Self::Tool) -> bool {
        true
    }

    /// Whether a tool waits under "More tools", since the design has nothing of it yet.
    fn folds_away(_design: &DesignOf<Self>, _tool: Self::Tool) -> bool {
        false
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

    /// A tool's name and its hint, in the design's own words.
    fn reword(_design: &DesignOf<Self>, tool: &Tool<Self::Tool>) -> [Message; 2] {
        [(tool.name)(), (tool.hint)()]
    }
}

/// For the pointer and the keyboard.
///
/// A gesture is a pure function of the design and the stroke. It is run on a copy whenever the stroke grows, which gives
/// the preview, and the copy is kept on release unless it was refused.
pub trait Gestures: Editor {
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
}

/// For the panels round the board.
pub trait Panels: Editor {
    /// Offered at the top of the Playtest panel.
    const PLAYTEST_COMMANDS: &'static [Command] = &[];

    /// Under the tools, on the left.
    fn palette_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>);

    /// On the right, while nothing is selected.
    fn settings_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>);

    fn selection_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>);

    /// Takes over the right panel while a task such as tuning is open, and tells whether it did.
    fn task_ui(&mut self, _ui: &mut Ui, _edit: &mut Edit<'_, Self>) -> bool {
        false
    }

    /// Gives the right panel back.
    fn close_task(&mut self) {}

    fn right_width(&self, _window_width: f32) -> f32 {
        theme::RIGHT_PANEL_WIDTH
    }

    fn cell_label(_design: &DesignOf<Self>, pos: Pos) -> Message {
        Message::verbatim(pos.to_string())
    }
}

/// For the board's view.
pub trait Drawing: Editor {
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

    /// What the editor is waiting for on the board.
    fn prompt(&self, _design: &DesignOf<Self>, _state: &EditState<Self::Tool>) -> Option<Message> {
        None
    }

    /// What to do first, while the board is empty.
    fn first_step(design: &DesignOf<Self>, page: usize) -> Option<Message>;
}
