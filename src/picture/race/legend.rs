//! What the things on a race's board do, for the printed board.

use super::{card, coins, ladder, snake};
use crate::{
    engine::Colour,
    games::race::{Card, Design},
    picture::{Legend, Picture, Text},
};
use emath::{Pos2, Rect, vec2};

const ICON: f32 = 14.0;
/// The rules tell of any more.
const MOST_ENTRIES: usize = 12;

pub fn of(design: &Design) -> Legend {
    let mut legend = Legend { size: vec2(58.0, 15.0), least_scale: 0.66, ..Legend::default() };
    let (low, high) = (vec2(-0.3, 0.3), vec2(0.3, -0.3));
    if !design.ladders.is_empty() {
        add(&mut legend, "Ladder", "Stop at its foot, and climb up.", |picture, at| {
            ladder(picture, at + low, at + high)
        });
    }
    if !design.snakes.is_empty() {
        let words = "Stop on its head, and slide down.";
        add(&mut legend, "Snake", words, |picture, at| snake(picture, at + high * 0.7, at + low * 1.6));
    }
    if let Some(set) = design.coins.first() {
        add(&mut legend, "Coins", "Take that many.", |picture, at| coins(picture, set.amount, at, 1.2));
    }
    // Cities, and cards that differ only in their figures, have one entry.
    let mut kinds: Vec<&Card> = Vec::new();
    for placed in design.cards.iter().map(|at| &at.card) {
        let is_like = |other: &&Card| {
            std::mem::discriminant(*other) == std::mem::discriminant(placed) && other.own() == placed.own()
        };
        if legend.entries.len() < MOST_ENTRIES && !kinds.iter().any(is_like) {
            kinds.push(placed);
            let about = design.about(placed);
            let name = if placed.city().is_some() { "A city" } else { about.name };
            add(&mut legend, name, &about.effect, |picture, at| card(picture, design, placed, None, at, 1.2));
        }
    }
    legend
}

/// The picture is drawn in cells, round the origin.
fn add(legend: &mut Legend, name: &str, words: &str, draw: impl FnOnce(&mut Picture, Pos2)) {
    legend.add(|picture, rect: Rect| {
        picture.scaled(rect.left_center() + vec2(ICON / 2.0, 0.0), ICON * 0.92, |icon| draw(icon, Pos2::ZERO));
        let room = rect.with_min_x(ICON + 1.5).with_max_x(rect.right() - 1.5);
        picture.text(
            Text::new(name, room.left_top() + vec2(0.0, 3.2), 3.6, Colour::INK).bold().left().fitted(room.width()),
        );
        let room = room.with_min_y(5.4).with_max_y(rect.bottom() - 1.2);
        picture.paragraph(Text::new(words, room.min, 3.2, Colour::INK).left(), room);
    });
}
