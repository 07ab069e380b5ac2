//! Decides whether a position can be cleared, by whichever method suits it.

pub mod deal;
pub mod effort;
pub mod puzzle;
mod search;
mod still;
pub mod verdict;

use super::{EMPTY, Join, Slide, Verdict, WALL, is_tile};
use crate::engine::{Grid, Offset, Rng, Size};
use effort::Effort;
use puzzle::Puzzle;

impl Puzzle {
    pub fn solve(&self, rng: &mut Rng, effort: &mut Effort) -> Verdict {
        if self.tiles.join == Join::Anywhere {
            // No order of play can jam.
            deal::find_line(self, rng, effort).map_or(Verdict::Unknown, |line| Verdict::Clearable(line.into()))
        } else if self.has_odd_compartment() {
            Verdict::Impossible
        } else if self.has_blanks() {
            let dealt = effort.within(effort.left() / 8, |effort| deal::find_line(self, rng, effort));
            dealt.map_or_else(|| search::solve(self, rng, effort), |line| Verdict::Clearable(line.into()))
        } else if self.tiles.slide == Slide::None {
            still::solve(&self.tiles, rng, effort)
        } else {
            search::solve(self, rng, effort)
        }
    }

    /// Whether walls shut in an odd number of tiles, which neither a path nor a slide can mend.
    fn has_odd_compartment(&self) -> bool {
        let cells = self.tiles.cells();
        if !cells.values().contains(&WALL) {
            return self.tiles.left() % 2 == 1;
        }
        let ringed = Size::new(cells.size().columns + 2, cells.size().rows + 2);
        let ring = if self.tiles.lanes().has_ring() { EMPTY } else { WALL };
        let ringed = Grid::from_fn(ringed, |pos| cells.get(pos + Offset { right: -1, down: -1 }).unwrap_or(ring));
        ringed
            .regions(|key| key != WALL)
            .iter()
            .any(|region| region.iter().filter(|&&pos| is_tile(ringed[pos])).count() % 2 == 1)
    }
}
