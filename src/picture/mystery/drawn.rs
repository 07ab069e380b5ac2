//! A mystery as the thumbnails and exports show it.

use super::{
    Furnishing,
    house::{self, house},
    pawn, pieces,
};
use crate::{
    games::mystery::{Board, Design},
    picture::{Drawn, Picture, Piece, centre},
};
use emath::Rect;

impl Drawn for Board {
    fn bounds(design: &Design, _: usize) -> Rect {
        house::bounds(design)
    }

    fn draw(design: &Design, _: usize) -> Picture {
        let mut picture = house(design, &Furnishing::new(design));
        for (index, suspect) in
            design.suspects.iter().enumerate().filter(|(_, suspect)| design.layout.size().contains(suspect.start))
        {
            pawn(design, index).draw(&mut picture, centre(suspect.start), 0.44);
        }
        picture
    }

    fn pieces(design: &Design, cell_mm: f32) -> Vec<Piece> {
        pieces::all(design, cell_mm)
    }
}
