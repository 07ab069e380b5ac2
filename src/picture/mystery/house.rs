//! Floors, walls, doors and stairs.

use super::{CORRIDOR_FLOOR, Furnishing, MASONRY, floor_colour, floor_of, floors, furniture::Suite};
use crate::{
    engine::{Area, Colour, Grid, Pos, Side},
    games::mystery::{CORRIDOR, Design, Door, FloorStyle},
    language::say,
    picture::{Ink, Picture, Shape, Text, cell_edge, cell_rect, centre, direction, grid_rect},
};
use emath::{Align, Rect, Vec2, vec2};
use std::collections::BTreeSet;

const FRAME: f32 = 0.45;
const WALL_WIDTH: f32 = 0.2;

pub fn bounds(design: &Design) -> Rect {
    grid_rect(design.layout.size()).expand(FRAME)
}

/// The board without its pawns and weapons.
pub fn house(design: &Design, furnishing: &Furnishing) -> Picture {
    house_in(design, furnishing, Ink::Full)
}

pub fn house_in(design: &Design, furnishing: &Furnishing, ink: Ink) -> Picture {
    let (mut picture, layout) = (Picture::default(), &design.layout);
    let rooms = Grid::from_fn(layout.size(), |pos| design.room_at(pos));
    if ink == Ink::Full {
        picture.rect(bounds(design), FRAME * 0.7, MASONRY);
        floors(&mut picture, design, &rooms);
        room_photos(&mut picture, design);
    } else {
        for (pos, _) in layout.iter().filter(|&(_, key)| key == CORRIDOR) {
            picture.outline(cell_rect(pos), 0.0, 0.03, MASONRY.lighter(0.4));
        }
    }
    let colour_of = |room| if ink == Ink::Full { floor_colour(floor_of(design, room)) } else { Colour::WHITE };
    picture.end_floor();
    walls(&mut picture, design, &rooms);
    for door in design.doors.iter().filter(|door| layout.size().contains(door.at)) {
        doorway(&mut picture, *door);
        if design.rooms_joined(*door).is_some() {
            doorway(&mut picture, door.reversed());
        }
    }
    let first_fitting = picture.shapes.len();
    for (index, room) in design.rooms.iter().enumerate() {
        let Some(plaque) = furnishing.plaque(index) else { continue };
        let name = |ink| Text::new(&room.name, plaque.center(), plaque.height().min(0.72) * 0.84, ink).bold();
        match room.picture {
            Some(_) => {
                on_paper(&mut picture, |words| words.paragraph(name(Colour::INK), plaque.shrink2(vec2(0.12, 0.0))))
            }
            None => picture.paragraph(name(colour_of(index).ink()), plaque),
        }
    }
    for (number, ends) in (1..).zip(&design.passages) {
        for (from, to) in [(&ends[0], &ends[1]), (&ends[1], &ends[0])] {
            if let Some(hatch) = design.room_named(from).and_then(|room| furnishing.hatch(design, room, number - 1)) {
                let floor = design.room_at(hatch).map_or(MASONRY, colour_of);
                let to_middle = design.room_at(hatch).map_or(0.0, |room| furnishing.middle(room).x - centre(hatch).x);
                stairs(&mut picture, hatch);
                if design.room_at(hatch).is_some_and(|room| design.rooms[room].picture.is_some()) {
                    on_paper(&mut picture, |words| {
                        words.text(signpost(
                            hatch,
                            &say!(design.language(), "board-passage-to", room = to),
                            to_middle,
                            Colour::INK,
                        ))
                    });
                } else {
                    picture.text(signpost(
                        hatch,
                        &say!(design.language(), "board-passage-to", room = to),
                        to_middle,
                        floor.ink(),
                    ));
                }
            }
        }
    }
    // Furniture keeps clear of names, stairs and doorways.
    let doorways = design.doors.iter().flat_map(|door| [door.at, door.inside()]).map(cell_rect);
    let taken: Vec<_> = picture.shapes[first_fitting..].iter().map(footprint).chain(doorways).collect();
    for room in (0..design.rooms.len()).filter(|&room| design.rooms[room].picture.is_none()) {
        let (furniture, middle) = (Suite::of(design, room), furnishing.centrepiece(room));
        let Some(extent) = furnishing.extent(room) else { continue };
        if let Some(middle) = middle.filter(|_| ink == Ink::Full) {
            furniture.centrepiece(&mut picture, colour_of(room), middle);
        }
        let near = taken.iter().copied().filter(|taken| taken.intersects(extent)).chain(middle);
        along_walls(&mut picture, furniture, extent, near.collect());
    }
    picture
}

fn footprint(shape: &Shape) -> Rect {
    if let Shape::Text(text) = shape { text.footprint() } else { shape.bounds() }
}

/// Stands things in the corners of a room, or else half way along its walls.
fn along_walls(picture: &mut Picture, furniture: Suite, room: Rect, mut taken: Vec<Rect>) {
    let spots = [(0.0, 1.0), (1.0, 0.0), (1.0, 1.0), (0.0, 0.0), (0.0, 0.55), (1.0, 0.55), (0.5, 1.0), (0.5, 0.0)];
    let mut things = furniture.things.iter();
    // What finds no room tries again smaller.
    for side in [0.2, 0.14].map(|share| (room.size().min_elem() * share).max(0.62)) {
        let middles = room.shrink(side / 2.0 + 0.2);
        for at in spots.map(|(x, y)| middles.lerp_inside(vec2(x, y))).into_iter().filter(|_| middles.is_positive()) {
            let square = Rect::from_center_size(at, Vec2::splat(side));
            if !taken.iter().any(|taken| taken.intersects(square.shrink(0.02))) {
                let Some(thing) = things.next() else { return };
                picture.symbol(thing, at, side);
                taken.push(square);
            }
        }
    }
}

