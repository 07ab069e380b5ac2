//! Draws a mystery.

mod cast;
mod colours;
mod drawn;
mod floors;
mod furnishing;
mod furniture;
mod house;
mod marks;
mod pieces;
mod portraits;
mod standing;

pub use cast::{card, card_art, card_width_for, pawn};
pub use colours::{CORRIDOR_FLOOR, MASONRY};
pub use floors::{floor_colour, floor_name, floor_of};
pub use furnishing::Furnishing;
pub use furniture::{SUITES, Suite};
pub use house::house;
pub use standing::{Standing, spot, standing, travel};
