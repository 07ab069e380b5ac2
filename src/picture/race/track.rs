//! A drawn track, the scenery round it, and the marks on any track.

use super::colours::{PAPER, palette};
use crate::{
    engine::{Area, Colour, Pos},
    games::race::{Cell, Design, Palette},
    picture::{Picture, Text, cell_rect, centre, grid_rect},
};
use emath::{Pos2, Rect, Vec2, vec2};

/// From a cell's edge to the road's border, and to the road itself.
const VERGE: f32 = 0.02;
const KERB: f32 = 0.06;
const CORNER: f32 = 0.2;

/// The colours of each cell's marks, by cell number.
pub fn mark_colours(design: &Design) -> Vec<Vec<Colour>> {
    let mut colours = vec![Vec::new(); design.last_cell().index() + 1];
    for (index, mark) in design.marks.iter().enumerate() {
        for cell in mark.cells.iter().filter(|&&cell| design.has_cell(cell)) {
            colours[cell.index()].push(mark.shown_colour(index));
        }
    }
    colours
}

/// A cell's further marks, as dots down its right side.
pub fn further_marks(picture: &mut Picture, pos: Pos, colours: &[Colour]) {
    for (&colour, index) in colours.iter().skip(1).zip(0..4_u8) {
        let at = cell_rect(pos).right_top() + vec2(-0.18, 0.18 + 0.21 * f32::from(index));
        picture.circle(at, 0.1, Colour::WHITE);
        picture.circle(at, 0.08, colour);
    }
}

/// Each place on the grid with the next.
fn links(design: &Design) -> impl Iterator<Item = (Pos, Pos)> + Clone {
    let closing = design.rules.is_loop.then(|| (design.last_cell(), Cell(1)));
    let cells = design.cells().zip(design.cells().skip(1)).chain(closing);
    let places = cells.filter_map(|(from, to)| design.pos(from).zip(design.pos(to)));
    places.filter(|&(from, to)| design.grid().contains(from) && design.grid().contains(to))
}

/// Gives the place that the scenery leaves for the title.
pub fn road(picture: &mut Picture, design: &Design, ground: Colour, fill: impl Fn(Cell) -> Colour) -> Option<Rect> {
    let ([frame, ..], grid) = (palette(design.colours), design.grid());
    picture.rect(grid_rect(grid).expand(0.08), 0.12, ground);
    if let Some(photo) = &design.pictures.background {
        picture.photo(photo, grid_rect(grid).expand(0.08));
    }
    let plaque = scenery(picture, design);
    let on_grid = design.cells().filter_map(|cell| Some((cell, design.pos(cell).filter(|&pos| grid.contains(pos))?)));
    let joins = links(design).filter(|&(from, to)| from.steps_to(to) == 1);
    for (from, to) in links(design).filter(|&(from, to)| from.steps_to(to) > 1) {
        stepping_stones(picture, centre(from), centre(to), frame);
    }
    let tiles = on_grid.clone().map(|(_, pos)| cell_rect(pos));
    for rect in tiles.chain(joins.clone().map(|(from, to)| cell_rect(from).union(cell_rect(to)))) {
        picture.rect(rect.shrink(VERGE), CORNER + KERB - VERGE, frame);
    }
    for (cell, pos) in on_grid {
        picture.rect(cell_rect(pos).shrink(KERB), CORNER, fill(cell));
    }
    for (from, to) in joins {
        let (way, edge) = (centre(to) - centre(from), centre(from).lerp(centre(to), 0.5));
        let across = way.rot90() * (0.5 - KERB);
        for (pos, inwards) in [(from, -way), (to, way)] {
            let colour = design.cell_at(pos).map_or(frame, &fill);
            picture.rect(Rect::from_two_pos(edge - across, edge + across + inwards * 0.4), 0.0, colour);
        }
        picture.line([edge - across, edge + across], 0.015, frame.faded(0.45));
    }
    plaque
}

fn stepping_stones(picture: &mut Picture, from: Pos2, to: Pos2, colour: Colour) {
    let count = (from.distance(to) / 0.25).min(200.0) as u8;
    for step in 1..count {
        picture.circle(from.lerp(to, f32::from(step) / f32::from(count)), 0.06, colour);
    }
}

