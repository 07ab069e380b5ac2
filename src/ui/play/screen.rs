//! Lays out Play mode, and takes the commands that every game has.

use super::{Client, Link, PlayView, band, buttons, confetti, labels};
use crate::{
    engine::{Cells, Designed, Editable, Pos},
    host::Hosted,
    language::message,
    picture::{Drawn, Picture},
    screen::{Button, Screened},
    store::settings::Speed,
    ui::{
        command::{Availability, Command, Unavailable, only_if},
        context::Context,
        kit::{
            canvas::{Canvas, highlight},
            theme,
        },
    },
};

/// One game on screen.
pub struct PlayScreen<V: PlayView> {
    pub client: Client<V::Game>,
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
            client: Client::new(session),
            view: V::default(),
            canvas: Canvas::default(),
            pointed_at: Cells::new(),
            cursor_start: None,
            won_at: None,
        }
    }

    /// The screen's button that a command presses.
    fn button(&self, command: Command) -> Option<Button> {
        buttons::COMMANDS.contains(&command).then_some(())?;
        self.client
            .with_sight(V::Game::screen)
            .buttons
            .into_iter()
            .find(|button| buttons::command(button) == Some(command))
    }

    pub fn ui(&mut self, ui: &mut egui::Ui, context: &mut Context) {
        self.client.advance(&mut self.view, context);
        self.view.update(&mut self.client, context);
        self.client.screen = self.client.with_sight(V::Game::screen).into();
        let panel =
            egui::Panel::right("play").resizable(false).exact_size(theme::RIGHT_PANEL_WIDTH).frame(theme::panel(ui));
        panel.show(ui, |ui| self.panel_ui(ui, context));
        self.view.extra_panel_ui(ui, &mut self.client, context);
        let (screen, turn) = (self.client.screen(), self.view.turn(&self.client));
        let result = screen.result.as_ref().filter(|_| turn.is_some() && self.client.is_caught_up());
        if let Some(result) = result.filter(|result| result.winners.len() != 1) {
            band::shared_result_ui(ui, result);
        } else if let Some(seat) = turn {
            let doing = || V::doing(&self.client).unwrap_or_else(|| band::doing(&self.client));
            let prompt = if screen.prompt.is_empty() { &self.client.language().say(&doing()) } else { &screen.prompt };
            band::ui(ui, &screen.players[seat.index()], prompt);
        }
        let start = V::cursor_start(&self.client);
        if let Some(cell) = start.filter(|_| std::mem::replace(&mut self.cursor_start, start) != start) {
            self.canvas.put_cursor(cell);
        }
        egui::CentralPanel::no_frame().show(ui, |ui| {
            let (board, page) = (self.client.view.board.clone(), V::page(&self.client));
            let (bounds, cell_width) =
                (V::Game::bounds(board.design(), page), V::Game::cell_width(board.design(), page));
            self.canvas.spaces = V::Game::spaces(board.design());
            let surface = self.canvas.show(ui, bounds, board.design().size(page), cell_width, V::SPACE_PANS);
            self.view.board_ui(ui, &surface, &mut self.client, context);
            let mut marks = Picture::default();
            highlight(&mut marks, &surface.spaces, &std::mem::take(&mut self.pointed_at), theme::PICKED);
            surface.paint_marks(marks);
            if V::Game::grid(&self.client.view).is_some() {
                labels::paint(ui, &surface, bounds, board.design().size(page), cell_width);
            }
            self.celebrate(surface.response.rect, context);
        });
        if self.client.take_needs_repaint() {
            ui.ctx().request_repaint();
        }
    }

    fn celebrate(&mut self, over: egui::Rect, context: &Context) {
        let (now, is_won) = (context.egui.time(), self.client.latest().status.winner().is_some());
        self.won_at.take_if(|_| !is_won);
        if is_won && self.client.shows_result() && context.settings.speed != Speed::Instant {
            confetti::paint(&context.egui, over, (now - *self.won_at.get_or_insert(now)) as f32);
        }
    }

    pub fn can(&self, command: Command) -> Availability {
        match command {
            Command::Fit | Command::ZoomIn | Command::ZoomOut | Command::NewGame => Ok(()),
            Command::Pause => only_if(!self.client.latest().status.is_over(), message!("game-over")),
            Command::Undo => Ok(self.client.permits_undo()?),
            _ => match self.button(command) {
                Some(button) => button.refusal.map_or(Ok(()), |why| Err(Unavailable::from(why))),
                None => self.view.can(command, &self.client),
            },
        }
    }

    pub fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Fit | Command::ZoomIn | Command::ZoomOut => command.steer(&mut self.canvas),
            Command::Pause => self.client.set_paused(!self.client.view.is_paused),
            Command::Undo => {
                self.client.undo(context);
                self.view.undone();
            }
            // A press while pieces are moving hurries them, so that nobody rolls by mistake for the next player.
            Command::Roll if !self.client.is_caught_up() => self.client.hurry(),
            _ => match self.button(command) {
                Some(button) => self.client.send(&button.sends, context),
                None => self.view.run(command, &mut self.client, context),
            },
        }
    }
}
