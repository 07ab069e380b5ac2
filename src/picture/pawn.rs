//! Pawns, which differ by their mark as well as by colour.

use super::{Picture, Text};
use crate::engine::Colour;
use emath::{Pos2, Vec2, vec2};

#[derive(Clone)]
pub struct Pawn {
    pub colour: Colour,
    /// A number, or initials.
    pub mark: String,
}

impl Pawn {
    pub fn draw(&self, picture: &mut Picture, at: Pos2, radius: f32) {
        picture.circle(at + vec2(0.06, 0.16) * radius, radius * 1.04, Colour::BLACK.faded(0.35));
        picture.circle(
            at,
            radius,
            if self.colour.ink() == Colour::WHITE { Colour::WHITE } else { self.colour.darker(0.55) },
        );
        picture.circle(at, radius * 0.86, self.colour.darker(0.16));
        picture.circle(at - vec2(0.0, 0.05) * radius, radius * 0.78, self.colour);
        picture.text(
            Text::new(&self.mark, at - vec2(0.0, 0.03) * radius, radius * 1.05, self.colour.ink())
                .bold()
                .fitted(radius * 1.3),
        );
    }
}

/// Where the `index`th of `count` pawns stands in a cell so that all show, and its radius.
pub fn huddle(index: usize, count: usize) -> (Vec2, f32) {
    let (reach, radius) = match count {
        0 | 1 => (0.0, 0.29),
        2 => (0.22, 0.24),
        3 | 4 => (0.28, 0.21),
        _ => (0.35, 0.15),
    };
    let turn = std::f32::consts::TAU * (index as f32 / count.max(1) as f32 + 0.625);
    (Vec2::angled(turn) * reach, radius)
}
