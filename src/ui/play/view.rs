//! What a game supplies to Play mode, in traits that are split by who calls them.

use super::Client;
use crate::{
    engine::{Cells, Designed, Player, Pos, Ruleset, Seat, View},
    host::Hosted,
    language::Message,
    picture::Picture,
    ui::{
        command::{Availability, Command, Unavailable},
        context::Context,
        kit::canvas::Surface,
    },
};
use egui::Ui;

type EventOf<V> = <<V as PlayView>::Game as Ruleset>::Event;

/// For the play screen: a game's board, panels and commands.
pub trait PlayView: Default + 'static {
    type Game: Hosted;

    const SPACE_PANS: bool = true;

    /// The view's event with this index is about to be shown, and not in a review.
    fn begin(&mut self, _view: &View<Self::Game>, _event: usize) {}

    /// Whether animation, set-up and the computers must wait for someone to click.
    fn holds(&self, _view: &View<Self::Game>, _is_caught_up: bool) -> bool {
        false
    }

    fn page(_client: &Client<Self::Game>) -> usize {
        0
    }

    /// Once a frame, before anything is drawn.
    fn update(&mut self, _client: &mut Client<Self::Game>, _context: &mut Context) {}

    /// In a game of turns: whose is being shown.
    fn turn(&self, _client: &Client<Self::Game>) -> Option<Seat> {
        None
    }

    /// What follows that player's name, if they are doing anything unusual.
    fn doing(_client: &Client<Self::Game>) -> Option<Message> {
        None
    }

    /// The cells that an event's line in the log speaks of.
    fn places(board: &Self::Game, event: &EventOf<Self>) -> Cells;

    /// Where the arrow keys start from, as the game moves on.
    fn cursor_start(_client: &Client<Self::Game>) -> Option<Pos> {
        None
    }

    fn board_ui(&mut self, ui: &mut Ui, surface: &Surface, client: &mut Client<Self::Game>, context: &mut Context);

    /// The players and the buttons that apply now.
    fn side_ui(&mut self, ui: &mut Ui, client: &mut Client<Self::Game>, context: &mut Context);

    fn extra_panel_ui(&mut self, _ui: &mut Ui, _client: &mut Client<Self::Game>, _context: &mut Context) {}

    /// For the commands that are none of the screen's buttons.
    fn can(&self, _command: Command, _client: &Client<Self::Game>) -> Availability {
        Err(Unavailable::Hidden)
    }

    fn run(&mut self, _command: Command, _client: &mut Client<Self::Game>, _context: &mut Context) {}

    fn undone(&mut self) {}
}

/// For the workspace: the ways in which a game begins.
pub trait Starting: PlayView {
    /// Fits the last seating to a board.
    fn seating(board: &Self::Game, _last: &[Player]) -> Vec<Player> {
        board.default_players()
    }

    /// A seating as it is kept for other designs.
    fn remembered(_board: &Self::Game, players: &[Player]) -> Vec<Player> {
        players.to_vec()
    }

    /// For How to play. The design may have errors.
    fn cards(_design: &<Self::Game as Designed>::Design) -> Vec<HelpCard> {
        Vec::new()
    }

    fn seats_ui(_ui: &mut Ui, _board: &Self::Game, _players: &mut Vec<Player>) {}

    /// The game that one of the editor's commands begins, while this page is being edited.
    fn opening(_command: Command, _page: usize) -> Option<Opening<Self::Game>> {
        None
    }
}

/// One of a design's cards.
pub struct HelpCard {
    pub picture: Picture,
    pub bounds: egui::Rect,
    pub name: String,
    /// What it does, unless it does nothing by itself.
    pub effect: Option<String>,
}

/// How a game begins. The default is the usual way.
pub struct Opening<G: Ruleset> {
    /// In place of the last seating.
    pub players: Option<Vec<Player>>,
    pub ruling: Option<G::Ruling>,
    /// It is shown once: going to Play again begins a real game.
    pub is_demonstration: bool,
}

impl<G: Ruleset> Default for Opening<G> {
    fn default() -> Self {
        Self { players: None, ruling: None, is_demonstration: false }
    }
}
