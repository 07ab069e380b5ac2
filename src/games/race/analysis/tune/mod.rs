//! Moves ladders and snakes until a race has a wanted length, and keeps the board tidy.
//!
//! `layout` says where a jump may go and how untidy it is there. `search` picks the moves, which a `judge` tries in a
//! quick model of the race. `tuner` then measures in real games how far off the model is, and has the search go on
//! with its aim corrected.

mod chain;
mod goal;
mod judge;
mod layout;
mod measured;
mod moments;
mod moves;
mod search;
mod stretches;
mod tuned;
mod tuner;

pub use goal::{Longest, Mean, Wish};
pub use layout::Layout;
pub use measured::Measured;
pub use moves::cell_near;
pub use stretches::Stretches;
pub use tuned::Shortfall;
pub use tuned::Tuned;
pub use tuner::{EFFORT, PATIENCE, leave, obstacle, tune};
