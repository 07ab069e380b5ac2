//! A race as the thumbnails and exports show it.

use super::{board, pieces};
use crate::{
    games::race::{Board, Design},
    picture::{Drawn, Picture, Piece},
};
use emath::Rect;

impl Drawn for Board {
    fn bounds(design: &Design, _: usize) -> Rect {
        board::bounds(design)
    }

    fn draw(design: &Design, _: usize) -> Picture {
        board::draw(design, |_| None)
    }

    fn pieces(design: &Design, cell_mm: f32) -> Vec<Piece> {
        pieces::all(design, cell_mm)
    }
}
