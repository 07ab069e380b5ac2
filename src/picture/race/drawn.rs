//! A race as the thumbnails and exports show it.

use super::{board, pieces, questions};
use crate::{
    engine::RuleSection,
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

    fn answer_key(design: &Design) -> Option<RuleSection> {
        questions::key(design)
    }

    fn pieces(design: &Design, cell_mm: f32) -> Vec<Piece> {
        pieces::all(design, cell_mm)
    }
}
