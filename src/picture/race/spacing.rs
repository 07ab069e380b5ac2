//! Measures that the board and what stands on it share.

use emath::{Pos2, Rect, vec2};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

pub const FRAME: f32 = 0.2;
/// How much of the frame the ground covers.
pub const GROUND_MARGIN: f32 = 0.08;

/// The centres of so many squares in rows, as large as fit a box, and their side. A short last row is centred.
pub fn in_rows(room: Rect, count: usize, largest: f32) -> (Vec<Pos2>, f32) {
    let side_with = |across: usize| (room.width() / across as f32).min(room.height() / count.div_ceil(across) as f32);
    let across = (1..=count).rev().max_by(|&a, &b| side_with(a).total_cmp(&side_with(b))).unwrap_or(1);
    let (side, down) = (side_with(across).min(largest), count.div_ceil(across));
    let place = |index: usize| {
        let (column, row) = (index % across, index / across);
        let in_row = across.min(count - row * across);
        room.center() + vec2(column as f32 - (in_row - 1) as f32 / 2.0, row as f32 - (down - 1) as f32 / 2.0) * side
    };
    ((0..count).map(place).collect(), side)
}

/// The centres of so many discs, up to a dozen, that fill a circle, and their width.
pub fn in_rings(centre: Pos2, radius: f32, count: usize) -> (Vec<Pos2>, f32) {
    if count <= 1 {
        return (vec![centre; count], 2.0 * radius);
    }
    let outer = if count <= 6 { count } else { (count - 1).min(9) };
    let sine = (PI / outer as f32).sin();
    let width = 2.0 * radius * sine / (1.0 + sine);
    let (inner, inner_width) = in_rings(centre, radius - width, count - outer);
    let way = |index: usize| emath::Vec2::angled(TAU * index as f32 / outer as f32 - FRAC_PI_2);
    let places = (0..outer).map(|index| centre + way(index) * (radius - width / 2.0));
    (places.chain(inner).collect(), if count > outer { width.min(inner_width) } else { width })
}
