//! A drawn track with its branches.

use super::links::Link;
use crate::{
    engine::Colour,
    games::race::{Cell, Design},
    picture::{Picture, cell_rect, centre, race::colours::palette},
};
use emath::{Pos2, Rect};

/// From a cell's edge to the road's border, and to the road itself.
const VERGE: f32 = 0.02;
const KERB: f32 = 0.06;
const CORNER: f32 = 0.2;

pub fn draw(picture: &mut Picture, design: &Design, links: &[Link<'_>], fill: impl Fn(Cell) -> Colour) {
    let ([frame, ..], grid) = (palette(design.colours), design.grid());
    let on_grid = design.cells().filter_map(|cell| Some((cell, design.pos(cell).filter(|&pos| grid.contains(pos))?)));
    let paved = links.iter().filter(|link| !link.is_bridge).map(|link| (link.from, link.to));
    let joins = paved.clone().filter(|&(from, to)| from.steps_to(to) == 1);
    for (from, to) in paved.filter(|&(from, to)| from.steps_to(to) > 1) {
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
}

fn stepping_stones(picture: &mut Picture, from: Pos2, to: Pos2, colour: Colour) {
    let count = (from.distance(to) / 0.25).min(200.0) as u8;
    for step in 1..count {
        picture.circle(from.lerp(to, f32::from(step) / f32::from(count)), 0.06, colour);
    }
}

/// A small arrow between each cell and the next.
pub fn arrows(picture: &mut Picture, design: &Design, links: &[Link<'_>]) {
    let [frame, light, _] = palette(design.colours);
    let colour = if light.ink() == Colour::WHITE { light.lighter(0.7) } else { frame };
    for link in links.iter().filter(|link| !link.is_bridge) {
        let way = link.way();
        let at = centre(link.from) + way * 0.5;
        picture.polygon(
            [at + way * 0.085, at - way * 0.05 - way.rot90() * 0.085, at - way * 0.05 + way.rot90() * 0.085],
            colour,
        );
    }
}
