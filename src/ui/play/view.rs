//! What a game supplies to Play mode.

use super::Table;
use crate::{
    engine::{Game, Player, Playthrough, Seat},
    picture::Drawn,
    ui::{
        command::{Availability, Command},
        context::Context,
        kit::{canvas::Surface, sound::Effect},
    },
};
use egui::Ui;

type EventOf<V> = <<V as PlayView>::Game as Game>::Event;

pub trait PlayView: Default + Sized + 'static {
    type Game: Drawn;

    const HAS_SEATS: bool = true;
    const SPACE_PANS: bool = true;
    /// Why there is nothing to undo.
    const NO_UNDO: &'static str;

    /// How many seconds an event is shown for at normal speed, and its sound.
    fn staging(event: &EventOf<Self>) -> (f32, Option<Effect>);

    /// An event is about to be shown.
    fn begin(&mut self, event: &EventOf<Self>, table: &Table<Self::Game>);

    /// Whether animation, set-up and the computers must wait for someone to read or click.
    fn holds(&self, table: &Table<Self::Game>) -> bool;

    /// Whose secrets the screen may show.
    fn viewer(&self) -> Option<Seat> {
        None
    }

    fn page(_table: &Table<Self::Game>) -> usize {
        0
    }

    /// Once a frame, with the seconds since the last one.
    fn update(&mut self, _table: &mut Table<Self::Game>, _seconds: f32, _context: &mut Context) {}

    fn board_ui(&mut self, ui: &mut Ui, surface: &Surface, table: &mut Table<Self::Game>, context: &mut Context);

    /// The players and the buttons that apply now.
    fn side_ui(&mut self, ui: &mut Ui, table: &mut Table<Self::Game>, context: &mut Context);

    fn extra_panel_ui(&mut self, _ui: &mut Ui, _table: &mut Table<Self::Game>, _context: &mut Context) {}

    fn can(&self, command: Command, table: &Table<Self::Game>) -> Availability;

    fn run(&mut self, command: Command, table: &mut Table<Self::Game>, context: &mut Context);

    fn can_undo(&self, _table: &Table<Self::Game>) -> Availability {
        Ok(())
    }

    fn undone(&mut self, table: &mut Table<Self::Game>);

    /// Fits the last seating to a board.
    fn seating(board: &Self::Game, _last: &[Player]) -> Vec<Player> {
        board.default_players()
    }

    fn seats_ui(_ui: &mut Ui, _board: &Self::Game, _players: &mut Vec<Player>) {}

    /// Makes a new game begin at one page of its design.
    fn skip_to_page(_game: &mut Playthrough<Self::Game>, _page: usize) {}
}
