//! A mystery's pieces to cut out.

use super::{MASONRY, card, card_art, portraits};
use crate::{
    engine::Colour,
    games::mystery::{Category, Design, MAX_SUSPECTS},
    language::{Language, say},
    picture::{
        Legend, Part, Picture, Piece, Text, back, folded,
        piece::{CARD, CARD_SCALES, CUT_LINE, CUT_WIDTH, fold_line},
    },
};
use emath::{Rect, Vec2, pos2, vec2};

const BACK: Colour = Colour::hex(0x5a2a3a);
const TAB: f32 = 8.0;
/// On a note sheet.
const LONGEST_NAME_ON_A_LINE: usize = 30;

pub fn all(design: &Design, cell_mm: f32) -> Vec<Piece> {
    let deck: Vec<_> = design.cards().collect();
    let back = |picture: &mut Picture, rect: Rect| {
        back::draw(picture, &design.title, BACK, rect);
        picture.symbol("🔍", rect.center() + vec2(0.0, 14.5), 6.5);
    };
    let mut pieces = Vec::new();
    for &(which @ (category, index), name) in &deck {
        pieces.push(Piece::card(Part::Cards, CARD, |picture, rect| card(picture, design, which, name, rect), back));
        let art = |picture: &mut Picture, at, side| card_art(picture, design, which, at, side);
        match category {
            Category::Suspect => {
                let portrait = |picture: &mut Picture, frame| match &design.suspects[index].picture {
                    Some(photo) => picture.photo(photo, frame),
                    None => portraits::draw(picture, portraits::of(design, index), design.colour_of(index), frame),
                };
                pieces.push(folded::standing_pawn(name, design.colour_of(index), cell_mm, design.language(), portrait));
                pieces.extend(folded::counter(cell_mm, art));
            }
            Category::Weapon => {
                pieces.push(Piece::slip(Part::Pawns, Vec2::splat(cell_mm.clamp(15.0, 30.0)), |picture, rect| {
                    art(picture, rect.center(), rect.width() * 1.08)
                }))
            }
            Category::Room => {}
        }
    }
    let players = design.players().clamp(1, MAX_SUSPECTS);
    let is_long = |name: &str| name.chars().nth(LONGEST_NAME_ON_A_LINE).is_some();
    let pitch = if design.card_names().any(is_long) { 8.0 } else { 5.0 };
    let sheet_size = vec2(93.0, (14.0 + pitch * (deck.len() + Category::ALL.len()) as f32).min(240.0));
    let notes = Piece::slip(Part::Notes, sheet_size, |picture, rect| note_sheet(picture, rect, design, &deck, players));
    let dice = folded::die(&[1, 2, 3, 4, 5, 6], BACK, design.language()).copies(design.rules.dice.clamp(1, 2) as usize);
    pieces.extend([
        Piece::blank_card(Part::Cards, CARD, design.language(), back),
        envelope(design.language()),
        dice,
        notes.copies(players).spares(players),
    ]);
    pieces
}

/// The suspects, in the order of play.
pub fn cast(design: &Design) -> Legend {
    let mut legend = Legend { size: vec2(24.0, 31.0), least_scale: 0.5, entries: Vec::new() };
    for (index, suspect) in design.suspects.iter().enumerate() {
        legend.add(|picture, rect| card(picture, design, (Category::Suspect, index), &suspect.name, rect.shrink(1.0)));
    }
    legend
}

/// A sleeve for the largest cards, folded down the middle and glued along its tabs.
fn envelope(language: Language) -> Piece {
    let side = CARD * *CARD_SCALES.end() + vec2(4.5, 2.0);
    Piece::new(Part::Cards, vec2(2.0 * side.x + TAB, side.y + TAB), |picture, rect| {
        let body = Rect::from_min_size(rect.min, rect.size() - Vec2::splat(TAB));
        let (front, back) = body.split_left_right_at_fraction(0.5);
        picture.rect(body, 0.0, Colour::hex(0xe6c98f));
        let mut cut = vec![body.left_bottom(), body.left_top()];
        for [from, to] in [[back.right_top(), back.right_bottom()], [back.right_bottom(), back.left_bottom()]] {
            cut.extend(folded::tab(picture, from, to, TAB));
        }
        picture.line(cut.into_iter().chain([body.left_bottom()]), CUT_WIDTH, CUT_LINE);
        fold_line(picture, front.right_top(), front.right_bottom());
        picture.outline(front.shrink(4.0), 2.0, 0.5, BACK);
        picture.symbol("🔍", front.center() - vec2(0.0, 12.0), 28.0);
        picture.text(Text::new(say!(language, "kit-solution"), front.center() + vec2(0.0, 13.0), 7.0, MASONRY).bold());
        picture.pill(&say!(language, "kit-no-peeking"), front.center() + vec2(0.0, 24.0), 4.0, 50.0, BACK);
        let advice = say!(language, "kit-fold-envelope");
        picture.paragraph(Text::new(advice, back.center(), 3.6, MASONRY), back.shrink(10.0));
    })
}

fn note_sheet(picture: &mut Picture, rect: Rect, design: &Design, deck: &[((Category, usize), &str)], players: usize) {
    picture.text(Text::new(say!(design.language(), "notes"), pos2(4.0, 6.0), 4.5, Colour::INK).bold().left());
    let table = rect.shrink(3.0).with_min_y(11.0);
    let lines = deck.iter().flat_map(|&((category, index), name)| {
        (index == 0)
            .then(|| (design.words.heading(category, design.language()), true))
            .into_iter()
            .chain([(name.to_owned(), false)])
    });
    let lines: Vec<_> = lines.collect();
    let (pitch, boxes) = (table.height() / lines.len().max(1) as f32, 7.0_f32.min(52.0 / players.max(1) as f32));
    for (row, (line, is_heading)) in lines.into_iter().enumerate() {
        let top = table.top() + pitch * row as f32;
        let (width, colour) = if is_heading { (0.5, Colour::INK) } else { (0.15, CUT_LINE) };
        picture.line([pos2(table.left(), top), pos2(table.right(), top)], width, colour);
        let room = table.width() - boxes * players as f32 - 2.0;
        let text =
            Text::new(line, pos2(table.left() + 1.0, top + pitch / 2.0), (pitch * 0.62).min(3.1), Colour::INK).left();
        let room = Rect::from_min_size(pos2(text.at.x, top), vec2(room, pitch));
        picture.paragraph(Text { bold: is_heading, ..text }, room);
    }
    for x in (1..=players).map(|column| table.right() - boxes * column as f32) {
        picture.line([pos2(x, 3.0), pos2(x, table.bottom())], 0.15, CUT_LINE);
    }
}
