//! What a game supplies to Play mode besides its `Staging`, in traits that are split by who calls them.

use super::{Staging, Table, Turn, staging::EventOf};
use crate::{
    engine::{Cells, Designed, Player, Pos, Ruleset},
    picture::{Picture, pawn::Pawn},
    ui::{
        command::{Availability, Command},
        context::Context,
        kit::canvas::Surface,
    },
};
use egui::Ui;

/// For the play screen: a game's board, panels and commands.
pub trait PlayView: Staging + Default + 'static {
    const SPACE_PANS: bool = true;
    /// Whether the log names cells by letter and number, which the board must then show.
    const HAS_LABELS: bool = true;

    fn page(_table: &Table<Self::Game>) -> usize {
        0
    }

    /// Once a frame, before anything is drawn.
    fn update(&mut self, _table: &mut Table<Self::Game>, _context: &mut Context) {}

    /// In a game of turns.
    fn turn(&self, _table: &Table<Self::Game>) -> Option<Turn> {
        None
    }

    /// The cells that an event's line in the log speaks of.
    fn places(board: &Self::Game, event: &EventOf<Self>) -> Cells;

    /// Where the arrow keys start from, as the game moves on.
    fn cursor_start(_table: &Table<Self::Game>) -> Option<Pos> {
        None
    }

    fn board_ui(&mut self, ui: &mut Ui, surface: &Surface, table: &mut Table<Self::Game>, context: &mut Context);

    /// The players and the buttons that apply now.
    fn side_ui(&mut self, ui: &mut Ui, table: &mut Table<Self::Game>, context: &mut Context);

    fn extra_panel_ui(&mut self, _ui: &mut Ui, _table: &mut Table<Self::Game>, _context: &mut Context) {}

    fn can(&self, command: Command, table: &Table<Self::Game>) -> Availability;

    fn run(&mut self, command: Command, table: &mut Table<Self::Game>, context: &mut Context);

    fn undone(&mut self);
}

/// For the workspace: the ways in which a game begins.
pub trait Starting: PlayView {
    const HAS_SEATS: bool = true;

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

    /// In a game that has pawns.
    fn pawn(_board: &Self::Game, _piece: u8) -> Option<Pawn> {
        None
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
