//! Pawns, which differ by their mark as well as by colour.

use super::{Picture, Text, emoji};
use crate::engine::{Colour, Photo};
use emath::{Pos2, Rect, Vec2, vec2};

/// As `Player::pawn_name` calls them.
const COLOURS: [u32; 8] = [0xd9443c, 0x2f74d0, 0x2f9e55, 0xf2c12e, 0x8e5bc7, 0xee8434, 0x17a2a8, 0xe872ad];

#[derive(Clone)]
pub struct Pawn {
    pub colour: Colour,
    /// A number, or an emoji for a portrait.
    pub mark: String,
    /// Shown in place of a number.
    pub emoji: Option<String>,
    /// Shown in place of either.
    pub photo: Option<Photo>,
}

impl Pawn {
    pub fn plain(piece: u8) -> Self {
        let colour = Colour::hex(COLOURS[usize::from(piece) % COLOURS.len()]);
        Self { colour, mark: (u32::from(piece) + 1).to_string(), emoji: None, photo: None }
    }

    pub fn draw(&self, picture: &mut Picture, at: Pos2, radius: f32) {
        picture.circle(at + vec2(0.06, 0.16) * radius, radius * 1.04, Colour::BLACK.faded(0.35));
        let is_light = self.colour.ink() != Colour::WHITE;
        if let Some(photo) = &self.photo {
            // The rim hides the photo's corners, which makes it round.
            picture.circle(at, radius * 1.13, if is_light { self.colour.darker(0.55) } else { Colour::WHITE });
            picture.circle(at, radius * 0.8, Colour::WHITE);
            picture.photo(photo, Rect::from_center_size(at, Vec2::splat(radius * 1.5)));
            return picture.ring(at, radius * 0.905, radius * 0.33, self.colour);
        }
        // Without its white rim, a yellow pawn passes for a coin.
        picture.circle(at, radius, Colour::WHITE);
        picture.circle(at, radius * 0.86, self.colour.darker(if is_light { 0.55 } else { 0.16 }));
        picture.circle(at - vec2(0.0, if is_light { 0.0 } else { 0.05 }) * radius, radius * 0.78, self.colour);
        if let Some(emoji) = &self.emoji {
            picture.circle(at - vec2(0.0, 0.03) * radius, radius * 0.54, self.colour.lighter(0.55));
            return picture.symbol(emoji, at - vec2(0.0, 0.03) * radius, radius * 1.05);
        } else if emoji::find(&self.mark).is_some() {
            return picture.symbol(&self.mark, at - vec2(0.0, 0.03) * radius, radius * 1.24);
        }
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
