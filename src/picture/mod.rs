//! Boards as lists of shapes. The window, the thumbnails and every export show the same ones.

pub mod bidi;
mod drawn;
pub mod emoji;
pub mod font;
pub mod logo;
pub mod mystery;
pub mod pairs;
pub mod pawn;
mod piece;
pub mod print;
pub mod race;
pub mod render;
mod shapes;
pub mod svg;
mod system_fonts;
#[cfg(test)]
mod tests;
mod typeset;

pub use drawn::Drawn;
pub use piece::{CUT_LINE, Piece};
pub use shapes::{Art, Picture, Shape, Text, cell_edge, cell_rect, centre, direction, grid_rect};
