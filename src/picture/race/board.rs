//! The cells, and where everything stands on them.

use super::{Ownership, card, coins, colours::PAPER, ladder, logo, palette, snake, track};
use crate::{
    engine::{Colour, Pos},
    games::race::{
        Cell, CityId, Design, JumpKind,
        own::{Deed, Effect, flattened},
    },
    picture::{Picture, Text, cell_rect, centre, grid_rect},
};
use emath::{Pos2, Rect, vec2};

const FRAME: f32 = 0.2;

/// Where a pawn on this cell stands. The place off the board is left of cell 1.
pub fn spot(design: &Design, cell: Cell) -> Pos2 {
    let row = design.pos(Cell(1)).map_or(0, |first| design.grid().clamp(first).row);
    design.pos(cell).map_or(centre(Pos::new(-1, row)) - vec2(FRAME, 0.0), centre)
}

pub fn bounds(design: &Design) -> Rect {
    let mut bounds = grid_rect(design.grid()).expand(FRAME);
    bounds.min.x -= if design.first_cell() == Cell(0) { 1.0 + FRAME } else { 0.0 };
    bounds.min.y -= logo::band_height(design);
    bounds
}

pub fn draw(design: &Design, ownership: impl Fn(CityId) -> Option<Ownership>) -> Picture {
    let mut picture = Picture::default();
    cells(&mut picture, design);
    for (kind, jump) in design.jumps() {
        match (kind, design.pos(jump.from), design.pos(jump.to)) {
            (JumpKind::Ladder, Some(from), Some(to)) => ladder(&mut picture, centre(from), centre(to)),
            (JumpKind::Snake, Some(from), Some(to)) => snake(&mut picture, centre(from), centre(to)),
            (_, Some(from), None) => picture.symbol("❓", centre(from), 0.5),
            _ => {}
        }
    }
    for at in &design.cards {
        let effects = at.card.own().and_then(|name| design.own_card_named(name)).map(|card| &card.effects);
        for effect in effects.into_iter().flat_map(|effects| flattened(effects)) {
            if let Effect::For(_, Deed::GoTo { cell: to @ Cell(1..), .. }) = *effect {
                target_arrow(&mut picture, design, at.cell, to, Colour::hex(0x2f74d0).faded(0.8));
            }
        }
    }
    let stand = stands(design);
    for (set, (at, size)) in design.coins.iter().filter_map(|set| Some((set, stand(set.cell)?))) {
        coins(&mut picture, set.amount, at, size);
    }
    for (placed, (at, size)) in design.cards.iter().filter_map(|placed| Some((&placed.card, stand(placed.cell)?))) {
        let owned = placed.city().and_then(|name| ownership(design.city_id(name)?));
        card(&mut picture, design, placed, owned, at, size);
    }
    words(&mut picture, design);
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

/// A bowed arrow from a card to the cell that it leads to.
pub fn target_arrow(picture: &mut Picture, design: &Design, from: Cell, to: Cell, colour: Colour) {
    let to = to.max(design.first_cell());
    if from == to || !design.has_cell(from) || to > design.last_cell() {
        return;
    }
    let (from, to) = (spot(design, from), spot(design, to));
    let bend = from.lerp(to, 0.5) + (to - from).normalized().rot90() * (from.distance(to) * 0.2).min(0.7);
    let along = |share: f32| from.lerp(bend, share).lerp(bend.lerp(to, share), share);
    // Any nearer, and a card there would hide its head.
    let end = 1.0 - 0.42 / from.distance(to).max(1.0);
    let (tip, before) = (along(end), along(end - 0.25 / from.distance(to).max(1.0)));
    let shaft = (0..=24_u8).map(|step| along(f32::from(step) / 24.0 * (end - 0.17 / from.distance(to).max(1.0))));
    picture.line(shaft.clone(), 0.1, Colour::WHITE.faded(0.55));
    picture.line(shaft, 0.055, colour);
    let back = (before - tip).normalized() * 0.22;
    picture.polygon([tip, tip + back + back.rot90() * 0.6, tip + back - back.rot90() * 0.6], colour);
}

fn cells(picture: &mut Picture, design: &Design) {
    let [frame, light, dark] = palette(design.colours);
    let (grid, marks) = (grid_rect(design.grid()), track::mark_colours(design));
    let square = |cell| Rect::from_center_size(spot(design, cell), vec2(1.0, 1.0));
    let (first, finish) = (design.first_cell(), design.track().finish());
    let end_colour = |cell| match cell {
        _ if cell == first => Some(Colour::hex(0x8fd19e)),
        _ => (Some(cell) == finish).then_some(Colour::hex(0xb9a3e8)),
    };
    let beside = if design.path.is_some() { square(first).translate(vec2(1.0, 0.0)) } else { square(Cell(1)) };
    if design.path.is_none() || first == Cell(0) {
        picture.rect(square(first).union(beside).expand(FRAME), FRAME, frame);
    }
    picture.rect(grid.expand(FRAME), FRAME, frame);
    if design.path.is_some() {
        let plain = |cell: Cell| if cell.0 % 2 == 1 { light } else { dark };
        track::road(picture, design, |cell| {
            marks[cell.index()].first().copied().or(end_colour(cell)).unwrap_or(plain(cell))
        });
    } else {
        picture.rect(grid, 0.0, light);
        if let Some(photo) = &design.pictures.background {
            // The cells veil it, so that their numbers can be read.
            picture.photo(photo, grid);
            picture.rect(grid, 0.0, light.faded(0.55));
        }
        let dark = if design.pictures.background.is_some() { light.faded(0.45) } else { dark };
        for pos in design.grid().cells() {
            let marked = design.cell_at(pos).and_then(|cell| marks[cell.index()].first().copied());
            if let Some(colour) = marked.or(((pos.row + pos.column + design.rows as i32) % 2 == 0).then_some(dark)) {
                picture.rect(cell_rect(pos), 0.0, colour);
            }
        }
    }
    picture.end_floor();
    logo::draw(picture, design, FRAME);
    for (cell, symbol, word) in [(Some(first), "🏁", "START"), (finish, "🏆", "FINISH")] {
        let Some((cell, colour)) = cell.and_then(|cell| Some((cell, end_colour(cell)?))) else { continue };
        let (rect, is_on_road) = (square(cell), design.path.is_some() && cell.0 > 0);
        if !is_on_road && marks.get(cell.index()).is_none_or(Vec::is_empty) {
            picture.rect(rect, 0.0, colour);
        }
        picture.symbol(symbol, rect.center() + vec2(0.04, -0.03), 0.46);
        picture.text(
            Text::new(word, rect.center() + vec2(0.0, if is_on_road { 0.3 } else { 0.34 }), 0.17, Colour::INK).bold(),
        );
    }
    for (pos, cell) in design.cells().filter_map(|cell| Some((design.pos(cell)?, cell))) {
        track::further_marks(picture, pos, &marks[cell.index()]);
    }
    if design.path.is_some() {
        track::arrows(picture, design);
    }
}

/// Numbers and captions go on top, so that nothing hides them.
fn words(picture: &mut Picture, design: &Design) {
    let [frame, light, _] = palette(design.colours);
    let ink = if light.ink() == Colour::WHITE { light.lighter(0.75) } else { frame.darker(0.1) };
    let is_end = |cell| cell == design.first_cell() || Some(cell) == design.track().finish();
    let (inset, size) = if design.path.is_some() { (vec2(0.13, 0.165), 0.15) } else { (vec2(0.05, 0.12), 0.18) };
    let marks = track::mark_colours(design);
    for (pos, cell) in design.grid().cells().filter_map(|pos| Some((pos, design.cell_at(pos)?))) {
        let ink = marks[cell.index()].first().map_or(if is_end(cell) { Colour::INK } else { ink }, |mark| mark.ink());
        picture.text(Text::new(cell.to_string(), cell_rect(pos).min + inset, size, ink).bold().left());
    }
    for (caption, pos) in design.captions.iter().filter_map(|caption| Some((caption, design.pos(caption.cell)?))) {
        let is_bare = design.object_at(caption.cell).is_none() && !is_end(caption.cell);
        let cell = cell_rect(pos).shrink(0.04);
        let rect = cell.with_min_y(cell.top() + if is_bare { 0.22 } else { 0.6 });
        picture.rect(rect, 0.06, PAPER.faded(0.88));
        picture.paragraph(
            Text::new(&caption.text, rect.center(), if is_bare { 0.17 } else { 0.15 }, Colour::INK),
            rect.shrink2(vec2(0.03, 0.0)),
        );
    }
}
