//! A track that does not fill the grid with squares, in each of its styles.

use super::{links::Link, road::Road, squares};
use crate::{
    engine::Colour,
    games::race::{Cell, Design, Form, TrackStyle},
    picture::{
        Picture,
        race::{
            Look,
            outlines::{outline_of, rounded},
            places::has_waiting_square,
        },
    },
};
use emath::{Pos2, Rect, Rot2, vec2};

/// Each cell that can be drawn, with its square.
fn rooms(design: &Design) -> Vec<(Cell, Rect)> {
    let on_grid = design.cells().filter(|&cell| design.pos(cell).is_some_and(|pos| design.grid().contains(pos)));
    let cells = has_waiting_square(design).then_some(Cell(0)).into_iter().chain(on_grid);
    cells.filter_map(|cell| Some((cell, design.space(cell)?))).collect()
}

/// `tint` is the colour of a cell that is not plain.
pub fn draw(
    picture: &mut Picture,
    design: &Design,
    look: &Look,
    links: &[Link<'_>],
    fill: impl Fn(Cell) -> Colour,
    tint: impl Fn(Cell) -> Option<Colour>,
) {
    let (rooms, style) = (rooms(design), design.shown_track_style());
    let road = Road::new(design, links);
    let ground = look.middle_ground();
    let way = ground.mix(if ground.ink() == Colour::WHITE { look.cells[0] } else { look.frame }, 0.5);
    for link in links.iter().filter(|link| !link.is_joined && !link.is_bridge && style != TrackStyle::Drawn) {
        dots(picture, link.ends(), way);
    }
    let outline = |cell: Cell, room: Rect| match style {
        TrackStyle::Squares if design.is_freehand() => rounded(room.shrink(0.06 * room.width()), 0.2 * room.width()),
        TrackStyle::Squares => rounded(room.shrink(0.045), 0.1),
        TrackStyle::Road => road.outline(cell, room),
        TrackStyle::Stones | TrackStyle::Drawn => stone(cell, room),
    };
    match style {
        TrackStyle::Squares if !design.is_freehand() => squares::tiles(picture, &rooms, links, look.frame, &fill),
        TrackStyle::Road => road.draw(picture, &rooms, look.frame, &fill),
        TrackStyle::Squares | TrackStyle::Stones => {
            for link in links.iter().filter(|link| link.is_joined) {
                picture.line(link.ends(), 0.3 * link.size(), way);
            }
            rooms.iter().for_each(|&(cell, room)| raised(picture, &outline(cell, room), room, fill(cell), look.frame));
        }
        // A colour that means something is a ring, which hides nothing of the drawing.
        TrackStyle::Drawn => {
            for (room, colour) in rooms.iter().filter_map(|&(cell, room)| Some((room, tint(cell)?))) {
                picture.ring(room.center(), 0.44 * room.width(), 0.09 * room.width(), colour.faded(0.85));
            }
        }
    }
    for (cell, photo) in design.cell_photos() {
        if let Some(&(_, room)) = rooms.iter().find(|(other, _)| *other == cell) {
            picture.cutout(photo, outline(cell, room));
        }
    }
    for link in links.iter().filter(|link| link.is_joined && style == TrackStyle::Road) {
        Road::divider(picture, link, look.frame);
    }
}

/// Each is turned another way.
fn stone(cell: Cell, room: Rect) -> Vec<Pos2> {
    let (middle, turn) = (room.center(), Rot2::from_angle(cell.0 as f32 * 2.4));
    let [pebble, oval] = [Form::Pebble, Form::Oval].map(|form| outline_of(form, room.shrink(0.055 * room.width())));
    let upright = pebble.into_iter().zip(oval).step_by(2).map(|(pebble, oval)| pebble.lerp(oval, 0.55));
    upright.map(|point| middle + turn * (point - middle)).collect()
}

/// With a rim, and a side that shows below it.
fn raised(picture: &mut Picture, outline: &[Pos2], room: Rect, fill: Colour, frame: Colour) {
    let grown =
        |drop: f32| outline.iter().map(move |&at| room.center().lerp(at, 1.07) + vec2(0.0, drop * room.width()));
    picture.polygon(grown(0.055), fill.mix(frame, 0.8));
    picture.polygon(grown(0.0), fill.mix(frame, 0.6));
    picture.polygon(outline.iter().copied(), fill);
}

fn dots(picture: &mut Picture, [from, to]: [Pos2; 2], colour: Colour) {
    let count = (from.distance(to) / 0.25).min(200.0) as u8;
    for step in 1..count {
        picture.circle(from.lerp(to, f32::from(step) / f32::from(count)), 0.06, colour);
    }
}

/// A small arrow between each cell and the next.
pub fn arrows(picture: &mut Picture, design: &Design, look: &Look, links: &[Link<'_>]) {
    let (style, light) = (design.shown_track_style(), look.cells[0]);
    let is_between_stones = style == TrackStyle::Stones || (style == TrackStyle::Squares && design.is_freehand());
    let colour = if light.ink() == Colour::WHITE { light.lighter(0.7) } else { look.frame };
    for link in links.iter().filter(|link| !link.is_bridge) {
        let way = link.way() * link.size();
        let at = if link.is_joined { link.halfway() } else { link.ends()[0] + way * 0.5 };
        let corners = |size: f32| {
            [way * 0.085, way * -0.05 - way.rot90() * 0.085, way * -0.05 + way.rot90() * 0.085].map(|it| at + it * size)
        };
        if is_between_stones || style == TrackStyle::Drawn {
            picture.polygon(corners(1.45), Colour::WHITE);
        }
        picture.polygon(corners(1.0), colour);
    }
}
