//! What a game supplies to be drawn.

use super::{Picture, Piece};
use crate::{engine::RuleSection, games::Listed};
use emath::Rect;

/// A game's drawer. One unit is one cell, and the grid's top left corner is the origin.
pub trait Drawn: Listed {
    /// The grid with its frame and whatever stands beside it.
    fn bounds(design: &Self::Design, page: usize) -> Rect;

    /// A cell is one unit high, and as wide unless words need more.
    fn cell_width(_design: &Self::Design, _page: usize) -> f32 {
        1.0
    }

    /// The board as it is before play.
    fn draw(design: &Self::Design, page: usize) -> Picture;

    /// The board to lay cut-out pieces on.
    fn draw_for_print(design: &Self::Design, page: usize) -> Picture {
        Self::draw(design, page)
    }

    /// What only the one who runs the game should read.
    fn answer_key(_design: &Self::Design) -> Option<RuleSection> {
        None
    }

    /// The pieces to cut out, for a board printed at `cell_mm` to a cell.
    fn pieces(design: &Self::Design, cell_mm: f32) -> Vec<Piece>;
}
