//! Design mode, written once for all games. A game supplies a `WholeEditor`.

mod board;
mod document;
mod list_games;
mod panels;
mod pasted_rows;
mod playtest;
mod rules_dialog;
mod supplied;

pub use board::clipboard::COPY_START;
pub use document::Document;
pub use list_games::list_games_ui;
pub use pasted_rows::take_pasted_rows;
pub use playtest::fairness::Fairness;
pub use supplied::{
    brush,
    editor::{DesignOf, Drawing, Edit, EditState, Editor, Gestures, Panels},
    loose::{Drag, Loose, Picked},
    tool::{Grab, Stroke, Tool},
    whole_editor::WholeEditor,
};

use super::{
    command::{Availability, Command, Unavailable, only_if},
    context::Context,
    kit::{Cached, canvas::Canvas, paint::Still},
};
use crate::{
    engine::{Cells, Editable, Photo, Pos},
    language::message,
};
use board::gesture::Gesture;
use playtest::{comparison::LiveComparison, live::LivePlaytest};
use rules_dialog::RulesDialog;

pub struct Designer<E: Editor> {
    pub document: Document<E::Game>,
    editor: E,
    state: EditState<E::Tool>,
    pub canvas: Canvas,
    gesture: Option<Gesture<E>>,
    playtest: LivePlaytest<DesignOf<E>>,
    /// While there is one, it takes the Playtest panel.
    comparison: Option<LiveComparison<E::Game>>,
    rules_dialog: Option<RulesDialog>,
    /// As a tab in place of the settings, and as a panel of its own.
    shows_playtest: bool,
    is_playtest_beside: bool,
    /// A task had the right panel in the last frame.
    shows_task: bool,
    shows_heat: bool,
    shows_weights: bool,
    /// The cell under the pointer, where a paste goes.
    hovered: Option<Pos>,
    pointer: Option<egui::Pos2>,
    /// By revision, page, gesture step and the editor's own look.
    picture: Cached<[u64; 4], Still>,
    gesture_steps: u64,
}

impl<E: WholeEditor> Designer<E> {
    pub fn new(document: Document<E::Game>) -> Self {
        Self {
            document,
            editor: E::default(),
            state: EditState { tool: None, page: 0, selection: Cells::new(), loose: None, presses: 0 },
            canvas: Canvas::default(),
            gesture: None,
            playtest: LivePlaytest::default(),
            comparison: None,
            rules_dialog: None,
            shows_playtest: false,
            is_playtest_beside: false,
            shows_task: false,
            shows_heat: false,
            shows_weights: false,
            hovered: None,
            pointer: None,
            picture: Cached::default(),
            gesture_steps: 0,
        }
    }

    pub fn page(&self) -> usize {
        self.state.page
    }

    pub fn ui(&mut self, ui: &mut egui::Ui, context: &mut Context) {
        self.catch_up(context);
        self.panels_ui(ui, context);
        self.rules_dialog.take_if(|dialog| dialog.ui(&mut self.document, context));
        self.catch_up(context);
        egui::CentralPanel::no_frame().show(ui, |ui| self.board_ui(ui, context));
        self.document.end_frame(ui.ctx());
    }

    /// Brings everything that follows from the design up to date.
    fn catch_up(&mut self, context: &mut Context) {
        self.document.refresh(context);
        // After an undo or a resize, the page or the selected cells may be gone.
        self.state.page = self.state.page.min(self.document.design.pages().saturating_sub(1));
        let size = self.document.design.size(self.state.page);
        self.state.selection.retain(|&pos| size.contains(pos));
        self.state.loose.take_if(|_| !self.state.selection.is_empty());
        self.playtest.update(context, &self.document);
        if let Some(comparison) = &mut self.comparison {
            comparison.update(context, &self.document);
        }
        self.editor.update(&mut Edit::new(&mut self.document, &mut self.state, context));
    }

    pub fn keep_preview(&mut self, context: &mut Context) {
        let Some(preview) = self.editor.preview().cloned() else { return };
        self.editor.close_task();
        self.state.deselect();
        self.document.replace(preview, context);
        context.toast(message!("shell-preview-kept"));
    }

    /// Frees the processor for a game.
    pub fn leave(&mut self) {
        (self.gesture, self.rules_dialog) = (None, None);
        self.document.commit();
        self.playtest.suspend();
        if let Some(comparison) = &mut self.comparison {
            comparison.suspend();
        }
    }

