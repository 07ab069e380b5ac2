//! A mystery's pieces to cut out.

use super::{MASONRY, card, card_art};
use crate::{
    engine::Colour,
    games::mystery::{Category, Design, MAX_SUSPECTS, Words},
    picture::{CUT_LINE, Picture, Piece, Text},
};
use emath::{Rect, pos2, vec2};

const CARD: emath::Vec2 = vec2(44.0, 60.0);

pub fn all(design: &Design, cell_mm: f32) -> Vec<Piece> {
    let counts = [design.suspects.len(), design.weapons.len(), design.rooms.len()];
    let deck = Category::ALL
        .into_iter()
        .zip(counts)
        .flat_map(|(category, count)| (0..count).map(move |index| (category, index)));
    let deck: Vec<_> = deck.zip(design.card_names()).collect();
    let movers = deck.iter().filter(|((category, _), _)| *category != Category::Room);
    let tokens = movers
        .map(|&(which, _)| Piece::token(cell_mm.max(9.0), 1, |picture, at| card_art(picture, design, which, at, 0.96)));
    let cards = deck.iter().map(|&(which, name)| {
        Piece::card(CARD, 1, |picture, rect| card(picture, design, which, name, rect.shrink(1.5)))
    });
    let players = design.players().min(MAX_SUSPECTS);
    let sheet_size = vec2(91.0, (14.0 + 5.0 * (deck.len() + Category::ALL.len()) as f32).min(240.0));
    let notes =
        Piece::card(sheet_size, players, |picture, rect| note_sheet(picture, rect, &design.words, &deck, players));
    tokens.chain(cards).chain([Piece::card(vec2(2.0 * CARD.x + 22.0, CARD.y + 16.0), 1, envelope), notes]).collect()
}

/// A sleeve, folded down the middle and glued along its tabs.
fn envelope(picture: &mut Picture, rect: Rect) {
    let body = Rect::from_min_size(rect.min, vec2(rect.width() - 8.0, rect.height() - 8.0));
    picture.rect(body, 0.0, Colour::hex(0xe6c98f));
    let (front, back) = body.split_left_right_at_fraction(0.5);
    for fold in [
        [front.right_top(), pos2(front.right(), rect.bottom())],
        [body.right_top(), body.right_bottom()],
        [body.left_bottom(), body.right_bottom()],
    ] {
        picture.line(fold, 0.2, CUT_LINE);
    }
    picture.symbol("🔍", front.center() - vec2(0.0, 9.0), 22.0);
    picture.text(Text::new("The solution", front.center() + vec2(0.0, 13.0), 5.5, MASONRY).bold());
    picture.paragraph(
        Text::new("Fold along the lines, and glue the white tabs inside.", back.center(), 3.4, MASONRY),
        back.shrink(7.0),
    );
}

fn note_sheet(picture: &mut Picture, rect: Rect, words: &Words, deck: &[((Category, usize), &str)], players: usize) {
    picture.text(Text::new("Notes", pos2(4.0, 6.0), 4.5, Colour::INK).bold().left());
    let table = rect.shrink(3.0).with_min_y(11.0);
    let lines = deck.iter().flat_map(|&((category, index), name)| {
        (index == 0).then(|| (words.heading(category), true)).into_iter().chain([(name.to_owned(), false)])
    });
    let lines: Vec<_> = lines.collect();
    let (pitch, boxes) = (table.height() / lines.len().max(1) as f32, 7.0_f32.min(52.0 / players.max(1) as f32));
    for (row, (line, is_heading)) in lines.into_iter().enumerate() {
        let top = table.top() + pitch * row as f32;
        let (width, colour) = if is_heading { (0.5, Colour::INK) } else { (0.15, CUT_LINE) };
        picture.line([pos2(table.left(), top), pos2(table.right(), top)], width, colour);
        let room = table.width() - boxes * players as f32 - 2.0;
        let text = Text::new(line, pos2(table.left() + 1.0, top + pitch / 2.0), pitch * 0.62, Colour::INK).left();
        picture.text(Text { bold: is_heading, ..text }.fitted(room));
    }
    for x in (1..=players).map(|column| table.right() - boxes * column as f32) {
        picture.line([pos2(x, 3.0), pos2(x, table.bottom())], 0.15, CUT_LINE);
    }
}
