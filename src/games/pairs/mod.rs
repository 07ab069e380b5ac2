//! Pairs: the tile-matching game.

mod action;
mod analysis;
mod board;
mod deal;
mod design;
mod edit;
mod effort;
mod event;
mod faces;
mod game;
mod insight;
mod keys;
mod looks;
mod manual;
mod memory;
mod notation;
mod path;
mod puzzle;
mod record;
mod rules;
mod search;
mod sets;
mod slide;
mod solver;
mod state;
mod still;
#[cfg(test)]
mod tests;
mod tiles;
mod timing;
mod verdict;
mod word_pairs;

pub use action::{Chance, Choice, Outcome, Ruling};
pub use board::Board;
pub use design::{Design, Join, MAX_SIDE, MAX_STAGES, Stage};
pub use event::Event;
pub use faces::{Showing, Tile, Which};
pub use keys::{ALPHABET, DEALT, EMPTY, WALL, is_tile};
pub use looks::{Background, Face, Scene, TileSet};
pub use path::{Motif, Route};
pub use record::{LeaveRanking, Penalty, Score};
pub use slide::{Part, Slide};
pub use state::{Phase, State, View};
pub use tiles::Pair;
pub use verdict::Verdict;
