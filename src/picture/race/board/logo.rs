//! The designer's logo: in the open space within a drawn track, or else on a band above the board.

use super::scenery;
use crate::{
    games::race::Design,
    picture::{
        Picture, Text, grid_rect,
        race::colours::{PAPER, palette},
    },
};
use emath::{Rect, Vec2, pos2, vec2};

/// How much higher than its frame the board is for the logo.
pub fn band_height(design: &Design) -> f32 {
    let has_band = design.pictures.logo.is_some() && scenery::room_for_logo(design).is_none();
    if has_band { (design.columns as f32 * 0.14).max(1.0) } else { 0.0 }
}

/// `frame` is the width of the board's frame.
pub fn draw(picture: &mut Picture, design: &Design, frame: f32) {
    let Some(logo) = &design.pictures.logo else { return };
    let ([ink, ..], grid) = (palette(design.colours), grid_rect(design.grid()));
    let plaque = scenery::room_for_logo(design)
        .unwrap_or_else(|| Rect::from_min_max(pos2(grid.left(), -band_height(design)), pos2(grid.right(), -frame)));
    if plaque.top() < 0.0 {
        // The band's corners are square where it meets the frame.
        picture.rect(plaque.expand(frame).with_min_y(plaque.center().y), 0.0, ink);
    }
    picture.rect(plaque.expand(if plaque.top() < 0.0 { frame } else { 0.06 }), frame, ink);
    picture.rect(plaque, 0.14, PAPER);
    let room = plaque.shrink(0.1);
    let fitted = |size: Vec2| vec2(logo.aspect(), 1.0) * (size.x / logo.aspect()).min(size.y);
    if design.title.trim().is_empty() {
        return picture.photo(logo, Rect::from_center_size(room.center(), fitted(room.size())));
    }
    let (for_logo, for_title) = if room.aspect_ratio() > 2.2 {
        room.split_left_right_at_x(room.left() + fitted(room.size() * vec2(0.4, 1.0)).x)
    } else {
        room.split_top_bottom_at_fraction(0.68)
    };
    picture.photo(logo, Rect::from_center_size(for_logo.center(), fitted(for_logo.size())));
    let title = Text::new(&design.title, for_title.center(), for_title.height() * 0.55, ink).bold();
    picture.paragraph(title, for_title.shrink2(vec2(0.1, 0.0)));
}
