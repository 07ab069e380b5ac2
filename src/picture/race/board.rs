//! The cells, and where everything stands on them.

use super::{
    Ownership,
    arrow::Arrow,
    captions::Captions,
    card, coins,
    colours::{START, ground},
    head_starts, ladder, logo, palette,
    places::{FRAME, spot},
    snake, track,
};
use crate::{
    engine::Colour,
    games::race::{
        Cell, CityId, Design, JumpKind,
        cards::{Deed, Effect, flattened},
    },
    picture::{Ink, Picture, Text, cell_rect, centre, grid_rect},
};
use emath::{Pos2, Rect, vec2};

const GO_TO: Colour = Colour::hex(0x2f74d0);

pub fn bounds(design: &Design) -> Rect {
    let mut bounds = grid_rect(design.grid()).expand(FRAME);
    bounds.min.x -= if design.first_cell() == Cell(0) { 1.0 + FRAME } else { 0.0 };
    bounds.min.y -= logo::band_height(design);
    bounds
}

pub fn draw(design: &Design, ownership: impl Fn(CityId) -> Option<Ownership>) -> Picture {
    draw_in(design, ownership, Ink::Full)
}

pub fn draw_in(design: &Design, ownership: impl Fn(CityId) -> Option<Ownership>, ink: Ink) -> Picture {
    let (mut picture, captions) = (Picture::default(), Captions::new(design));
    let plaque = cells(&mut picture, design, &captions, ink);
    let arrows = go_to_arrows(design);
    for arrow in &arrows {
        arrow.shaft(&mut picture, GO_TO.faded(0.8));
    }
    if let Some(plaque) = plaque {
        track::title(&mut picture, design, plaque);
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
    numbers(&mut picture, design);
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

/// Gives the place for the title, if a drawn track leaves one.
fn cells(picture: &mut Picture, design: &Design, captions: &Captions<'_>, ink: Ink) -> Option<Rect> {
    let [frame, light, dark] = palette(design.colours);
    let (grid, marks) = (grid_rect(design.grid()), track::mark_colours(design));
    let square = |cell| Rect::from_center_size(spot(design, cell), vec2(1.0, 1.0));
    let first = design.first_cell();
    let end_colour = |cell| match cell {
        _ if cell == first => Some(START),
        _ => design.is_finish(cell).then_some(Colour::hex(0xb9a3e8)),
    };
    let beside = if design.path.is_some() { square(first).translate(vec2(1.0, 0.0)) } else { square(Cell(1)) };
    let (rim, ground) = match ink {
        Ink::Full => (FRAME, ground(design.colours)),
        Ink::Saving => (if design.path.is_some() { 0.1 } else { 0.03 }, Colour::WHITE),
    };
    if design.path.is_none() || first == Cell(0) {
        picture.rect(square(first).union(beside).expand(rim), rim, frame);
    }
    if ink == Ink::Saving && first == Cell(0) {
        picture.rect(square(first).union(beside), 0.0, Colour::WHITE);
    }
    picture.rect(grid.expand(rim), rim, frame);
    let mut plaque = None;
    if design.path.is_some() {
        let plain = |cell: Cell| if cell.0 % 2 == 1 { light } else { dark };
        plaque = track::road(picture, design, ground, |cell| {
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
    for (cell, symbol, word) in
        [(first, "🏁", "START")].into_iter().chain(design.finishes().map(|cell| (cell, "🏆", "FINISH")))
    {
        let Some(colour) = end_colour(cell) else { continue };
        let (rect, is_on_road) = (square(cell), design.path.is_some() && cell.0 > 0);
        if !is_on_road && marks.get(cell.index()).is_none_or(Vec::is_empty) {
            picture.rect(rect, 0.0, colour);
        }
        picture.symbol(symbol, rect.center() + vec2(0.04, -0.03), 0.46);
        if captions.leaves_the_foot_of(cell) {
            let at = rect.center() + vec2(0.0, if is_on_road { 0.3 } else { 0.34 });
            picture.text(Text::new(word, at, 0.17, Colour::INK).bold());
        }
    }
    for (pos, cell) in design.cells().filter_map(|cell| Some((design.pos(cell)?, cell))) {
        track::further_marks(picture, pos, &marks[cell.index()]);
    }
    if design.path.is_some() {
        track::arrows(picture, design);
    }
    plaque
}

/// They go on top, so that nothing hides them.
fn numbers(picture: &mut Picture, design: &Design) {
    let [frame, light, _] = palette(design.colours);
    let ink = if light.ink() == Colour::WHITE { light.lighter(0.75) } else { frame.darker(0.1) };
    let is_end = |cell| cell == design.first_cell() || design.is_finish(cell);
    let (inset, size) = if design.path.is_some() { (vec2(0.13, 0.165), 0.15) } else { (vec2(0.05, 0.12), 0.18) };
    let marks = track::mark_colours(design);
    for (pos, cell) in design.grid().cells().filter_map(|pos| Some((pos, design.cell_at(pos)?))) {
        let ink = marks[cell.index()].first().map_or(if is_end(cell) { Colour::INK } else { ink }, |mark| mark.ink());
        picture.text(Text::new(cell.to_string(), cell_rect(pos).min + inset, size, ink).bold().left());
    }
}
