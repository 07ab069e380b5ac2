//! What a game supplies to be drawn.

use super::{
    Ink, Picture, Piece, Spaces,
    text::footnotes::{LEGIBLE, SHARE_FOR_A_LABEL},
};
use crate::{
    engine::{Colour, RuleSection},
    games::Listed,
};
use emath::{Rect, Vec2};

/// Small pictures that explain a board, printed beside it where there is room.
#[derive(Default)]
pub struct Legend {
    /// Of each entry, in millimetres.
    pub size: Vec2,
    /// The least share of that size at which they can be read.
    pub least_scale: f32,
    pub entries: Vec<Picture>,
}

impl Legend {
    /// A legend only repeats what stands elsewhere, so it is left out sooner than be given notes.
    pub fn is_legible_at(&self, scale: f32) -> bool {
        scale >= self.least_scale
            && self.entries.iter().all(|entry| entry.is_legible(SHARE_FOR_A_LABEL * LEGIBLE / scale))
    }

    pub fn add(&mut self, draw: impl FnOnce(&mut Picture, Rect)) {
        let mut picture = Picture::default();
        draw(&mut picture, Rect::from_min_size(emath::Pos2::ZERO, self.size));
        self.entries.push(picture);
    }
}

/// A game's drawer. One unit is one cell, and the grid's top left corner is the origin.
pub trait Drawn: Listed {
    /// The grid with its frame and whatever stands beside it.
    fn bounds(design: &Self::Design, page: usize) -> Rect;

    /// A cell is one unit high, and as wide unless words need more.
    fn cell_width(_design: &Self::Design, _page: usize) -> f32 {
        1.0
    }

    fn spaces(_design: &Self::Design) -> Spaces {
        Spaces::default()
    }

    /// The board as it is before play.
    fn draw(design: &Self::Design, page: usize) -> Picture;

    fn bounds_for_print(design: &Self::Design, page: usize) -> Rect {
        Self::bounds(design, page)
    }

    /// Whether one printed board serves for both pages.
    fn share_a_board(_design: &Self::Design, _pages: [usize; 2]) -> bool {
        false
    }

    /// The board to lay cut-out pieces on.
    fn draw_for_print(design: &Self::Design, page: usize, ink: Ink) -> Picture;

    /// If so, the kit does not print the title again beside it.
    fn bears_its_title(_design: &Self::Design) -> bool {
        false
    }

    fn legend(design: &Self::Design, page: usize) -> Legend;

    /// A dark colour of the board's, for the kit's headings.
    fn colour(design: &Self::Design) -> Colour;

    /// What only the one who runs the game should read.
    fn answer_key(_design: &Self::Design) -> Option<RuleSection> {
        None
    }

    /// The pieces to cut out, for a board printed at `cell_mm` to a cell.
    fn pieces(design: &Self::Design, cell_mm: f32) -> Vec<Piece>;
}
