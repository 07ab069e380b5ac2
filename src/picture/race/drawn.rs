//! A race as the thumbnails and exports show it.

use super::{board, legend, palette, pieces, questions};
use crate::{
    engine::{Colour, RuleSection},
    games::race::{Board, Design, Palette},
    picture::{Drawn, Ink, Legend, Picture, Piece},
};
use emath::Rect;

impl Drawn for Board {
    fn bounds(design: &Design, _: usize) -> Rect {
        board::bounds(design)
    }

    fn draw(design: &Design, _: usize) -> Picture {
        board::draw(design, |_| None)
    }

    fn draw_for_print(design: &Design, page: usize, ink: Ink) -> Picture {
        if ink == Ink::Full {
            return Self::draw(design, page);
        }
        let mut plain = Design { colours: Palette::Paper, ..design.clone() };
        plain.pictures.background = None;
        for (index, mark) in plain.marks.iter_mut().enumerate() {
            mark.colour = Some(mark.shown_colour(index).lighter(0.55));
        }
        Self::draw(&plain, page)
    }

    fn legend(design: &Design, _: usize) -> Legend {
        legend::of(design)
    }

    fn colour(design: &Design) -> Colour {
        palette(design.colours)[0]
    }

    fn answer_key(design: &Design) -> Option<RuleSection> {
        questions::key(design)
    }

    fn pieces(design: &Design, cell_mm: f32) -> Vec<Piece> {
        pieces::all(design, cell_mm)
    }
}
