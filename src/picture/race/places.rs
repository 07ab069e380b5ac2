//! Where the cells lie in the picture.

use super::{
    spacing::FRAME,
    yards::{Yards, has_yards, seats_by_start},
};
use crate::{
    engine::{Pos, Seat},
    games::race::{Cell, Design, TrackStyle},
    picture::{centre, grid_rect},
};
use emath::{Pos2, Rect, vec2};

/// The square of a cell. The place off the board is left of cell 1, or else the first seat's yard: `Yards` has those of
/// all seats.
pub fn room(design: &Design, cell: Cell) -> Rect {
    let off_the_board = || match (Yards::new(design, 0).of(Seat(0)), design.pos(Cell(1))) {
        (Some(yard), _) => yard.center(),
        (None, Some(first)) => centre(Pos::new(-1, design.grid().clamp(first).row)) - vec2(FRAME, 0.0),
        (None, None) if design.rules.pawns == 0 => grid_rect(design.grid()).center(),
        (None, None) => centre(Pos::new(-1, 0)) - vec2(FRAME, 0.0),
    };
    design.space(cell).unwrap_or_else(|| Rect::from_center_size(off_the_board(), vec2(1.0, 1.0)))
}

/// Where a pawn on this cell stands.
pub fn spot(design: &Design, cell: Cell) -> Pos2 {
    room(design, cell).center()
}

/// Whether the track leaves any of the grid open.
pub fn has_scenery(design: &Design) -> bool {
    design.path.is_some() || design.rules.pawns == 0
}

/// Whether its cells are a chessboard that fills the grid.
pub fn is_chequered(design: &Design) -> bool {
    !has_scenery(design) && design.shown_track_style() == TrackStyle::Squares
}

/// Whether the pawns wait on one square beside the board.
pub fn has_waiting_square(design: &Design) -> bool {
    design.first_cell() == Cell(0) && design.rules.pawns > 0 && !has_yards(design)
}

/// The cells that bear the start's flag, each with the seats that begin there unless all do.
pub fn starts(design: &Design) -> Vec<(Cell, Vec<Seat>)> {
    match seats_by_start(design, 0) {
        _ if has_waiting_square(design) => vec![(Cell(0), Vec::new())],
        starts if starts.len() == 1 => vec![(design.start_of(Seat(0)), Vec::new())],
        starts => starts,
    }
    .into_iter()
    .filter(|&(cell, _)| design.has_cell(cell) || (cell == Cell(0) && has_waiting_square(design)))
    .collect()
}

/// The cells with a picture in their middle.
pub fn filled_cells(design: &Design) -> impl Iterator<Item = Cell> {
    let objects = design.coins.iter().map(|set| set.cell).chain(design.cards.iter().map(|at| at.cell));
    objects.chain(starts(design).into_iter().map(|(cell, _)| cell)).chain(design.finishes())
}
