//! The main track and each branch, seen alike.

use crate::{
    engine::Pos,
    games::race::{Cell, Design, Path},
};
use std::ops::Range;

/// They sort in the order in which their cells are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TrackPart {
    Main,
    /// By its place in the design.
    Branch(usize),
}

impl Design {
    pub fn track_parts(&self) -> impl Iterator<Item = TrackPart> + use<> {
        std::iter::once(TrackPart::Main).chain((0..self.branches.len()).map(TrackPart::Branch))
    }

    pub fn numbers_on(&self, part: TrackPart) -> Range<u32> {
        match part {
            TrackPart::Main => 1..self.main_end().0 + 1,
            TrackPart::Branch(index) => {
                self.numbered_branches().nth(index).map_or(0..0, |(_, numbers)| *numbers.start()..numbers.end() + 1)
            }
        }
    }

    pub fn places_on(&self, part: TrackPart) -> Vec<Pos> {
        self.numbers_on(part).filter_map(|number| self.pos(Cell(number))).collect()
    }

    pub fn part_with(&self, cell: Cell) -> Option<TrackPart> {
        let branch = || self.numbered_branches().position(|(_, numbers)| numbers.contains(&cell.0));
        self.numbers_on(TrackPart::Main)
            .contains(&cell.0)
            .then_some(TrackPart::Main)
            .or(branch().map(TrackPart::Branch))
    }

    /// Renumbers nothing, so the result is only fit to be carried to.
    pub(super) fn with_places(mut self, part: TrackPart, places: Vec<Pos>) -> Self {
        match part {
            TrackPart::Main => self.path = Some(Path::new(places)),
            TrackPart::Branch(index) => self.branches[index].path = Path::new(places),
        }
        self
    }

    /// The next cell of its own path, or the one that its branch joins.
    pub(super) fn onward_of(&self, cell: Cell) -> Option<Cell> {
        match self.part_with(cell)? {
            part if cell.0 + 1 < self.numbers_on(part).end => Some(Cell(cell.0 + 1)),
            TrackPart::Main => None,
            TrackPart::Branch(index) => self.branches[index].to,
        }
    }

    /// The cell before it on its own path, or the one that its branch leaves.
    pub(super) fn backward_of(&self, cell: Cell) -> Option<Cell> {
        match self.part_with(cell)? {
            part if cell.0 > self.numbers_on(part).start => Some(Cell(cell.0 - 1)),
            TrackPart::Main => None,
            TrackPart::Branch(index) => self.branches[index].from,
        }
    }
}
