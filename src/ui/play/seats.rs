//! Choosing who plays.

use super::Starting;
use crate::{
    engine::{Control, Level, Player, Ruleset},
    language::say,
    picture::pawn::Pawn,
    screen::Screened,
    ui::kit::{
        fields, icons,
        widgets::{self, button},
    },
};
use egui::{Ui, Vec2};
use std::ops::RangeInclusive;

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

/// For a game with plain pawns, in which any seat may come or go.
pub fn table_ui(ui: &mut Ui, board: &impl Screened, players: &mut Vec<Player>, allowed: RangeInclusive<usize>) {
    let language = crate::engine::Editable::language(board.design());
    let (count, mut removed) = (players.len(), None);
    let too_few = (count <= *allowed.start()).then_some("The game needs this seat.");
    for (index, player) in players.iter_mut().enumerate() {
        let (number, mut control) = (index + 1, player.control);
        let right = |ui: &mut Ui| {
            removed = removed.or(fields::remove(ui, &format!("seat {number}"), too_few).then_some(index));
            let controls = [&[(Control::Person, "Person")], &COMPUTERS[..]].concat();
            fields::dropdown(ui, &format!("Who plays seat {number}"), 170.0, &mut control, &controls).then_some(control)
        };
        let row = ui.push_id(number, |ui| {
            widgets::split_row(ui, right, |ui| {
                if let Some((pawn, _)) = board.pawn(player.piece) {
                    pawn_ui(ui, &pawn);
                }
                let unnamed = Player::pawn_names(language).any(|name| name == player.name);
                name_ui(ui, &format!("Name of seat {number}"), unnamed, player);
            })
        });
        player.control = row.inner.0.unwrap_or(player.control);
    }
    if let Some(index) = removed {
        players.remove(index);
    }
    let unused =
        Player::pawn_names(language).zip(0..).find(|&(_, piece)| players.iter().all(|player| player.piece != piece));
    if fields::add(ui, "player", count, *allowed.end()) {
        players.extend(unused.map(|(name, piece)| Player { name, control: Control::Person, piece }));
    }
    if button("Play as teams").icon(icons::ICON_GROUPS).clicked(ui) {
        for player in players {
            let colour = Player::pawn_name(player.piece % Player::PLAIN_PAWNS, language).unwrap_or_default();
            (player.name, player.control) = (say!(language, "team-name", colour), Control::Person);
        }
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
