//! The steps from cell to cell, as they lie on the grid.

use crate::{
    engine::Pos,
    games::race::{Branch, Cell, Design},
    picture::{centre, race::arrow::Arrow},
};
use emath::{Pos2, Vec2};

#[derive(Clone, Copy)]
pub struct Link<'a> {
    pub from: Pos,
    pub to: Pos,
    /// The branch that this step turns into.
    pub turning: Option<&'a Branch>,
    /// It has no road of its own, and passes over whatever lies between its ends.
    pub is_bridge: bool,
}

pub fn all(design: &Design) -> Vec<Link<'_>> {
    let (mut links, end) = (Vec::new(), design.main_end());
    let main = (1..=end.0).map(Cell).chain(design.rules.is_loop.then_some(Cell(1))).collect();
    let branches = design.numbered_branches().map(|(branch, numbers)| {
        (Some(branch), branch.from.into_iter().chain(numbers.map(Cell)).chain(branch.to).collect::<Vec<_>>())
    });
    for (branch, cells) in [(None, main)].into_iter().chain(branches) {
        for (index, pair) in cells.windows(2).enumerate() {
            let place = |cell| design.pos(cell).filter(|&pos| design.grid().contains(pos));
            let Some((from, to)) = place(pair[0]).zip(place(pair[1])) else { continue };
            let leaps = |branch: &Branch| design.path.is_none() || (branch.path.is_empty() && from.steps_to(to) > 1);
            let turning = branch.filter(|branch| index == 0 && branch.from.is_some());
            links.extend((from != to).then_some(Link { from, to, turning, is_bridge: branch.is_some_and(leaps) }));
        }
    }
    links
}

impl Link<'_> {
    pub fn way(&self) -> Vec2 {
        (centre(self.to) - centre(self.from)).normalized()
    }

    /// A bridge bows, and so can be told from a road that runs the same way.
    pub fn setting_out(&self) -> Vec2 {
        self.bridge().map_or(self.way(), |bridge| (bridge.along(0.1) - centre(self.from)).normalized())
    }

    pub fn bridge(&self) -> Option<Arrow> {
        self.is_bridge.then(|| Arrow::between(centre(self.from), centre(self.to)))
    }

    pub fn halfway(&self) -> Pos2 {
        self.bridge().map_or(centre(self.from).lerp(centre(self.to), 0.5), |bridge| bridge.along(0.5))
    }
}
