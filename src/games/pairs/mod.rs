//! Pairs: the tile-matching game.

mod analysis;
mod board;
mod deal;
mod design;
mod edit;
mod game;
mod looks;
mod manual;
mod path;
mod record;
mod rules;
mod search;
mod slide;
mod solver;
mod still;
#[cfg(test)]
mod tests;
mod tiles;

pub use board::Board;
pub use design::{ALPHABET, DEALT, Design, EMPTY, MAX_SIDE, MAX_STAGES, Stage, WALL, is_tile};
pub use looks::{Background, Face, Scene, TileSet};
pub use path::{Motif, Route};
pub use record::Penalty;
pub use rules::{Action, Event, Phase, State};
pub use slide::{Part, Slide};
pub use solver::Verdict;
pub use tiles::Pair;
