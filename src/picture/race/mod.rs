//! Draws a race.

mod arrow;
mod board;
mod captions;
mod colours;
pub mod decks;
mod drawn;
mod head_starts;
mod jumps;
mod legend;
mod logo;
mod money;
mod objects;
mod pawns;
mod pieces;
mod places;
mod questions;
mod spinners;
#[cfg(test)]
mod tests;
mod track;

pub use arrow::target_arrow;
pub use board::{draw, stands};
pub use colours::{GOLD, city_colour, ground, palette, pawn};
pub use jumps::{along_snake, ladder, snake};
pub use objects::{Ownership, card, coins};
pub use pawns::{at_rest, ownership, travel};
pub use places::spot;
