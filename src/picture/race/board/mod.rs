//! The board, and where everything stands on it.

mod captions;
mod cells;
pub mod head_starts;
mod links;
mod logo;
mod road;
pub mod scenery;
pub mod signs;
mod tints;

use super::{
    Ownership, arrow::Arrow, card, coins, colours::seat_pawns, ladder, places::has_waiting_square, snake,
    spacing::FRAME, tokens, yards::Yards,
};
use crate::{
    engine::Colour,
    games::race::{
        Cell, CityId, Design, JumpKind,
        cards::{Deed, Effect, flattened},
    },
    picture::{Ink, Picture, centre, grid_rect},
};
use captions::Captions;
use cells::Cells;
use emath::{Pos2, Rect, vec2};

const GO_TO: Colour = Colour::hex(0x2f74d0);

pub fn bounds(design: &Design) -> Rect {
    let mut bounds = grid_rect(design.grid()).expand(FRAME);
    bounds.min.x -= if has_waiting_square(design) { 1.0 + FRAME } else { 0.0 };
    bounds.min.y -= logo::band_height(design);
    Yards::new(design, 0).all().fold(bounds, |bounds, (_, yard)| bounds.union(yard.expand(FRAME)))
}

/// Without the pawns and the tokens. `pieces` are the players' pawns by seat, whose colours their lanes and yards take.
pub fn draw(design: &Design, pieces: &[u8], ownership: impl Fn(CityId) -> Option<Ownership>) -> Picture {
    draw_in(design, pieces, ownership, Ink::Full)
}

pub fn draw_in(design: &Design, pieces: &[u8], ownership: impl Fn(CityId) -> Option<Ownership>, ink: Ink) -> Picture {
    let (mut picture, captions) = (Picture::default(), Captions::new(design));
    let (pawns, links) = (seat_pawns(design, pieces), links::all(design));
    let cells = Cells::new(design, &pawns, pieces.len());
    let plaque = cells.draw_floor(&mut picture, &links, ink);
    cells.draw_ends(&mut picture, &captions);
    if design.path.is_some() {
        road::arrows(&mut picture, design, &links);
    }
    tokens::draw_places(&mut picture, design);
    signs::bridges(&mut picture, design, &links, &pawns);
    let arrows = go_to_arrows(design);
    for arrow in &arrows {
        arrow.shaft(&mut picture, GO_TO.faded(0.8));
    }
    if let Some(plaque) = plaque {
        scenery::title(&mut picture, design, plaque);
    }
    logo::draw(&mut picture, design, FRAME);
    for (kind, jump) in design.jumps() {
        match (kind, captions.jump_end(jump.from), captions.jump_end(jump.to)) {
            (JumpKind::Ladder, Some(from), Some(to)) => ladder(&mut picture, from, to),
            (JumpKind::Snake, Some(from), Some(to)) => snake(&mut picture, from, to),
            (_, Some(from), None) => picture.symbol("❓", from, 0.5),
            _ => {}
        }
    }
    let stand = stands(design);
    for (set, (at, size)) in design.coins.iter().filter_map(|set| Some((set, stand(set.cell)?))) {
        coins(&mut picture, set.amount, at, size);
    }
    for (placed, (at, size)) in design.cards.iter().filter_map(|placed| Some((&placed.card, stand(placed.cell)?))) {
        let owned = design.city_of(placed).and_then(&ownership);
        card(&mut picture, design, placed, owned, at, size);
    }
    for arrow in &arrows {
        arrow.head(&mut picture, GO_TO);
    }
    signs::draw(&mut picture, design, &links, &pawns);
    cells.draw_numbers(&mut picture);
    captions.draw(&mut picture);
    head_starts::draw(&mut picture, design);
    picture
}

/// Where the object on a cell stands, and its size. It moves up and shrinks to make room for a caption.
pub fn stands(design: &Design) -> impl Fn(Cell) -> Option<(Pos2, f32)> {
    let captioned: std::collections::HashSet<_> = design.captions.iter().map(|caption| caption.cell).collect();
    move |cell| {
        design.pos(cell).map(|pos| {
            if captioned.contains(&cell) {
                (centre(pos) + vec2(0.1, -0.16), 0.72)
            } else if design.path.is_some() {
                (centre(pos) + vec2(0.0, 0.06), 0.92)
            } else {
                (centre(pos) + vec2(0.0, 0.07), 1.0)
            }
        })
    }
}

fn go_to_arrows(design: &Design) -> Vec<Arrow> {
    let mut leads = Vec::new();
    for at in &design.cards {
        let effects = at.card.own().and_then(|name| design.own_card_named(name)).map(|card| &card.effects);
        for effect in effects.into_iter().flat_map(|effects| flattened(effects)) {
            if let Effect::For(_, Deed::GoTo { cell: to @ Cell(1..), .. }) = *effect {
                leads.push((at.cell, to));
            }
        }
    }
    Arrow::all(design, leads)
}
