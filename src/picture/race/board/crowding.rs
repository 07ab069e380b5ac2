//! Which cells have something on them or over them.

use crate::{
    games::race::{Cell, Design},
    picture::race::places::{filled_cells, spot},
};
use emath::Pos2;
use rustc_hash::FxHashSet;

/// With more pairs of a cell and a jump than this, every cell counts as crossed.
const MOST_COMPARED: usize = 200_000;

pub struct Crowding<'a> {
    design: &'a Design,
    jumps: Vec<[Pos2; 2]>,
    pictured: FxHashSet<Cell>,
    taken: FxHashSet<Cell>,
}

pub fn distance_to_segment(point: Pos2, [from, to]: [Pos2; 2]) -> f32 {
    let along = ((point - from).dot(to - from) / from.distance_sq(to).max(0.01)).clamp(0.0, 1.0);
    point.distance(from.lerp(to, along))
}

impl<'a> Crowding<'a> {
    pub fn new(design: &'a Design) -> Self {
        let pictured: FxHashSet<_> = design.cell_photos().map(|(cell, _)| cell).collect();
        let signed = design.marks.iter().filter(|mark| mark.stop || mark.meeting.is_some()).flat_map(|it| &it.cells);
        let forks = design.branches.iter().filter(|branch| branch.seat.is_none()).filter_map(|branch| branch.from);
        let captioned = design.captions.iter().map(|caption| caption.cell);
        let taken = filled_cells(design).chain(captioned).chain(forks).chain(signed.chain(&pictured).copied());
        let jumps = design.jumps().filter(|(_, jump)| design.has_cell(jump.from) && design.has_cell(jump.to));
        let jumps = jumps.map(|(_, jump)| [jump.from, jump.to].map(|end| spot(design, end))).collect();
        Self { design, jumps, taken: taken.collect(), pictured }
    }

    pub fn has_photo(&self, cell: Cell) -> bool {
        self.pictured.contains(&cell)
    }

    /// Whether a ladder or a snake ends on it, or passes over it.
    pub fn is_crossed(&self, cell: Cell) -> bool {
        let Some(room) = self.design.space(cell) else { return false };
        self.jumps.len() * self.design.last_cell().index() > MOST_COMPARED
            || self.jumps.iter().any(|&jump| distance_to_segment(room.center(), jump) < 0.55 * room.width())
    }

    pub fn is_bare(&self, cell: Cell) -> bool {
        !self.taken.contains(&cell) && !self.is_crossed(cell)
    }
}
