//! Where the cells lie in the picture.

use crate::{
    engine::Pos,
    games::race::{Cell, Design},
    picture::centre,
};
use emath::{Pos2, vec2};

pub const FRAME: f32 = 0.2;

/// Where a pawn on this cell stands. The place off the board is left of cell 1.
pub fn spot(design: &Design, cell: Cell) -> Pos2 {
    let row = design.pos(Cell(1)).map_or(0, |first| design.grid().clamp(first).row);
    design.pos(cell).map_or(centre(Pos::new(-1, row)) - vec2(FRAME, 0.0), centre)
}

/// The cells with a picture in their middle.
pub fn filled_cells(design: &Design) -> impl Iterator<Item = Cell> {
    let objects = design.coins.iter().map(|set| set.cell).chain(design.cards.iter().map(|at| at.cell));
    objects.chain([design.first_cell()]).chain(design.finishes())
}
