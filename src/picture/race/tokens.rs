//! Tokens, and the piles and trails on which the board shows the shared ones.

use super::{
    colours::{GOLD, PAPER, palette},
    spacing::{in_rings, in_rows},
};
use crate::{
    engine::{Area, Colour, Pos},
    games::race::{Condition, Counted, Design, Mark, Token, TokenId},
    picture::{Picture, Text, cell_rect, centre, grid_rect},
};
use emath::{Pos2, Rect, Vec2, vec2};
use unicode_segmentation::UnicodeSegmentation;

/// A pile of more shows its count as a number.
const MOST_PLACES: u32 = 12;
const USUAL_PLACES: u32 = 6;
const LARGEST_PILE: f32 = 1.48;
/// The side of a figure on its trail.
pub const FIGURE: f32 = 0.78;
/// A pile of these hangs on a tree.
const TREE_FRUIT: [&str; 12] = ["🍎", "🍏", "🍐", "🍊", "🍋", "🍑", "🍒", "🥭", "🥥", "🌰", "🫒", "🫐"];
/// These swim in a pond.
const SWIMMERS: [&str; 8] = ["🐥", "🦆", "🦢", "🐟", "🐠", "🐡", "🐸", "🐢"];
const WATER: Colour = Colour::hex(0x6fc0e8);
const LEAVES: Colour = Colour::hex(0x3f8f4a);
const BARK: Colour = Colour::hex(0x7b5233);
const DANGER: Colour = Colour::hex(0xd9443c);

/// Its picture, or else its emoji, or else its first letter, in a square.
pub fn token_symbol(picture: &mut Picture, token: &Token, at: Pos2, side: f32) {
    match &token.picture {
        Some(photo) => picture.photo(photo, Rect::from_center_size(at, Vec2::splat(side))),
        None if !token.emoji.trim().is_empty() => picture.symbol(&token.emoji, at, side),
        None => {
            let letter = token.name.trim().graphemes(true).next().unwrap_or("?");
            // Two names with one letter are likely to differ in colour.
            let colour =
                Mark::USUAL[token.name.bytes().map(usize::from).sum::<usize>() % Mark::USUAL.len()].1.darker(0.25);
            picture.circle(at, side * 0.48, colour);
            picture.text(Text::new(letter, at, side * 0.55, Colour::WHITE).bold().fitted(side * 0.7));
        }
    }
}

pub struct Pile {
    /// All that it covers, with its name.
    pub room: Rect,
    /// Where the first, the second and so on lie.
    pub places: Vec<Pos2>,
    /// Of each of them.
    pub side: f32,
}

impl Pile {
    /// It spreads over the open ground round its place. A board with nothing else on it shows every shared token.
    pub fn of(design: &Design, id: TokenId) -> Option<Self> {
        let token = Some(design.token(id)).filter(|token| token.shared)?;
        let (at, radius) = match token.pile {
            Some(pos) => (centre(pos), clearance(design, id, pos)),
            None => unplaced(design, id)?,
        };
        let room = Rect::from_center_size(at, Vec2::splat(2.0 * radius));
        let (middle, reach) = bowl(room);
        let (places, side) = in_rings(middle, reach * 0.86, places_for(design, token) as usize);
        Some(Self { room, places, side: (side * 0.9).min(reach) })
    }
}

/// The centre and the radius of the round part of a pile.
fn bowl(room: Rect) -> (Pos2, f32) {
    (room.center() - vec2(0.0, 0.06) * room.height(), room.height() * 0.42)
}

fn clearance(design: &Design, id: TokenId, pos: Pos) -> f32 {
    let around = Area::between(Pos::new(pos.column - 1, pos.row - 1), Pos::new(pos.column + 1, pos.row + 1));
    let is_taken = |&other: &Pos| {
        !design.grid().contains(other)
            || design.cell_at(other).is_some()
            || design.tokens.iter().any(|token| token.shared && token.trail.cell_at(other).is_some())
    };
    let others = design.token_ids().filter(|&other| other != id).map(|other| design.token(other));
    let piles = others.filter_map(|token| token.pile.filter(|_| token.shared));
    let halfway = piles.map(|other| (centre(other) - centre(pos)).abs().max_elem() / 2.0);
    let edges = around.cells().filter(is_taken).map(|other| cell_rect(other).distance_to_pos(centre(pos)));
    halfway.chain(edges).fold(LARGEST_PILE, f32::min).max(0.5)
}

fn unplaced(design: &Design, id: TokenId) -> Option<(Pos2, f32)> {
    let shared = || design.token_ids().filter(|&id| design.token(id).shared);
    let is_placed = |id| design.token(id).pile.is_some() || !design.token(id).trail.is_empty();
    if design.rules.pawns > 0 || shared().any(is_placed) {
        return None;
    }
    let (places, side) = in_rows(grid_rect(design.grid()), shared().count(), 2.0 * LARGEST_PILE);
    shared().zip(places).find(|&(other, _)| other == id).map(|(_, at)| (at, side * 0.48))
}

/// As many as it starts with, or can come to, or as some rule waits for.
fn places_for(design: &Design, token: &Token) -> u32 {
    let awaited = design.conditions().filter_map(|when| least_needed(when, token));
    let most = awaited.chain(token.most).fold(token.start, u32::max);
    if most == 0 { USUAL_PLACES } else { most.min(MOST_PLACES) }
}

