//! A race as the thumbnails and exports show it.

use super::{Yards, board, legend, palette, pawn, pieces, questions, tokens};
use crate::{
    engine::{Colour, RuleSection},
    games::race::{Board, Design, TrackStyle},
    picture::{Drawn, Ink, Legend, Picture, Piece, Spaces},
};
use emath::Rect;

impl Drawn for Board {
    fn bounds(design: &Design, _: usize) -> Rect {
        board::bounds(design)
    }

    fn spaces(design: &Design) -> Spaces {
        let cells = design.spaces.iter().map(|space| space.cell);
        cells.filter_map(|cell| Some((design.pos(cell)?, design.space(cell)?))).collect()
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
        let mut plain = design.clone();
        // A drawing is the track itself.
        plain.pictures.background.take_if(|_| design.shown_track_style() != TrackStyle::Drawn);
        for (index, mark) in plain.marks.iter_mut().enumerate() {
            mark.colour = Some(mark.shown_colour(index).lighter(0.55));
        }
        plain.cell_looks.iter_mut().for_each(|look| look.colour = look.colour.map(|colour| colour.lighter(0.55)));
        board::draw_in(&plain, &[], |_| None, ink)
    }

    fn bears_its_title(design: &Design) -> bool {
        design.shows_title() && !design.title.trim().is_empty()
    }

    fn legend(design: &Design, _: usize) -> Legend {
        legend::of(design)
    }

    fn colour(design: &Design) -> Colour {
        palette(design)[0]
    }

    fn answer_key(design: &Design) -> Option<RuleSection> {
        questions::key(design)
    }

    fn pieces(design: &Design, cell_mm: f32) -> Vec<Piece> {
        pieces::all(design, cell_mm)
    }
}
