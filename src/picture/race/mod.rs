//! Draws a race.

mod arrow;
mod board;
mod colours;
mod counters;
pub mod decks;
mod drawn;
mod jumps;
mod legend;
mod money;
mod objects;
mod pawns;
mod pieces;
mod places;
pub mod questions;
mod spacing;
mod spinners;
#[cfg(test)]
mod tests;
pub mod tokens;
mod yards;

pub use arrow::target_arrow;
pub use board::{draw, stands};
pub use colours::{GOLD, city_colour, ground, palette, pawn};
pub use jumps::{along_snake, ladder, snake};
pub use objects::{Ownership, card, coins};
pub use pawns::{PawnAt, PawnPlaces, ownership, travel};
pub use places::spot;
pub use yards::Yards;
