//! The board, and where everything stands on it.

mod captions;
mod cells;
mod crowding;
mod ground;
pub mod head_starts;
mod links;
mod numbers;
mod paving;
mod road;
pub mod signs;
mod squares;
mod tints;
mod ways;

pub use crowding::distance_to_segment;

use super::{
    Look, Ownership, card, coins,
    colours::seat_pawns,
    jump,
    objects::emblem,
    places::{has_waiting_square, is_chequered, room},
    spacing::FRAME,
    stickers::{self, Layers},
    tokens,
    yards::Yards,
};
use crate::{
    engine::Colour,
    games::race::{Cell, CityId, Design, JumpKind, Palette, TrackStyle},
    picture::{Ink, Picture},
};
use captions::Captions;
use cells::Cells;
use crowding::Crowding;
use emath::{Pos2, Rect, vec2};
use rustc_hash::FxHashSet;

pub fn bounds(design: &Design) -> Rect {
    let waiting = has_waiting_square(design).then(|| room(design, Cell(0)));
    let beside = Yards::new(design, 0).all().map(|(_, yard)| yard).chain(waiting).collect::<Vec<_>>();
    beside.into_iter().fold(stickers::mat(design), Rect::union).expand(FRAME)
}

/// Without the pawns and the tokens. `pieces` are the players' pawns by seat, whose colours their lanes and yards take.
pub fn draw(design: &Design, pieces: &[u8], ownership: impl Fn(CityId) -> Option<Ownership>) -> Picture {
    draw_in(design, pieces, ownership, Ink::Full)
}

pub fn draw_in(design: &Design, pieces: &[u8], ownership: impl Fn(CityId) -> Option<Ownership>, ink: Ink) -> Picture {
    let look = if ink == Ink::Full { Look::of(design) } else { Look::of_palette(Palette::Paper) };
    let (mut picture, stickers, crowding) = (Picture::default(), Layers::new(design, ink), Crowding::new(design));
    let (pawns, links) = (seat_pawns(design, pieces), links::all(design));
    let cells = Cells::new(design, &look, &pawns, pieces.len());
    let captions = Captions::new(design, &crowding);
    cells.draw_frame(&mut picture, stickers.mat, ink);
    ground::draw(&mut picture, design, &look, stickers.mat, ink);
    stickers.draw_under(&mut picture);
    cells.draw_floor(&mut picture, &links, stickers.mat, ink);
    cells.draw_ends(&mut picture, &captions);
    if !is_chequered(design) {
        paving::arrows(&mut picture, design, &look, &links);
    }
    tokens::draw_places(&mut picture, design);
    signs::bridges(&mut picture, design, &links, &pawns);
    draw_jumps(&mut picture, design, &captions);
    draw_objects(&mut picture, design, ownership);
    signs::draw(&mut picture, design, &links, &pawns);
    numbers::draw(&mut picture, design, &look, &cells, &crowding);
    captions.draw(&mut picture, &road::Road::new(design, &links), |cell| cells.fill(cell));
    head_starts::draw(&mut picture, design);
    stickers.draw_over(&mut picture);
    ways::draw(&mut picture, design, stickers.mat);
    picture
}

fn draw_jumps(picture: &mut Picture, design: &Design, captions: &Captions<'_>) {
    for (kind, ends) in design.jumps() {
        let size = (room(design, ends.from).width() + room(design, ends.to).width()) / 2.0;
        match (captions.jump_end(ends.from), captions.jump_end(ends.to)) {
            (Some(_), Some(_)) if design.hide_jumps => {
                let (arrow, colour) = if kind == JumpKind::Ladder { ('↑', 0x2f8a4e) } else { ('↓', 0xc23b32) };
                let at = room(design, ends.from).lerp_inside([0.5, 0.88]);
                picture.pill(&format!("{arrow} {}", ends.to), at, 0.2 * size, size, Colour::hex(colour));
            }
            (Some(from), Some(to)) => {
                picture.scaled(Pos2::ZERO, size, |picture| jump(picture, design.theme, kind, from / size, to / size))
            }
            (Some(from), None) => picture.symbol("❓", from, 0.5),
            _ => {}
        }
    }
}

fn draw_objects(picture: &mut Picture, design: &Design, ownership: impl Fn(CityId) -> Option<Ownership>) {
    let (stand, is_painted) = (stands(design), design.shown_track_style() != TrackStyle::Squares);
    for (set, (at, size)) in design.coins.iter().filter_map(|set| Some((set, stand(set.cell)?))) {
        coins(picture, design, set.amount, at, size);
    }
    for (placed, (at, size)) in design.cards.iter().filter_map(|placed| Some((&placed.card, stand(placed.cell)?))) {
        match design.city_of(placed) {
            None if is_painted => emblem(picture, design, placed, at, size),
            city => card(picture, design, placed, city.and_then(&ownership), at, size),
        }
    }
}

/// Where the object on a cell stands, and its size. It moves up and shrinks to make room for a caption or a photo.
pub fn stands(design: &Design) -> impl Fn(Cell) -> Option<(Pos2, f32)> {
    let captioned: FxHashSet<_> = design.captions.iter().map(|caption| caption.cell).collect();
    let pictured: FxHashSet<_> = design.cell_photos().map(|(cell, _)| cell).collect();
    let plain = match design.shown_track_style() {
        TrackStyle::Squares if is_chequered(design) => (vec2(0.0, 0.07), 1.0),
        TrackStyle::Squares => (vec2(0.0, 0.06), 0.92),
        TrackStyle::Road => (vec2(0.0, 0.02), 0.9),
        TrackStyle::Stones | TrackStyle::Drawn => (vec2(0.0, 0.02), 0.86),
    };
    move |cell| {
        let (shift, size) = match (pictured.contains(&cell), captioned.contains(&cell)) {
            (true, _) => (vec2(0.24, -0.25), 0.5),
            (false, true) => (vec2(0.08, -0.19), 0.62),
            (false, false) => plain,
        };
        let room = design.space(cell).filter(|_| cell != Cell(0))?;
        Some((room.center() + shift * room.width(), size * room.width()))
    }
}
