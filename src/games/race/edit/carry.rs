//! Renumbering all that names a cell, when cells come and go. Every change to the track passes through here.

use super::parts::TrackPart;
use crate::{
    engine::{Offset, Size, words},
    games::race::{
        Cell, CellLook, Design,
        cards::{Deed, Effect},
        design::Caption,
    },
    language::{Arg, Message, message},
};
use std::iter::successors;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Junction {
    Leaving,
    Joining,
}

impl Design {
    /// How far everything moves on a grid of this size, where the bottom left corner stays in place.
    pub(super) fn lift_to(&self, size: Size) -> Offset {
        Offset { right: 0, down: size.rows as i32 - self.rows as i32 }
    }

    /// Everything stays where it is drawn. What lies off the board has no drawn place, and keeps its number.
    pub(super) fn redrawn_as(&self, grid: &Self) -> Self {
        self.carried_to(grid, |cell| self.pos(cell).map_or(Some(cell), |pos| grid.cell_at(pos))).0
    }

    /// `grid` is this design with other paths, and still names every cell by its old number. Also gives the names of
    /// what is lost.
    pub(super) fn carried_to(&self, grid: &Self, carry: impl Fn(Cell) -> Option<Cell> + Copy) -> (Self, Vec<Message>) {
        let mut new = Self { captions: Vec::new(), cell_looks: Vec::new(), ..grid.clone() };
        new.retain_objects(|_| false);
        let mut lost = Vec::new();
        for object in self.objects() {
            match object.carried(carry) {
                Some(moved) => new.insert(moved),
                None => lost.push(object.name(self.names())),
            }
        }
        for caption in &self.captions {
            match carry(caption.cell) {
                Some(cell) => new.captions.push(Caption { cell, ..caption.clone() }),
                None => lost.push(message!("editor-lost-caption", cell = Arg::label(caption.cell))),
            }
        }
        new.captions.sort_by_key(|caption| caption.cell);
        for look in &self.cell_looks {
            match carry(look.cell) {
                Some(cell) => new.cell_looks.push(CellLook { cell, ..look.clone() }),
                None => lost.extend(
                    look.picture.is_some().then(|| message!("editor-lost-photo", cell = Arg::label(look.cell))),
                ),
            }
        }
        new.cell_looks.sort_by_key(|look| look.cell);
        let space_of = |cell| if cell == Cell(0) { Some(cell) } else { carry(cell) };
        new.spaces = self.spaces.iter().filter_map(|space| Some(space.of_cell(space_of(space.cell)?))).collect();
        new.spaces.sort_by_key(|space| space.cell);
        for mark in &mut new.marks {
            let was_placed = !mark.cells.is_empty();
            mark.cells = mark.cells.iter().copied().filter_map(carry).collect();
            lost.extend(
                (was_placed && mark.cells.is_empty())
                    .then(|| message!("editor-lost-mark", name = words::brief(&mark.name))),
            );
            mark.cells.sort();
        }
        new.each_target_mut(|cell| *cell = self.stand_in(*cell, carry).unwrap_or(grid.main_end()));
        new.attach_branches(self);
        if new.finishes().next().is_some() != self.finishes().next().is_some() {
            new.refit_laps();
        }
        (new, lost)
    }

    /// The cells that steps go to, that special throws are from, and that seats start on.
    fn each_target_mut(&mut self, change: impl Fn(&mut Cell)) {
        self.each_effect_mut(|effect| {
            if let Effect::For(_, Deed::GoTo { cell: cell @ Cell(1..), .. }) = effect {
                change(cell);
            }
        });
        let throws = self.rules.throws.iter_mut().filter_map(|throw| throw.from.as_mut());
        // Without pawns the track is hidden, and its starts are kept for when they come back.
        let starts = self.rules.starts.iter_mut().filter(|_| self.rules.pawns > 0);
        throws.chain(starts).filter(|cell| cell.0 > 0).for_each(change);
    }

    /// Whatever leads to a cell that is gone leads to the next that is not, or else to the last before it.
    fn stand_in(&self, cell: Cell, carry: impl Fn(Cell) -> Option<Cell>) -> Option<Cell> {
        // A wrong file can make branches lead round in a circle.
        let most = self.last_cell().index() + 1;
        let onward = successors(Some(cell), |&cell| self.onward_of(cell)).take(most);
        onward.chain(successors(Some(cell), |&cell| self.backward_of(cell)).take(most)).find_map(carry)
    }

    /// Renumbers the ends of the branches, and drops those of which nothing is left.
    fn attach_branches(&mut self, old: &Self) {
        for index in 0..self.numbered_branches().count() {
            let branch = &self.branches[index];
            let from = branch.from.and_then(|cell| self.junction(old, cell, Junction::Leaving));
            let to = branch.to.and_then(|cell| self.junction(old, cell, Junction::Joining));
            (self.branches[index].from, self.branches[index].to) = (from, to);
        }
        let mut had_cells = old.branches.iter().map(|branch| !branch.path.is_empty());
        self.branches.retain(|branch| {
            let had_cells = had_cells.next().unwrap_or(false);
            !branch.path.is_empty() || (!had_cells && branch.from.is_some() && branch.to.is_some())
        });
    }

    /// A branch stays where it is drawn, so it meets the nearest cell of the path that it met. If that path is gone, it
    /// meets what that path met.
    fn junction(&self, old: &Self, cell: Cell, junction: Junction) -> Option<Cell> {
        let Some((part, pos)) = old.part_with(cell).zip(old.pos(cell)) else { return Some(cell) };
        let (numbers, pos) = (self.numbers_on(part), pos + old.lift_to(self.grid()));
        let suits =
            |cell: &Cell| numbers.contains(&cell.0) && (junction == Junction::Joining || !self.is_finish(*cell));
        let distance = |cell: &Cell| self.pos(*cell).map(|other| other.steps_to(pos));
        let cells = numbers.clone().map(Cell).filter(suits);
        let nearest = || match junction {
            Junction::Leaving => cells.min_by_key(distance),
            Junction::Joining => cells.rev().min_by_key(distance),
        };
        self.cell_at(pos).filter(suits).or_else(nearest).or(match (part, junction) {
            (TrackPart::Main, _) => None,
            (TrackPart::Branch(index), Junction::Leaving) => self.branches[index].from,
            (TrackPart::Branch(index), Junction::Joining) => self.branches[index].to,
        })
    }
}
