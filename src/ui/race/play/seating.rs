//! Choosing who plays a race.

use crate::{
    engine::{Control, Player},
    games::race::Board,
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

/// No more players than the board has seats for. Computers are the first to go.
pub fn fitted(board: &Board, players: &[Player]) -> Vec<Player> {
    let mut players = players.to_vec();
    while players.len() > board.most_players() {
        players.remove(players.iter().rposition(Player::is_computer).unwrap_or(players.len() - 1));
    }
    players
}

pub fn seats_ui(ui: &mut Ui, board: &Board, players: &mut Vec<Player>) {
    let (count, mut removed) = (players.len(), None);
    for (index, player) in players.iter_mut().enumerate() {
        let (number, mut control) = (index + 1, player.control);
        let right = |ui: &mut Ui| {
            removed =
                removed.or(fields::remove(ui, &format!("seat {number}"), (count == 1).then_some("Someone must play."))
                    .then_some(index));
            let controls = [&[(Control::Person, "Person")], &seats::COMPUTERS[..]].concat();
            fields::dropdown(ui, &format!("Who plays seat {number}"), 170.0, &mut control, &controls).then_some(control)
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
    if fields::add(ui, "player", count, board.most_players()) {
        players.extend(unused.map(|(name, piece)| Player { name: name.into(), control: Control::Person, piece }));
    }
    if button("Play as teams").icon(icons::ICON_GROUPS).clicked(ui) {
        for player in players {
            let colour = Board::PAWN_NAMES[usize::from(player.piece) % Board::PAWN_NAMES.len()];
            (player.name, player.control) = (format!("{colour} team"), Control::Person);
        }
    }
}