/// Each run of like cells in a row is one rectangle, which halves the shapes of a large board.
fn floors(picture: &mut Picture, design: &Design, rooms: &Grid<Option<usize>>) {
    let cells: Vec<_> = design.layout.iter().collect();
    for run in cells.chunk_by(|(a, a_key), (b, b_key)| a.row == b.row && a_key == b_key) {
        let ((first, key), (last, _)) = (run[0], run[run.len() - 1]);
        let (style, colour) = match rooms[first].map(|room| floor_of(design, room)) {
            Some(style) => (style, floor_colour(style)),
            None if key == CORRIDOR => (FloorStyle::Tiles, CORRIDOR_FLOOR),
            None => continue,
        };
        floors::floor(picture, style, colour, Area::between(first, last));
    }
}

/// A photo fills the box round its room, and is cut to the room's shape in as few rectangles as come easily.
fn room_photos(picture: &mut Picture, design: &Design) {
    for (room, photo) in design.rooms.iter().filter_map(|room| Some((room, room.picture.as_ref()?))) {
        let (cells, mut parts): (Vec<_>, Vec<Rect>) = (design.cells_of(room.key).collect(), Vec::new());
        for run in cells.chunk_by(|a, b| a.step(Side::Right) == *b) {
            let strip = cell_rect(run[0]).union(cell_rect(run[run.len() - 1]));
            match parts.iter_mut().rfind(|part| part.x_range() == strip.x_range() && part.bottom() == strip.top()) {
                Some(part) => *part = part.union(strip),
                None => parts.push(strip),
            }
        }
        let whole = parts.iter().copied().fold(Rect::NOTHING, Rect::union);
        for part in parts {
            // The overlap hides the seams, and ends under the walls.
            picture.part_of_photo(photo, whole, part.expand(0.03).intersect(whole));
        }
    }
}

/// Puts a label under each line that is written, so that it can be read over a photo.
fn on_paper(picture: &mut Picture, write: impl FnOnce(&mut Picture)) {
    let mut words = Picture::default();
    write(&mut words);
    for shape in &words.shapes {
        if let Shape::Text(text) = shape {
            picture.rect(
                footprint(shape).expand2(vec2(text.size * 0.25, 0.0)),
                text.size * 0.25,
                Colour::hex(0xfffaf0),
            );
        }
    }
    picture.shapes.append(&mut words.shapes);
}

fn walls(picture: &mut Picture, design: &Design, rooms: &Grid<Option<usize>>) {
    let doors: BTreeSet<_> = design.doors.iter().collect();
    for (pos, room) in rooms.iter().filter(|(_, room)| room.is_some()) {
        for side in Side::ALL.into_iter().filter(|&side| rooms.get(pos.step(side)) != Some(room)) {
            let outward = Door { at: pos, facing: side };
            if !doors.contains(&outward) && !doors.contains(&outward.reversed()) {
                picture.rect(cell_edge(pos, side, WALL_WIDTH), 0.0, MASONRY);
            }
        }
    }
}

/// A sill in the gap, and an arrow on the doorstep.
fn doorway(picture: &mut Picture, door: Door) {
    let inward = direction(door.facing);
    let gap = cell_edge(door.at, door.facing, WALL_WIDTH);
    picture.rect(gap, 0.0, MASONRY);
    picture.rect(gap.shrink2(inward.abs().yx() * WALL_WIDTH), 0.0, Colour::hex(0xe0b458));
    let tip = centre(door.at) + inward * 0.3;
    picture.polygon(
        [tip, tip - inward * 0.24 - inward.rot90() * 0.2, tip - inward * 0.24 + inward.rot90() * 0.2],
        Colour::hex(0xa87a2c),
    );
}

fn stairs(picture: &mut Picture, hatch: Pos) {
    let rect = cell_rect(hatch).shrink(0.14);
    picture.rect(rect, 0.08, MASONRY);
    for step in 0..3 {
        let (inset, top) = (0.06 + 0.07 * step as f32, 0.1 + 0.19 * step as f32);
        let tread = Rect::from_min_max(rect.min + vec2(inset, top), rect.right_top() + vec2(-inset, top + 0.14));
        picture.rect(tread, 0.02, Colour::hex(0xe0b458).darker(0.2 * step as f32));
    }
}

/// It runs from the stairs towards the middle of the room, which is `to_middle` to the right.
fn signpost(hatch: Pos, leads_to: &str, to_middle: f32, ink: Colour) -> Text {
    let (at, align) =
        (centre(hatch) + vec2(0.48 * to_middle.signum(), 0.0), if to_middle < 0.0 { Align::Max } else { Align::Min });
    Text { align, ..Text::new(leads_to, at, 0.4, ink) }.fitted((2.0 * to_middle.abs() - 0.2).max(0.5))
}
