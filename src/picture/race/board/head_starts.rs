//! A flag on each cell where a player begins ahead of the start, with their number.

use crate::{
    engine::Colour,
    games::race::Design,
    picture::{Picture, Text, race::colours::START},
};
use emath::{Pos2, Rect, vec2};
use std::collections::BTreeMap;

/// Of a flag or a number.
const SIDE: f32 = 0.24;
/// The cell's own number has the rest of its top.
const WIDEST: f32 = 0.7;

pub fn draw(picture: &mut Picture, design: &Design) {
    let mut seats_by_cell = BTreeMap::<_, Vec<_>>::new();
    for (seat, cell) in design.head_start_cells() {
        seats_by_cell.entry(cell).or_default().push(seat);
    }
    for (room, seats) in seats_by_cell.into_iter().filter_map(|(cell, seats)| Some((design.space(cell)?, seats))) {
        flag(picture, &seats, room.right_top() + vec2(-0.02, 0.02));
    }
}

/// `corner` is its top right one. Many numbers take further rows.
pub fn flag(picture: &mut Picture, seats: &[u32], corner: Pos2) {
    let across = (seats.len() + 1).min(3);
    let side = SIDE.min(WIDEST / across as f32);
    let size = vec2(across as f32, (seats.len() + 1).div_ceil(across) as f32) * side;
    let rect = Rect::from_min_size(corner - vec2(size.x, 0.0), size);
    let place = |index: usize| rect.min + vec2((index % across) as f32 + 0.5, (index / across) as f32 + 0.5) * side;
    picture.rect(rect.expand(0.012), side * 0.35, START.darker(0.55));
    picture.rect(rect, side * 0.3, START);
    picture.symbol("🏁", place(0) + vec2(0.02, 0.0), side * 0.78);
    for (seat, index) in seats.iter().zip(1..) {
        picture.circle(place(index), side * 0.42, Colour::WHITE);
        picture.text(Text::new(seat.to_string(), place(index), side * 0.68, Colour::INK).bold());
    }
}
