//! A mystery as the thumbnails and exports show it.

use super::{
    Furnishing, MASONRY,
    house::{self, house_in},
    pawn, pieces,
};
use crate::{
    engine::Colour,
    games::mystery::{Board, Design},
    picture::{Drawn, Ink, Legend, Picture, Piece, centre},
};
use emath::Rect;

impl Drawn for Board {
    fn bounds(design: &Design, _: usize) -> Rect {
        house::bounds(design)
    }

    fn draw(design: &Design, page: usize) -> Picture {
        Self::draw_for_print(design, page, Ink::Full)
    }

    fn draw_for_print(design: &Design, _: usize, ink: Ink) -> Picture {
        let mut picture = house_in(design, &Furnishing::new(design), ink);
        for (index, suspect) in
            design.suspects.iter().enumerate().filter(|(_, suspect)| design.layout.size().contains(suspect.start))
        {
            pawn(design, index).draw(&mut picture, centre(suspect.start), 0.44);
        }
        picture
    }

    fn legend(design: &Design, _: usize) -> Legend {
        pieces::cast(design)
    }

    fn colour(_: &Design) -> Colour {
        MASONRY
    }

    fn pieces(design: &Design, cell_mm: f32) -> Vec<Piece> {
        pieces::all(design, cell_mm)
    }
}
