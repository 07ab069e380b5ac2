//! A race as the thumbnails and exports show it.

use super::{Yards, board, legend, palette, pawn, pieces, places::has_scenery, questions, tokens};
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
        let (mut picture, yards) = (board::draw(design, &[], |_| None), Yards::new(design, 0));
        for (seat, (places, radius)) in yards.all().filter_map(|(seat, _)| Some((seat, yards.places(seat)?))) {
            places.into_iter().for_each(|at| pawn(design, seat.0).draw(&mut picture, at, radius));
        }
        design.token_ids().for_each(|id| tokens::draw_count(&mut picture, design, id, design.token(id).start));
        picture
    }

    fn draw_for_print(design: &Design, _: usize, ink: Ink) -> Picture {
        if ink == Ink::Full {
            return board::draw(design, &[], |_| None);
        }
        let mut plain = Design { colours: Palette::Paper, ..design.clone() };
        plain.pictures.background = None;
        for (index, mark) in plain.marks.iter_mut().enumerate() {
            mark.colour = Some(mark.shown_colour(index).lighter(0.55));
        }
        board::draw_in(&plain, &[], |_| None, ink)
    }

    fn bears_its_title(design: &Design) -> bool {
        let has_plaque = has_scenery(design) && board::scenery::open_space(design).is_some();
        !design.title.trim().is_empty() && (has_plaque || design.pictures.logo.is_some())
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
