//! Draws a mystery.

mod cast;
mod colours;
mod drawn;
mod furnishing;
mod house;
mod marks;
mod pieces;
mod standing;

pub use cast::{card, card_art, floor_of, floor_swatch, pawn};
pub use colours::{CORRIDOR_FLOOR, MASONRY};
pub use furnishing::Furnishing;
pub use house::house;
pub use standing::{Standing, spot, standing, travel};
