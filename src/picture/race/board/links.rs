//! The steps from cell to cell, as they lie in the picture.

use crate::{
    games::race::{Branch, Cell, Design},
    picture::race::arrow::Arrow,
};
use emath::{Pos2, Rect, Vec2};

/// Spaces that are further apart than this many of their own widths have only dots between them.
const LONGEST_STEP: f32 = 2.2;

#[derive(Clone, Copy)]
pub struct Link<'a> {
    pub cells: [Cell; 2],
    pub rooms: [Rect; 2],
    /// The branch that this step turns into.
    pub turning: Option<&'a Branch>,
    /// It has no road of its own, and passes over whatever lies between its ends.
    pub is_bridge: bool,
    /// Its ends are near enough for the track to run on between them.
    pub is_joined: bool,
}

pub fn all(design: &Design) -> Vec<Link<'_>> {
    let (mut links, end) = (Vec::new(), design.main_end());
    let waiting = design.space(Cell(0)).filter(|_| design.first_cell() == Cell(0)).map(|_| Cell(0));
    let main = waiting.into_iter().chain((1..=end.0).map(Cell)).chain(design.rules.is_loop.then_some(Cell(1)));
    let branches = design.numbered_branches().map(|(branch, numbers)| {
        (Some(branch), branch.from.into_iter().chain(numbers.map(Cell)).chain(branch.to).collect::<Vec<_>>())
    });
    let room = |cell| design.space(cell).filter(|_| design.pos(cell).is_none_or(|pos| design.grid().contains(pos)));
    let longest = if design.is_freehand() { LONGEST_STEP } else { 1.01 };
    for (branch, cells) in [(None, main.collect())].into_iter().chain(branches) {
        for (index, pair) in cells.windows(2).enumerate() {
            let Some((from, to)) = room(pair[0]).zip(room(pair[1])) else { continue };
            let distance = from.center().distance(to.center());
            let is_near = distance <= longest * (from.width() + to.width()) / 2.0;
            let is_bridge = branch.is_some_and(|it| design.path.is_none() || (it.path.is_empty() && !is_near));
            let (cells, turning) = ([pair[0], pair[1]], branch.filter(|branch| index == 0 && branch.from.is_some()));
            let link = Link { cells, rooms: [from, to], turning, is_bridge, is_joined: is_near && !is_bridge };
            links.extend((distance > 0.0).then_some(link));
        }
    }
    links
}

impl Link<'_> {
    pub fn ends(&self) -> [Pos2; 2] {
        self.rooms.map(|room| room.center())
    }

    pub fn way(&self) -> Vec2 {
        (self.rooms[1].center() - self.rooms[0].center()).normalized()
    }

    /// The mean width of its two cells.
    pub fn size(&self) -> f32 {
        (self.rooms[0].width() + self.rooms[1].width()) / 2.0
    }

    /// A bridge bows, and so can be told from a road that runs the same way.
    pub fn setting_out(&self) -> Vec2 {
        self.bridge().map_or(self.way(), |bridge| (bridge.along(0.1) - self.ends()[0]).normalized())
    }

    pub fn bridge(&self) -> Option<Arrow> {
        self.is_bridge.then(|| Arrow::between(self.ends()[0], self.ends()[1]))
    }

    /// Where its two cells meet.
    pub fn halfway(&self) -> Pos2 {
        let [from, to] = self.ends();
        self.bridge().map_or(from.lerp(to, self.rooms[0].width() / self.size() / 2.0), |bridge| bridge.along(0.5))
    }
}
