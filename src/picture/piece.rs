//! The loose parts of a print kit.

use super::Picture;
use crate::engine::Colour;
use emath::{Pos2, Rect, Vec2, pos2};

pub const CUT_LINE: Colour = Colour::hex(0x9a9a9a);

/// Something to cut out, drawn within `source` and printed `width` wide.
pub struct Piece {
    pub picture: Picture,
    pub source: Rect,
    pub width: f32,
    pub copies: usize,
    /// What is printed behind it, on the other side of the sheet.
    pub back: Option<Picture>,
}

impl Piece {
    /// A piece drawn in millimetres, with a line to cut along.
    pub fn card(size: Vec2, copies: usize, draw: impl FnOnce(&mut Picture, Rect)) -> Self {
        let (mut picture, rect) = (Picture::default(), Rect::from_min_size(Pos2::ZERO, size));
        draw(&mut picture, rect);
        picture.outline(rect, 0.0, 0.2, CUT_LINE);
        Self { picture, source: rect.expand(0.1), width: size.x, copies, back: None }
    }

    /// For two-sided printing. The back is drawn in the same box as the front.
    pub fn with_back(self, draw: impl FnOnce(&mut Picture, Rect)) -> Self {
        let mut back = Picture::default();
        draw(&mut back, self.source);
        Self { back: Some(back), ..self }
    }

    /// A piece drawn in one cell.
    pub fn token(width: f32, copies: usize, draw: impl FnOnce(&mut Picture, Pos2)) -> Self {
        let mut picture = Picture::default();
        draw(&mut picture, pos2(0.5, 0.5));
        Self { picture, source: Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0)), width, copies, back: None }
    }
}
