//! Choosing who plays.

use super::Starting;
use crate::{
    engine::{Control, Level, Player, Ruleset},
    picture::pawn::Pawn,
    ui::kit::{
        fields, icons,
        widgets::{self, button},
    },
};
use egui::{Ui, Vec2};

pub const COMPUTERS: [(Control, &str); 3] = [
    (Control::Computer(Level::Novice), "Novice computer"),
    (Control::Computer(Level::Skilled), "Skilled computer"),
    (Control::Computer(Level::Expert), "Expert computer"),
];

pub fn pawn_ui(ui: &mut Ui, pawn: &Pawn) {
    widgets::art(ui, Vec2::splat(24.0), |picture, rect| pawn.draw(picture, rect.center(), 0.44));
}

/// A seat's name. Someone who gets a name of their own in place of the pawn's is most likely a person.
pub fn name_ui(ui: &mut Ui, label: &str, is_unnamed: bool, player: &mut Player) {
    let field = fields::text(ui, label, "Name", &mut player.name);
    if is_unnamed {
        fields::select_all_on_focus(&field);
    }
    if is_unnamed && field.changed() {
        player.control = Control::Person;
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Start,
    Invite,
    Cancel,
}

/// The dialog for choosing a seating.
pub fn dialog<V: Starting>(ctx: &egui::Context, board: &V::Game, players: &mut Vec<Player>) -> Option<Answer> {
    let unnamed = players.iter().any(|player| player.name.trim().is_empty()).then_some("Everyone needs a name.");
    let start = button("Start the game").primary().unless(board.start(players).err()).unless(unnamed);
    let invite = button("Play on phones").icon(icons::ICON_QR_CODE_2);
    let answers = [(Answer::Start, start), (Answer::Invite, invite), (Answer::Cancel, button("Cancel"))];
    widgets::ask(ctx, "Who is playing?", answers, |ui| V::seats_ui(ui, board, players))
}
