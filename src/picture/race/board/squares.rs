//! A track of squares on the grid: a chessboard, or joined tiles.

use super::links::Link;
use crate::{
    engine::Colour,
    games::race::{Cell, Design},
    picture::{Picture, cell_rect, grid_rect, race::Look},
};
use emath::Rect;

/// From a cell's edge to the track's border, and to the track itself.
const VERGE: f32 = 0.02;
const KERB: f32 = 0.06;
const CORNER: f32 = 0.2;

/// `tint` is the colour of a cell that is not plain.
pub fn chequers(picture: &mut Picture, design: &Design, look: &Look, tint: impl Fn(Cell) -> Option<Colour>) {
    let (grid, [light, dark]) = (grid_rect(design.grid()), look.cells);
    picture.rect(grid, 0.0, light);
    if let Some(photo) = &design.pictures.background {
        // The cells veil it, so that their numbers can be read.
        picture.photo(photo, grid);
        picture.rect(grid, 0.0, light.faded(0.55));
    }
    let dark = if design.pictures.background.is_some() { light.faded(0.45) } else { dark };
    for pos in design.grid().cells() {
        let is_dark = (pos.row + pos.column + design.rows as i32) % 2 == 0;
        if let Some(colour) = design.cell_at(pos).and_then(&tint).or(is_dark.then_some(dark)) {
            picture.rect(cell_rect(pos), 0.0, colour);
        }
    }
}

pub fn tiles(
    picture: &mut Picture,
    rooms: &[(Cell, Rect)],
    links: &[Link<'_>],
    frame: Colour,
    fill: impl Fn(Cell) -> Colour,
) {
    let joins = links.iter().filter(|link| link.is_joined);
    for rect in rooms.iter().map(|&(_, room)| room).chain(joins.clone().map(|link| link.rooms[0].union(link.rooms[1])))
    {
        picture.rect(rect.shrink(VERGE), CORNER + KERB - VERGE, frame);
    }
    for &(cell, room) in rooms {
        picture.rect(room.shrink(KERB), CORNER, fill(cell));
    }
    for link in joins {
        let (way, edge) = (link.way(), link.halfway());
        let across = way.rot90() * (0.5 - KERB);
        for (cell, inwards) in link.cells.into_iter().zip([-way, way]) {
            picture.rect(Rect::from_two_pos(edge - across, edge + across + inwards * 0.4), 0.0, fill(cell));
        }
        picture.line([edge - across, edge + across], 0.015, frame.faded(0.45));
    }
}
