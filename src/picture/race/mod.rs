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
mod outlines;
mod pawns;
mod pieces;
mod places;
pub mod questions;
mod spacing;
mod spinners;
pub mod stickers;
#[cfg(test)]
mod tests;
mod themes;
pub mod tokens;
mod yards;

pub use arrow::target_arrow;
pub use board::{distance_to_segment, draw, stands};
pub use colours::{GOLD, city_colour, palette, pawn};
pub use jumps::{along_snake, jump, ladder};
pub use objects::{Ownership, card, coins};
pub use outlines::outline_of;
pub use pawns::{PawnAt, PawnPlaces, ownership, travel};
pub use places::{room, spot};
pub use spacing::GROUND_MARGIN;
pub use themes::{Look, emblem};
pub use yards::Yards;