/// A small arrow between each cell and the next.
pub fn arrows(picture: &mut Picture, design: &Design) {
    let [frame, light, _] = palette(design.colours);
    let colour = if light.ink() == Colour::WHITE { light.lighter(0.7) } else { frame };
    for (from, to) in links(design).filter(|(from, to)| from != to) {
        let way = (centre(to) - centre(from)).normalized();
        let at = centre(from) + way * 0.5;
        picture.polygon(
            [at + way * 0.085, at - way * 0.05 - way.rot90() * 0.085, at - way * 0.05 + way.rot90() * 0.085],
            colour,
        );
    }
}

/// Plants or creatures here and there, clear of a place for the title in the largest open space.
fn scenery(picture: &mut Picture, design: &Design) -> Option<Rect> {
    let things: &[&str] = match design.colours {
        _ if design.pictures.background.is_some() => &[],
        Palette::Sand => &["🌴", "🐪", "🌵"],
        Palette::Meadow => &["🌳", "🌼", "🍄", "🌷", "🐞"],
        Palette::Ocean => &["🐠", "⛵", "🐳", "🐚"],
        Palette::Candy => &["🍭", "🧁", "🍓", "🍬"],
        Palette::Night => &["⭐", "🌙", "✨", "🪐"],
        Palette::Paper => &[],
    };
    // A logo brings the title along.
    let shows_title = !design.title.trim().is_empty() && design.pictures.logo.is_none();
    let plaque = open_space(design).filter(|_| shows_title).map(|area| {
        let room = cell_rect(area.min).union(cell_rect(area.max));
        Rect::from_center_size(room.center(), (room.size() - Vec2::splat(0.7)).min(vec2(4.6, 1.5)))
    });
    let taken = plaque.or_else(|| design.pictures.logo.as_ref().and_then(|_| room_for_logo(design)));
    for pos in design.grid().cells().filter(|&pos| design.cell_at(pos).is_none() && !things.is_empty()) {
        let scatter = (pos.column as u32 * 7 + pos.row as u32 * 131 + 5).wrapping_mul(0x9e37_79b9) >> 12;
        let is_clear = taken.is_none_or(|taken| !taken.intersects(cell_rect(pos).shrink(0.15)));
        if (pos.column + pos.row) % 2 == 0 && is_clear && design.grid().count() <= 1000 {
            let shift = vec2((scatter % 7) as f32 - 3.0, (scatter % 11) as f32 / 2.0 - 2.5) * 0.035;
            picture.symbol(things[(pos.column / 2 + pos.row * 3) as usize % things.len()], centre(pos) + shift, 0.58);
        }
    }
    plaque
}

pub fn title(picture: &mut Picture, design: &Design, plaque: Rect) {
    let [frame, ..] = palette(design.colours);
    picture.rect(plaque, 0.25, frame);
    picture.rect(plaque.shrink(0.06), 0.2, PAPER);
    picture.paragraph(Text::new(&design.title, plaque.center(), 0.58, frame).bold(), plaque.shrink2(vec2(0.25, 0.1)));
}

/// A large board is not searched, since this is asked in every frame.
pub fn room_for_logo(design: &Design) -> Option<Rect> {
    let area = (design.path.is_some() && design.grid().count() <= 1000).then(|| open_space(design))??;
    let room = cell_rect(area.min).union(cell_rect(area.max));
    Some(Rect::from_center_size(room.center(), (room.size() - Vec2::splat(0.8)).min(vec2(3.4, 2.0))))
}

/// The largest rectangle of scenery that is at least 3 by 2.
pub fn open_space(design: &Design) -> Option<Area> {
    let (mut heights, mut best) = (vec![0; design.columns], None::<Area>);
    for pos in design.grid().cells() {
        let column = pos.column as usize;
        heights[column] = if design.cell_at(pos).is_none() { heights[column] + 1 } else { 0 };
        let mut height = i32::MAX;
        for left in (0..=column).rev().take_while(|&left| heights[left] >= 2) {
            height = height.min(heights[left]);
            let area = Area::between(Pos::new(left as i32, pos.row + 1 - height), pos);
            if column - left >= 2 && best.is_none_or(|best| area.size().count() > best.size().count()) {
                best = Some(area);
            }
        }
    }
    best
}
