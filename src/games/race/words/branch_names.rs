//! What problems and findings call a branch, and the places that they point to.

use crate::{engine::Pos, games::race::Design};

impl Design {
    /// "branch from 3 to 8", or "lane of seat 2 from 40". Of two with the same ends, each is told by its first cell.
    pub fn branch_in_words(&self, index: usize) -> String {
        let Some((branch, numbers)) = self.numbered_branches().nth(index) else { return "branch".into() };
        let kind = branch.seat.map_or("branch".into(), |seat| format!("lane of seat {seat}"));
        let from = branch.from.map(|cell| format!(" from {cell}")).unwrap_or_default();
        let to = branch.to.map_or(format!("the finish on {}", numbers.end()), |cell| cell.to_string());
        let ends = (branch.from, branch.to, branch.seat);
        let alike = self.branches.iter().filter(|other| (other.from, other.to, other.seat) == ends).count();
        let by = match alike > 1 && branch.to.is_some() && !numbers.is_empty() {
            true => format!(" by {}", numbers.start()),
            false => String::new(),
        };
        format!("{kind}{from}{by} to {to}")
    }

    /// The cell that it leaves, and its own.
    pub fn branch_places(&self, index: usize) -> Vec<Pos> {
        let branch = &self.branches[index];
        branch.from.and_then(|cell| self.pos(cell)).into_iter().chain(branch.path.places().iter().copied()).collect()
    }
}
