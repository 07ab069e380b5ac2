//! Boards as lists of shapes. The window, the thumbnails and every export show the same ones.

mod back;
pub mod die;
mod drawn;
mod folded;
mod ink;
pub mod logo;
pub mod mystery;
mod output;
pub mod pairs;
pub mod pawn;
mod piece;
pub mod print;
pub mod race;
mod shapes;
mod spaces;
#[cfg(test)]
mod tests;
mod text;
mod turn;

pub use drawn::{Drawn, Legend};
pub use ink::Ink;
pub use output::{light, page, pdf, render, svg};
pub use piece::{CUT_LINE, Part, Piece};
pub use shapes::{Art, Picture, Shape, Text, cell_edge, cell_rect, centre, direction, grid_rect};
pub use spaces::Spaces;
pub use text::{bidi, emoji, font};
pub use turn::Turn;
