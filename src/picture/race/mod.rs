//! Draws a race.

mod board;
mod colours;
mod drawn;
mod jumps;
mod objects;
mod pieces;

pub use board::{draw, spot};
pub use colours::{GOLD, city_colour, palette, pawn};
pub use jumps::{along_snake, ladder, snake};
pub use objects::{Ownership, card, coin, coins};