fn least_needed(when: &Condition, token: &Token) -> Option<u32> {
    let tests = when.0.iter().filter(|test| matches!(&test.counted, Counted::Token(name) if *name == token.name));
    tests.filter_map(|test| u32::try_from(test.at_least?).ok()).max()
}

/// Where a shared token's figure stands at this count. It goes no further than the end of its trail.
pub fn trail_spot(token: &Token, count: u32) -> Option<Pos2> {
    let places = Some(token.trail.places()).filter(|_| token.shared)?;
    places.get(count as usize).or(places.last()).map(|&pos| centre(pos))
}

/// The piles and trails, with nothing on them.
pub fn draw_places(picture: &mut Picture, design: &Design) {
    for id in design.token_ids().filter(|&id| design.token(id).shared) {
        trail(picture, design, design.token(id));
        if let Some(pile) = Pile::of(design, id) {
            empty_pile(picture, design, design.token(id), &pile);
        }
    }
}

/// What lies on a token's pile, and its figure on its trail.
pub fn draw_count(picture: &mut Picture, design: &Design, id: TokenId, count: u32) {
    let (token, figures) = (design.token(id), design.language().number(count));
    if let Some(Pile { room, places, side }) = Pile::of(design, id) {
        places.iter().take(count as usize).for_each(|&at| token_symbol(picture, token, at, side));
        if count as usize > places.len() {
            picture.pill(&figures, bowl(room).0, room.height() * 0.2, room.width(), PAPER);
        }
    }
    if let Some(at) = trail_spot(token, count) {
        picture.circle(at, 0.43, PAPER);
        token_symbol(picture, token, at, FIGURE);
        if count as usize >= token.trail.places().len() {
            picture.pill(&figures, at + vec2(0.0, 0.38), 0.22, 1.0, PAPER);
        }
    }
}

fn empty_pile(picture: &mut Picture, design: &Design, token: &Token, pile: &Pile) {
    let ([frame, light, _], (at, radius), unit) = (palette(design), bowl(pile.room), pile.room.height());
    let is_among = |emojis: &[&str]| token.picture.is_none() && emojis.contains(&token.emoji.trim());
    let hollow = if is_among(&TREE_FRUIT) {
        picture.rect(Rect::from_center_size(at + vec2(0.0, radius * 0.9), vec2(0.2, 0.3) * unit), 0.03 * unit, BARK);
        for (shade, rise) in [(0.25, 0.0), (0.0, 0.05)] {
            let (tufts, width) = in_rings(at - vec2(0.0, rise * radius), radius * 1.04, 8);
            tufts.into_iter().for_each(|tuft| picture.circle(tuft, width * 0.62, LEAVES.darker(shade)));
        }
        picture.circle(at, radius * 0.7, LEAVES);
        LEAVES.lighter(0.3)
    } else if is_among(&SWIMMERS) {
        picture.circle(at, radius * 1.06, Colour::hex(0xe9d9a8));
        picture.circle(at, radius * 0.98, WATER);
        WATER.lighter(0.35)
    } else {
        picture.circle(at + vec2(0.0, 0.05 * radius), radius * 1.02, Colour::BLACK.faded(0.22));
        picture.circle(at, radius, frame);
        picture.circle(at, radius * 0.95, PAPER);
        light.mix(frame, 0.12).mix(PAPER, 0.6)
    };
    for &place in &pile.places {
        picture.circle(place, pile.side * 0.53, hollow);
        picture.faded(0.16, |picture| token_symbol(picture, token, place, pile.side * 0.7));
    }
    let size = (unit * 0.13).clamp(0.15, 0.24);
    picture.pill(&token.name, pile.room.center_bottom() - vec2(0.0, size * 0.8), size, unit, frame);
}

/// Stones, of which the one that ends the game is ringed.
fn trail(picture: &mut Picture, design: &Design, token: &Token) {
    let ([frame, ..], places, ends) = (palette(design), token.trail.places(), &design.rules.ends);
    let stone = Colour::hex(0xf6f0e2);
    for pair in places.windows(2) {
        let (from, to) = (centre(pair[0]), centre(pair[1]));
        let dots = (from.distance(to) / 0.25).round().min(200.0) as u8;
        for at in (1..dots).map(|dot| from.lerp(to, f32::from(dot) / f32::from(dots))) {
            picture.circle(at, 0.07, frame);
            picture.circle(at, 0.045, stone);
        }
    }
    for (&pos, count) in places.iter().zip(0_u32..) {
        let ends_it = |when| least_needed(when, token) == Some(count);
        let ring = ends_it(&ends.lost).then_some(DANGER).or(ends_it(&ends.won).then_some(GOLD));
        picture.circle(centre(pos), if ring.is_some() { 0.49 } else { 0.42 }, ring.unwrap_or(frame));
        picture.circle(centre(pos), 0.385, stone);
        if count == token.start {
            picture.faded(0.25, |picture| token_symbol(picture, token, centre(pos), 0.55));
        } else {
            let ink = ring.unwrap_or(stone).darker(0.55);
            picture.text(Text::new(count.to_string(), centre(pos), 0.3, ink).bold().fitted(0.6));
        }
    }
}
