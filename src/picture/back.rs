//! The back of a playing card.

use super::{Picture, Text};
use crate::engine::{Colour, Lettering};
use emath::{Pos2, Rect, Vec2, vec2};

pub fn draw(picture: &mut Picture, name: &str, colour: Colour, rect: Rect) {
    let (unit, at) = (rect.height(), rect.center());
    let diamond = |picture: &mut Picture, middle: Pos2, reach: f32, colour| {
        let corners = [vec2(0.0, -1.0), vec2(0.72, 0.0), vec2(0.0, 1.0), vec2(-0.72, 0.0)];
        picture.polygon(corners.map(|corner| middle + corner * reach * unit), colour);
    };
    picture.rect(rect, 0.06 * unit, colour);
    picture.outline(rect.shrink(0.045 * unit), 0.03 * unit, 0.008 * unit, colour.lighter(0.6));
    // Being a tint, it goes when ink is saved, and leaves no line through the name.
    diamond(picture, at, 0.4, Colour::WHITE.faded(0.16));
    let inner = rect.shrink2(vec2(0.115, 0.13) * unit);
    for corner in [inner.left_top(), inner.right_top(), inner.left_bottom(), inner.right_bottom()] {
        diamond(picture, corner, 0.045, colour.lighter(0.6));
    }
    let room = Rect::from_center_size(at, vec2(0.54, 0.34) * unit);
    picture.paragraph(Text::new(name, at, 0.11 * unit, colour.ink()).bold(), room);
}

/// With a theme's emblem over the name, and small ones in the corners.
pub fn themed(picture: &mut Picture, name: &str, colour: Colour, rect: Rect, emblem: [&str; 2], lettering: Lettering) {
    let (unit, at) = (rect.height(), rect.center());
    picture.rect(rect, 0.06 * unit, colour);
    picture.outline(rect.shrink(0.045 * unit), 0.03 * unit, 0.008 * unit, colour.lighter(0.6));
    let middle = at - vec2(0.0, 0.11 * unit);
    picture.circle(middle, 0.22 * unit, Colour::WHITE.faded(0.16));
    picture.circle(middle, 0.18 * unit, colour.lighter(0.85));
    picture.symbol(emblem[0], middle, 0.25 * unit);
    let inner = rect.shrink2(Vec2::splat(0.115 * unit));
    for corner in [inner.left_top(), inner.right_top(), inner.left_bottom(), inner.right_bottom()] {
        picture.symbol(emblem[1], corner, 0.07 * unit);
    }
    let room = Rect::from_center_size(at + vec2(0.0, 0.225 * unit), vec2(0.56, 0.21) * unit);
    picture.paragraph(Text::new(name, at, 0.11 * unit, colour.ink()).lettered(lettering), room);
}
