//! Drawing the track, and changing the way of any one of its paths.

use super::{
    parts::TrackPart,
    stretch::Stretch,
    stroke::{Outing, tidied},
};
use crate::{
    engine::{Pos, Refusal},
    games::race::{Cell, Design, Path},
    language::{Arg, message},
};
use std::ops::Range;

impl Design {
    /// Draws with the track tool. On the full grid a stroke becomes the whole track. On a drawn one it goes on from the
    /// cell where it leaves a path, and keeps the rest of that path if it joins it again. One that begins beside the track
    /// is added to its end, unless it is a click between two cells. What lay on the old way moves to the new one, which
    /// is refused if it is too short for that.
    pub fn draw_track(&mut self, trail: &[Pos]) -> Result<(), Refusal> {
        let stroke = tidied(trail, |_| false);
        if self.path.is_none() {
            return self.draw_first_track(stroke);
        }
        let Outing { from, mut places, to } = self.outing(&stroke);
        if places.is_empty() && stroke.len() != 2 {
            return Err(message!("editor-drag-from-track").into());
        }
        let (end, located) = (self.main_end().0 + 1, |cell: Option<Cell>| Some((self.part_with(cell?)?, cell?.0)));
        let closes = to == Some(Cell(1)) && from.is_none_or(|from| from == self.main_end()) && end > 3;
        let mut grid = self.clone();
        let (part, replaced) = match (located(from), located(to)) {
            _ if closes => (TrackPart::Main, end..end),
            (None, _) => self.gap_beside(&stroke).unwrap_or((TrackPart::Main, end..end)),
            (Some((part, from)), Some((other, to))) if part == other && from != to => {
                if to < from {
                    places.reverse();
                }
                (part, from.min(to) + 1..from.max(to))
            }
            (Some(_), Some((part @ TrackPart::Branch(index), to))) if self.branches[index].from == from => {
                (part, self.numbers_on(part).start..to)
            }
            (Some((part, _)), Some((other, _))) if other > part => {
                return Err(message!("editor-runs-into-branch").into());
            }
            (Some((part, from)), joined) => {
                if let TrackPart::Branch(index) = part {
                    grid.branches[index].to = to.filter(|_| joined.is_some_and(|(other, _)| other < part));
                }
                (part, from + 1..self.numbers_on(part).end)
            }
        };
        self.replace_stretch(grid, part, replaced, places)?;
        if closes {
            self.set_loop(true);
        }
        Ok(())
    }

    fn draw_first_track(&mut self, mut stroke: Vec<Pos>) -> Result<(), Refusal> {
        let is_ring = stroke.len() > 1 && stroke.first() == stroke.last();
        stroke.truncate(stroke.len() - usize::from(is_ring));
        if stroke.len() < 2 {
            return Err(message!("editor-drag-whole-track").into());
        }
        self.path = Some(Path::new(stroke));
        self.set_loop(is_ring);
        Ok(())
    }

    /// Where a click goes that touches two cells in a row, and not the end of the main track.
    fn gap_beside(&self, stroke: &[Pos]) -> Option<(TrackPart, Range<u32>)> {
        let &[click] = stroke else { return None };
        self.pos(self.main_end()).filter(|end| end.steps_to(click) > 1)?;
        let touches = |pos: &Pos| (*pos - click).right.abs().max((*pos - click).down.abs()) == 1;
        self.track_parts().find_map(|part| {
            let before = self.places_on(part).windows(2).position(|pair| pair.iter().all(touches))?;
            let number = self.numbers_on(part).start + before as u32 + 1;
            Some((part, number..number))
        })
    }

    /// `grid` is this design, perhaps with another end to a branch.
    pub(super) fn replace_stretch(
        &mut self,
        grid: Self,
        part: TrackPart,
        old: Range<u32>,
        new: Vec<Pos>,
    ) -> Result<(), Refusal> {
        let (first, mut places) = (self.numbers_on(part).start, self.places_on(part));
        let stretch = Stretch::new(self, old.clone(), new.len() as u32);
        places.splice((old.start - first) as usize..(old.end - first) as usize, new);
        let (redrawn, lost) = self.carried_to(&grid.with_places(part, places), |cell| stretch.carry(cell));
        *self = redrawn;
        if lost.is_empty() {
            return Ok(());
        }
        Err(message!("editor-way-too-short", lost = Arg::some(lost, 3)).into())
    }

    /// Leaves at least two cells of the main track. A branch goes with its last cell.
    pub fn remove_from_track(&mut self, gone: &[Pos]) {
        let mut grid = self.clone();
        for part in self.track_parts() {
            let (mut places, least) = (self.places_on(part), if part == TrackPart::Main { 2 } else { 0 });
            places.retain(|pos| !gone.contains(pos));
            if (least..self.numbers_on(part).len()).contains(&places.len()) {
                grid = grid.with_places(part, places);
            }
        }
        if grid != *self {
            *self = self.redrawn_as(&grid);
        }
    }
}
