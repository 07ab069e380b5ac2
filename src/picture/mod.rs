//! Boards as lists of shapes. The window, the thumbnails and every export show the same ones.

mod back;
pub mod die;
mod drawn;
mod folded;
mod ink;
#[cfg(not(target_family = "wasm"))]
pub mod logo;
pub mod mystery;
mod output;
pub mod pairs;
pub mod pawn;
mod piece;
#[cfg(not(target_family = "wasm"))]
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
pub use output::{light, page, svg};
#[cfg(not(target_family = "wasm"))]
pub use output::{pdf, render};
pub use piece::{CUT_LINE, Part, Piece};
pub use shapes::{Art, Picture, Shape, Text, cell_edge, cell_rect, centre, direction, grid_rect};
pub use spaces::Spaces;
pub use text::{bidi, emoji, emoji_supply, font};
pub use turn::Turn;
