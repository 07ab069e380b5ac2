//! Spinners to cut out, each with a key to its sections.

use super::decks::{self, Wedge};
use crate::{
    engine::Colour,
    games::race::{Design, cards::Deck},
    language::{Language, say},
    picture::{Part, Picture, Piece, Text, text::footnotes::LEGIBLE},
};
use emath::{Pos2, Rect, Vec2, pos2, vec2};

/// Of the wheel, with its name and its advice.
const SIZE: Vec2 = vec2(93.0, 104.0);
const RADIUS: f32 = 41.0;
/// It fits the smallest paper.
const TALLEST: f32 = 240.0;
const HEADING: f32 = 12.0;
const KEY_TYPE: f32 = 3.2;
/// Where the words of the key begin, after a number and a picture.
const KEY_LEFT: f32 = 19.0;
const KEY_WIDTH: f32 = SIZE.x - KEY_LEFT - 3.0;

/// One section in the key.
struct Row<'a> {
    index: usize,
    wedge: &'a Wedge,
    words: Text,
    height: f32,
}

/// In place of dice, whose sections need no key.
pub fn of_numbers(wedges: &[Wedge], language: Language) -> Piece {
    Piece::slip(Part::Dice, SIZE, |picture, _| wheel(picture, &say!(language, "kit-spin-for-die"), wedges, language))
}

/// The wheel, and further slips if its key does not fit below it.
pub fn of_deck(design: &Design, deck: &Deck) -> Vec<Piece> {
    let wedges = decks::wedges(design, deck);
    let rows = wedges.iter().enumerate().map(|(index, wedge)| {
        let words = format!("{}: {}", wedge.card.name, design.own_card_in_full(&wedge.card));
        let words = Text::new(words, Pos2::ZERO, KEY_TYPE, Colour::INK).left();
        Row { index, wedge, height: (words.height_in(KEY_WIDTH) + 1.6).clamp(7.5, 60.0), words }
    });
    let (mut rows, mut pieces) = (rows.peekable(), Vec::new());
    while pieces.is_empty() || rows.peek().is_some() {
        let top = if pieces.is_empty() { SIZE.y } else { HEADING };
        let (mut placed, mut bottom) = (Vec::new(), top);
        while let Some(row) = rows.next_if(|row| bottom + row.height + 2.0 <= TALLEST) {
            let row_top = bottom;
            bottom += row.height;
            placed.push((row, row_top));
        }
        pieces.push(Piece::slip(Part::Dice, vec2(SIZE.x, bottom + 2.0), |picture, _| {
            if pieces.is_empty() {
                numbered_wheel(picture, &deck.name, &wedges, design.language())
            } else {
                heading(picture, &deck.name)
            }
            for (row, top) in placed {
                key_row(picture, row, top);
            }
        }));
    }
    pieces
}

fn heading(picture: &mut Picture, name: &str) {
    let room = Rect::from_min_max(pos2(3.0, 1.5), pos2(SIZE.x - 3.0, HEADING - 1.5));
    picture.paragraph(Text::new(name, room.center(), 5.5, Colour::INK).bold(), room);
}

fn hub() -> Pos2 {
    pos2(SIZE.x / 2.0, HEADING + RADIUS + 1.0)
}

fn wheel(picture: &mut Picture, name: &str, wedges: &[Wedge], language: Language) {
    heading(picture, name);
    decks::spinner(picture, wedges, hub(), RADIUS);
    let advice = say!(language, "kit-paper-clip");
    picture.text(Text::new(advice, pos2(hub().x, SIZE.y - 4.5), 2.9, Colour::INK).fitted(SIZE.x - 6.0));
}

/// A name that its section has no room for is left to the key.
fn numbered_wheel(picture: &mut Picture, name: &str, wedges: &[Wedge], language: Language) {
    let mut shown = wedges.to_vec();
    for (wedge, (_, from, to)) in shown.iter_mut().zip(decks::spans(wedges)) {
        let mut alone = Picture::default();
        decks::section_label(&mut alone, &wedge.card, Pos2::ZERO, RADIUS, (from, to));
        if !alone.is_legible(LEGIBLE * 1.2) {
            wedge.card.name.clear();
        }
    }
    wheel(picture, name, &shown, language);
    for (index, (wedge, from, to)) in decks::spans(wedges).enumerate() {
        let (at, size) = (hub() + Vec2::angled(from.midpoint(to)) * RADIUS * 0.895, (to - from) * RADIUS * 0.55);
        picture.text(
            Text::new((index + 1).to_string(), at, size.min(3.2), decks::wedge_colour(wedge, index).ink()).bold(),
        );
    }
}

fn key_row(picture: &mut Picture, Row { index, wedge, words, height }: Row<'_>, top: f32) {
    let (middle, colour) = (top + height / 2.0, decks::wedge_colour(wedge, index));
    picture.line([pos2(3.0, top), pos2(SIZE.x - 3.0, top)], 0.15, Colour::hex(0xc8c8c8));
    picture.rect(Rect::from_center_size(pos2(6.5, middle), vec2(7.0, 5.6)), 1.4, colour);
    picture.text(Text::new((index + 1).to_string(), pos2(6.5, middle), 3.2, colour.ink()).bold());
    decks::card_symbol(picture, &wedge.card, pos2(14.5, middle), 5.6);
    picture.running_text(words, Rect::from_min_size(pos2(KEY_LEFT, top + 0.7), vec2(KEY_WIDTH, height - 1.4)));
}
