//! Pairs: the tile-matching game.

mod analysis;
mod board;
mod computer;
mod design;
mod game;
mod play;
mod solver;
#[cfg(test)]
mod tests;
mod words;

pub use board::Board;
pub use design::{
    Design, Join, MAX_PLAYERS, MAX_SIDE, MAX_STAGES, Stage,
    keys::{ALPHABET, DEALT, EMPTY, WALL, is_tile},
    looks::{Background, Face, Scene, TileSet},
    slide::{Part, Slide},
};
pub use play::{
    action::{Chance, Choice, Outcome, Ruling},
    event::Event,
    faces::{Showing, Tile, Which},
    record::{LeaveRanking, Penalty, Score},
    route::{Motif, Route},
    state::{Phase, State, View},
    tiles::Pair,
};
pub use solver::verdict::Verdict;
