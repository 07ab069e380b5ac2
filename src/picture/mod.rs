//! Boards as lists of shapes. The window, the thumbnails and every export show the same ones.

mod back;
pub mod bidi;
pub mod die;
mod drawn;
pub mod emoji;
mod folded;
pub mod font;
mod footnotes;
mod ink;
pub mod logo;
pub mod mystery;
pub mod page;
pub mod pairs;
mod paragraph;
pub mod pawn;
pub mod pdf;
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

pub use drawn::{Drawn, Legend};
pub use ink::Ink;
pub use piece::{CUT_LINE, Part, Piece};
pub use shapes::{Art, Picture, Shape, Text, cell_edge, cell_rect, centre, direction, grid_rect};
