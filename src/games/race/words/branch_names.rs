//! What problems and findings call a branch, and the places that they point to.

use crate::{
    engine::Pos,
    games::race::Design,
    language::{Arg, Message, message},
};

impl Design {
    /// "branch from 3 to 8", or "lane of seat 2 from 40". Of two with the same ends, each is told by its first cell.
    pub fn branch_name(&self, index: usize) -> Message {
        let Some((branch, numbers)) = self.numbered_branches().nth(index) else { return message!("branch-noun") };
        let kind = branch.seat.map_or(message!("branch-noun"), |seat| message!("branch-lane-noun", seat));
        let ends = (branch.from, branch.to, branch.seat);
        let alike = self.branches.iter().filter(|other| (other.from, other.to, other.seat) == ends).count();
        let (by, finish) = (Arg::label(numbers.start()), Arg::label(numbers.end()));
        let has_twin = alike > 1 && !numbers.is_empty();
        match (branch.from, branch.to) {
            (Some(from), Some(to)) if has_twin => message!("branch-name-from-by-to", kind, from, by, to),
            (Some(from), Some(to)) => message!("branch-name-from-to", kind, from, to),
            (Some(from), None) => message!("branch-name-from-to-finish", kind, from, finish),
            (None, Some(to)) if has_twin => message!("branch-name-by-to", kind, by, to),
            (None, Some(to)) => message!("branch-name-to", kind, to),
            (None, None) => message!("branch-name-to-finish", kind, finish),
        }
    }

    /// The cell that it leaves, and its own.
    pub fn branch_places(&self, index: usize) -> Vec<Pos> {
        let branch = &self.branches[index];
        branch.from.and_then(|cell| self.pos(cell)).into_iter().chain(branch.path.places().iter().copied()).collect()
    }
}
