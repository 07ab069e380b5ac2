//! Tokens to cut out, and the figures that walk their trails.

use super::{
    colours::PAPER,
    palette,
    tokens::{Pile, token_symbol},
};
use crate::{
    engine::{Colour, Designed},
    games::race::{Board, Design, Token},
    picture::{Part, Picture, Piece, Text, folded},
};
use emath::{Rect, Vec2, vec2};

/// Small children handle them too.
const SIDE: f32 = 22.0;
/// For those that must fit the places of a pile.
const SMALLEST_SCALE: f32 = 0.7;
/// Past this many of the largest value, one that stands for ten times as many is added.
const HANDY_PILE: u64 = 60;

pub fn all(design: &Design, players: usize, cell_mm: f32) -> Vec<Piece> {
    let board = (!design.tokens.is_empty()).then(|| Board::check(design).board).flatten();
    let (mut pieces, held) = (Vec::new(), board.map(|board| board.most_tokens_held()).unwrap_or_default());
    for (id, token) in design.token_ids().zip(&design.tokens) {
        let holders = if token.shared { 1 } else { players as u64 };
        let held = held.get(id.index()).copied().unwrap_or(0).max(u64::from(token.start) * holders);
        let stones = if token.shared { token.trail.places().len() as u64 } else { 0 };
        if stones > 0 {
            pieces.push(figure(design, token, cell_mm));
        }
        if stones <= held || token.pile.is_some() {
            // A count that never rose in any game needs nothing in hand.
            let margin = if held > u64::from(token.start) * holders { held.div_ceil(2) } else { 0 };
            let needed = (held + margin).max(holders).min(u64::from(token.most()) * holders);
            let place = Pile::of(design, id).filter(|pile| needed <= pile.places.len() as u64);
            let scale = place.map_or(1.0, |pile| (pile.side * cell_mm / SIDE).clamp(SMALLEST_SCALE, 1.0));
            let piece = |(value, copies)| counter(design, token, value).enlarged(scale).copies(copies);
            pieces.extend(values(needed, holders).map(piece));
        }
    }
    pieces
}

/// Each value with its copies. The largest alone makes up what is needed, and the others are for change.
fn values(needed: u64, holders: u64) -> impl Iterator<Item = (u64, usize)> {
    let values = std::iter::successors(Some(1), move |&value| (needed > value * HANDY_PILE).then_some(value * 10));
    values.map(move |value| {
        (value, if needed > value * HANDY_PILE { 9 * holders } else { needed.div_ceil(value) } as usize)
    })
}

fn counter(design: &Design, token: &Token, value: u64) -> Piece {
    let [frame, ..] = palette(design);
    let piece = Piece::slip(Part::Tokens, Vec2::splat(SIDE), |picture, rect| {
        picture.circle(rect.center(), SIDE * 0.47, frame);
        picture.circle(rect.center(), SIDE * 0.44, PAPER);
        token_symbol(picture, token, rect.center(), SIDE * 0.6);
        if value > 1 {
            let words = format!("× {}", design.language().number(value));
            picture.pill(&words, rect.center() + vec2(0.0, SIDE * 0.3), 3.6, SIDE * 0.9, frame);
        } else if token.picture.is_none() && token.emoji.trim().is_empty() {
            let foot = Rect::from_center_size(rect.center() + vec2(0.0, SIDE * 0.33), vec2(SIDE - 2.0, 5.5));
            picture.rect(foot, 1.5, PAPER);
            picture.paragraph(Text::new(&token.name, foot.center(), 3.0, Colour::INK).bold(), foot);
        }
    });
    piece.spares(2)
}

fn figure(design: &Design, token: &Token, cell_mm: f32) -> Piece {
    let portrait = |picture: &mut Picture, frame: Rect| {
        picture.rect(frame, 1.5, PAPER);
        token_symbol(picture, token, frame.center(), frame.size().min_elem() * 0.82);
    };
    Piece {
        part: Part::Tokens,
        ..folded::standing_pawn(&token.name, palette(design)[0], cell_mm, design.language(), portrait)
    }
}