    /// With the design in a file of this name, or else with the last save.
    pub fn compare_with(&mut self, other: DesignOf<E>, file: Option<String>) {
        self.editor.close_task();
        (self.comparison, self.shows_playtest) = (Some(LiveComparison::new(other, file)), !self.is_playtest_beside);
    }

    pub fn is_on(&self, command: Command) -> bool {
        match command {
            Command::Playtest => self.shows_playtest || self.is_playtest_beside,
            Command::PlaytestBeside => self.is_playtest_beside,
            Command::Weights => self.shows_weights,
            Command::HeatMap => self.shows_heat,
            Command::Tool(index) => Tool::at(E::TOOLS, index) == self.state.tool,
            _ => false,
        }
    }

    pub fn can(&self, command: Command) -> Availability {
        match command {
            Command::Undo => {
                let is_pending = self.gesture.is_some() || self.editor.preview().is_some();
                only_if(self.document.can_undo() || is_pending, message!("shell-nothing-to-undo"))
            }
            Command::Redo if self.editor.preview().is_some() => only_if(false, message!("shell-preview-first")),
            Command::Redo => only_if(self.document.can_redo(), message!("shell-nothing-to-redo")),
            Command::Cut | Command::Copy | Command::Duplicate | Command::Delete => {
                only_if(self.state.has_selection(), message!("shell-select-first"))
            }
            Command::HeatMap if !E::HAS_HEAT_MAP => Err(Unavailable::Hidden),
            Command::Weights if !E::HAS_WEIGHTS => Err(Unavailable::Hidden),
            Command::Weights | Command::PlaytestBeside | Command::CompareFile | Command::RewriteRules => Ok(()),
            Command::CompareSaved => only_if(self.document.saved().is_some(), message!("shell-never-saved")),
            Command::Tool(index) if Tool::at(E::TOOLS, index).is_some_and(|tool| !self.editor.offers(tool)) => {
                Err(Unavailable::Hidden)
            }
            Command::Paste | Command::SelectAll | Command::Tool(_) | Command::Playtest | Command::HeatMap => Ok(()),
            Command::Fit | Command::ZoomIn | Command::ZoomOut => Ok(()),
            _ => self.editor.can(command, self.document.board().map(|board| &**board), self.state.page),
        }
    }

    pub fn run(&mut self, command: Command, context: &mut Context) {
        // A drag that is still going on is the latest thing to take back.
        if self.gesture.take().is_some() && command == Command::Undo {
            return;
        }
        self.document.commit();
        match command {
            Command::Undo | Command::Redo => {
                let before = self.document.design.clone();
                if command == Command::Undo {
                    self.document.undo()
                } else {
                    self.document.redo()
                }
                self.state.page = E::changed_page(&before, &self.document.design).unwrap_or(self.state.page);
                self.state.deselect();
            }
            Command::Cut | Command::Copy | Command::Delete => self.lift(command, context),
            Command::Paste => context.egui.send_viewport_cmd(egui::ViewportCommand::RequestPaste),
            Command::Duplicate => self.duplicate(context),
            Command::SelectAll => {
                (self.state.selection, self.state.tool) =
                    (self.document.design.size(self.state.page).cells().collect(), None)
            }
            Command::Tool(index) => self.state.tool = Tool::at(E::TOOLS, index),
            Command::Playtest if self.shows_task && !self.is_playtest_beside => {
                self.editor.close_task();
                self.shows_playtest = true;
            }
            Command::Playtest => (self.shows_playtest, self.is_playtest_beside) = (!self.is_on(command), false),
            Command::PlaytestBeside => {
                (self.shows_playtest, self.is_playtest_beside) = (self.is_playtest_beside, !self.is_playtest_beside)
            }
            Command::RewriteRules => self.rules_dialog = Some(RulesDialog::default()),
            Command::Weights => self.shows_weights ^= true,
            Command::CompareSaved => {
                if let Some(saved) = self.document.saved().cloned() {
                    self.compare_with(saved, None);
                }
            }
            Command::HeatMap => self.shows_heat ^= true,
            Command::Fit | Command::ZoomIn | Command::ZoomOut => command.steer(&mut self.canvas),
            _ => self.editor.run(command, &mut Edit::new(&mut self.document, &mut self.state, context)),
        }
        self.document.commit();
        self.catch_up(context);
    }

    pub fn receive_photo(&mut self, photo: Photo) {
        self.editor.receive_photo(&mut self.document.design, photo);
        self.document.commit();
    }

    pub fn receive_dropped(&mut self, photos: Vec<Photo>, context: &mut Context) {
        self.editor.receive_dropped(&mut Edit::new(&mut self.document, &mut self.state, context), photos);
        self.document.commit();
    }
}
