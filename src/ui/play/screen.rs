//! Lays out Play mode, and takes the commands that every game has.

use super::{Link, PlayView, Table, band, confetti, labels};
use crate::{
    engine::{Cells, Designed, Editable, Pos},
    picture::{Drawn, Picture},
    store::settings::Speed,
    ui::{
        command::{Availability, Command, only_if},
        context::Context,
        kit::{
            canvas::{Canvas, highlight},
            theme,
        },
    },
};

/// One game on screen.
pub struct PlayScreen<V: PlayView> {
    pub table: Table<V::Game>,
    pub(super) view: V,
    pub canvas: Canvas,
    /// By the pointer, in the log.
    pub(super) pointed_at: Cells,
    cursor_start: Option<Pos>,
    /// When the result was first shown.
    won_at: Option<f64>,
}

impl<V: PlayView> PlayScreen<V> {
    pub fn new(session: Link<V::Game>) -> Self {
        Self {
            table: Table::new(session),
            view: V::default(),
            canvas: Canvas::default(),
            pointed_at: Cells::new(),
            cursor_start: None,
            won_at: None,
        }
    }

    pub fn ui(&mut self, ui: &mut egui::Ui, context: &mut Context) {
        self.table.advance(&mut self.view, context);
        self.view.update(&mut self.table, context);
        let panel =
            egui::Panel::right("play").resizable(false).exact_size(theme::RIGHT_PANEL_WIDTH).frame(theme::panel(ui));
        panel.show(ui, |ui| self.panel_ui(ui, context));
        self.view.extra_panel_ui(ui, &mut self.table, context);
        if let Some(turn) = self.view.turn(&self.table) {
            band::ui(ui, &turn);
        }
        let start = V::cursor_start(&self.table);
        if let Some(cell) = start.filter(|_| std::mem::replace(&mut self.cursor_start, start) != start) {
            self.canvas.put_cursor(cell);
        }
        egui::CentralPanel::no_frame().show(ui, |ui| {
            let (board, page) = (self.table.view.board.clone(), V::page(&self.table));
            let (bounds, cell_width) =
                (V::Game::bounds(board.design(), page), V::Game::cell_width(board.design(), page));
            let surface = self.canvas.show(ui, bounds, board.design().size(page), cell_width, V::SPACE_PANS);
            self.view.board_ui(ui, &surface, &mut self.table, context);
            let mut marks = Picture::default();
            highlight(&mut marks, &std::mem::take(&mut self.pointed_at), theme::PICKED);
            surface.paint_marks(marks);
            if V::HAS_LABELS {
                labels::paint(ui, &surface, bounds, board.design().size(page), cell_width);
            }
            self.celebrate(surface.response.rect, context);
        });
        if self.table.take_needs_repaint() {
            ui.ctx().request_repaint();
        }
    }

    fn celebrate(&mut self, over: egui::Rect, context: &Context) {
        let (now, is_won) = (context.egui.time(), self.table.latest().status.winner().is_some());
        self.won_at.take_if(|_| !is_won);
        if is_won && self.table.shows_result() && context.settings.speed != Speed::Instant {
            confetti::paint(&context.egui, over, (now - *self.won_at.get_or_insert(now)) as f32);
        }
    }

    pub fn can(&self, command: Command) -> Availability {
        match command {
            Command::Fit | Command::ZoomIn | Command::ZoomOut | Command::NewGame => Ok(()),
            Command::Pause => only_if(!self.table.latest().status.is_over(), "The game is over."),
            Command::Undo => Ok(self.table.permits_undo()?),
            _ => self.view.can(command, &self.table),
        }
    }

    pub fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Fit | Command::ZoomIn | Command::ZoomOut => command.steer(&mut self.canvas),
            Command::Pause => self.table.set_paused(!self.table.view.is_paused),
            Command::Undo => {
                self.table.undo(context);
                self.view.undone();
            }
            _ => self.view.run(command, &mut self.table, context),
        }
    }
}
