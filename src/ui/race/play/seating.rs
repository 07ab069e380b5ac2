//! Choosing who plays a race.

use crate::{engine::Player, games::race::Board};

/// No more players than the board has seats for. Computers are the first to go.
pub fn fitted(board: &Board, players: &[Player]) -> Vec<Player> {
    let mut players = players.to_vec();
    while players.len() > board.design.most_players() {
        players.remove(players.iter().rposition(Player::is_computer).unwrap_or(players.len() - 1));
    }
    players
}
