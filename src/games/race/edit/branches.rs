//! Drawing, turning and removing branches, and giving seats their lanes and starts.

use super::{
    parts::TrackPart,
    stroke::{Outing, tidied},
};
use crate::{
    engine::{Pos, Refusal, Seat},
    games::race::{Branch, Cell, Design, Path, limits::MAX_BRANCHES},
    language::{Arg, message},
};

impl Design {
    /// Draws with the branch tool, and gives the branch's place in the list. A stroke out from the track and back is a
    /// fork, one that ends in the open is another finish, one that begins there is a way in, and one that stays on the
    /// track is a short cut with no cells. From a branch's own finish, it lengthens that branch.
    pub fn draw_branch(&mut self, trail: &[Pos]) -> Result<usize, Refusal> {
        let stroke = tidied(trail, |pos| self.cell_at(pos).is_some());
        let Outing { mut from, mut places, mut to } = self.outing(&stroke);
        let is_finish = |cell: Option<Cell>| cell.is_some_and(|cell| self.is_finish(cell));
        let follows =
            |pair: &[Pos]| self.cell_at(pair[0]).and_then(|cell| self.onward_of(cell)) == self.cell_at(pair[1]);
        if from.or(to).is_none() {
            return Err(message!("editor-branch-needs-track").into());
        } else if places.is_empty() && (from == to || stroke.windows(2).all(follows)) {
            return Err(message!("editor-branch-leads-nowhere").into());
        } else if is_finish(from) {
            if let Some(TrackPart::Branch(index)) = from.and_then(|from| self.part_with(from)) {
                return self.draw_track(&stroke).map(|()| index);
            } else if to.is_none() || is_finish(to) {
                return Err(message!("editor-finish-no-branch").into());
            }
            (from, to) = (to, from);
            places.reverse();
        }
        self.add_branch(Branch { from, path: Path::new(places), to, ..Branch::default() })
    }

    pub(super) fn add_branch(&mut self, branch: Branch) -> Result<usize, Refusal> {
        if self.branches.len() >= MAX_BRANCHES {
            return Err(message!("editor-most-branches", most = MAX_BRANCHES).into());
        }
        let mut grid = self.clone();
        grid.branches.push(branch);
        *self = self.redrawn_as(&grid);
        self.branches.len().checked_sub(1).ok_or(message!("editor-off-the-track").into())
    }

    /// With all that lies on it. Whoever started on it starts on cell 1.
    pub fn remove_branch(&mut self, index: usize) {
        let (part, numbers) = (TrackPart::Branch(index), self.numbers_on(TrackPart::Branch(index)));
        if numbers.is_empty() {
            self.branches.remove(index);
            return;
        }
        for seat in Seat::all(self.rules.starts.len()) {
            if numbers.contains(&self.start_of(seat).0) {
                self.set_start(seat, Cell(1));
            }
        }
        *self = self.redrawn_as(&self.clone().with_places(part, Vec::new()));
    }

    /// Makes it run the other way.
    pub fn reverse_branch(&mut self, index: usize) {
        let (part, branch) = (TrackPart::Branch(index), &self.branches[index]);
        let mut grid = self.clone().with_places(part, self.places_on(part).into_iter().rev().collect());
        (grid.branches[index].from, grid.branches[index].to) = (branch.to, branch.from);
        *self = self.redrawn_as(&grid);
    }

    /// The branch that a cell lies on, and then those that leave it.
    pub fn branches_at(&self, cell: Cell) -> Vec<usize> {
        let touching = self.numbered_branches().enumerate();
        let touching = touching.filter(|(_, (branch, numbers))| numbers.contains(&cell.0) || branch.from == Some(cell));
        touching.map(|(index, _)| index).collect()
    }

    /// Its first cell, or with none the one that it leaves.
    pub fn branch_handle(&self, index: usize) -> Option<Pos> {
        let branch = self.branches.get(index)?;
        branch.path.places().first().copied().or_else(|| self.pos(branch.from?))
    }

    /// A seat that is given a way in starts on it, since nothing else leads there.
    pub fn set_lane(&mut self, index: usize, seat: Option<Seat>) {
        let (before, numbers) = (self.branches[index].seat, self.numbers_on(TrackPart::Branch(index)));
        self.branches[index].seat = seat;
        if let Some(seat) = seat.filter(|_| self.branches[index].from.is_none() && !numbers.is_empty()) {
            if let Some(before) = before.filter(|&before| numbers.contains(&self.start_of(before).0)) {
                self.set_start(before, Cell(1));
            }
            self.set_start(seat, Cell(numbers.start));
        }
    }

    /// Leaves out the last seats while they start on cell 1, so that a design where all do has no starts.
    pub fn set_start(&mut self, seat: Seat, cell: Cell) {
        let starts = &mut self.rules.starts;
        starts.resize(starts.len().max(seat.index() + 1), Cell(1));
        starts[seat.index()] = cell;
        starts.truncate(starts.iter().rposition(|&start| start != Cell(1)).map_or(0, |last| last + 1));
    }

    /// As `set_start`, and says why it may not stay there.
    pub fn place_start(&mut self, seat: Seat, cell: Cell) -> Result<(), Refusal> {
        self.set_start(seat, cell);
        match self.object_at(cell).filter(|_| self.is_base(cell)) {
            _ if self.is_finish(cell) => Err(message!("editor-start-on-finish").into()),
            Some(object) => Err(message!(
                "editor-start-taken",
                cell = Arg::label(cell),
                object = object.one_of_its_kind(self.names())
            )
            .into()),
            None => Ok(()),
        }
    }
}
