//! Draws a race.

mod board;
mod colours;
pub mod decks;
mod drawn;
mod jumps;
mod logo;
mod objects;
mod pawns;
mod pieces;
mod questions;
mod track;

pub use board::{draw, spot, stands, target_arrow};
pub use colours::{GOLD, city_colour, ground, palette, pawn};
pub use jumps::{along_snake, ladder, snake};
pub use objects::{Ownership, card, coin, coins};
pub use pawns::{at_rest, ownership, travel};
