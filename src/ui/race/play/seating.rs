//! Choosing who plays a race.

use crate::{
    engine::{Control, Level, Player},
    games::race::{Board, MAX_PLAYERS},
    picture::race as art,
    ui::{
        kit::{
            fields, icons,
            widgets::{self, button},
        },
        play::seats,
    },
};
use egui::Ui;

pub fn seats_ui(ui: &mut Ui, board: &Board, players: &mut Vec<Player>) {
    let (count, mut removed) = (players.len(), None);
    for (index, player) in players.iter_mut().enumerate() {
        let (number, control) = (index + 1, player.control);
        let right = |ui: &mut Ui| {
            removed =
                removed.or(fields::remove(ui, &format!("seat {number}"), (count == 1).then_some("Someone must play."))
                    .then_some(index));
            let controls = [(Control::Person, "Person"), (Control::Computer(Level::default()), "Computer")];
            widgets::tabs(ui, egui::vec2(170.0, 28.0), control, &controls)
        };
        let row = ui.push_id(number, |ui| {
            widgets::split_row(ui, right, |ui| {
                seats::pawn_ui(ui, &art::pawn(&board.design, player.piece));
                let unnamed = Board::PAWN_NAMES.contains(&player.name.as_str());
                seats::name_ui(ui, &format!("Name of seat {number}"), unnamed, player);
            })
        });
        player.control = row.inner.0.unwrap_or(player.control);
    }
    if let Some(index) = removed {
        players.remove(index);
    }
    let unused =
        Board::PAWN_NAMES.into_iter().zip(0..).find(|&(_, piece)| players.iter().all(|player| player.piece != piece));
    if fields::add(ui, "player", count, MAX_PLAYERS as usize) {
        players.extend(unused.map(|(name, piece)| Player { name: name.into(), control: Control::Person, piece }));
    }
    if button("Play as teams").icon(icons::ICON_GROUPS).clicked(ui) {
        for player in players {
            let colour = Board::PAWN_NAMES[usize::from(player.piece) % Board::PAWN_NAMES.len()];
            (player.name, player.control) = (format!("{colour} team"), Control::Person);
        }
    }
}
