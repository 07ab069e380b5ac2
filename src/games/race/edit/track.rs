//! Changes to the grid, the track and its marks.

use super::stretch::Stretch;
use crate::{
    engine::{Offset, Pos, Refusal, Size, words},
    games::race::{
        Cell, Design, Ends, Mark, Numbering, Path, Rules,
        cards::{Deed, Effect},
        design::Caption,
    },
};
use rustc_hash::FxHashSet;

/// What a new loop lasts, until the designer says otherwise.
const USUAL_LAPS: u32 = 3;
/// The most plain cells between two marks of a pattern.
pub const MAX_MARK_GAP: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrackShape {
    Grid,
    Spiral,
    Ring,
    Road,
}

impl TrackShape {
    pub const ALL: [Self; 4] = [Self::Grid, Self::Spiral, Self::Ring, Self::Road];

    pub fn name(self) -> &'static str {
        ["Full grid", "Spiral", "Ring", "Winding road"][self as usize]
    }

    /// From the bottom left corner. The full grid has no path.
    pub fn path(self, size: Size) -> Option<Path> {
        let (columns, rows) = (size.columns as i32, size.rows as i32);
        let places = match self {
            Self::Grid => return None,
            Self::Spiral => spiral(size).collect(),
            Self::Ring => {
                let is_edge = |pos: &Pos| [0, columns - 1].contains(&pos.column) || [0, rows - 1].contains(&pos.row);
                spiral(size).take_while(is_edge).collect()
            }
            Self::Road => (0..rows)
                .flat_map(|level| {
                    let along = move |step| if level % 4 < 2 { step } else { columns - 1 - step };
                    let first = if level % 2 == 0 { 0 } else { columns - 1 };
                    (first..columns).map(move |step| Pos::new(along(step), rows - 1 - level))
                })
                .collect(),
        };
        Some(Path::new(places))
    }
}

/// Anticlockwise and inwards.
fn spiral(size: Size) -> impl Iterator<Item = Pos> {
    let (mut seen, mut heading) = (FxHashSet::default(), Offset { right: 1, down: 0 });
    std::iter::successors(Some(Pos::new(0, size.rows as i32 - 1)), move |&at| {
        seen.insert(at);
        let ways = [heading, Offset { right: heading.down, down: -heading.right }];
        heading = ways.into_iter().find(|&way| size.contains(at + way) && !seen.contains(&(at + way)))?;
        Some(at + heading)
    })
}

/// A stroke as a track: with no diagonal steps, and without what it went back over.
fn tidied(trail: &[Pos]) -> Vec<Pos> {
    let mut places: Vec<Pos> = Vec::new();
    for &next in trail {
        let corner = places.last().filter(|last| last.steps_to(next) == 2).map(|last| Pos::new(next.column, last.row));
        for pos in corner.into_iter().chain([next]) {
            let closes_ring = places.len() > 3 && pos == places[0];
            if let Some(index) = places.iter().position(|&other| other == pos).filter(|_| !closes_ring) {
                places.truncate(index);
            }
            places.push(pos);
            if closes_ring {
                return places;
            }
        }
    }
    places
}

impl Design {
    /// This design on another grid, with everything where it is drawn now, and the names of what no longer fits.
    ///
    /// The bottom left corner stays in place.
    pub fn resized(&self, size: Size) -> (Self, Vec<String>) {
        let lift = Offset { right: 0, down: size.rows as i32 - self.rows as i32 };
        let lifted =
            |path: &Path| path.places().iter().map(|&pos| pos + lift).filter(|&pos| size.contains(pos)).collect();
        let path = self.path.as_ref().map(|path| Path::new(lifted(path)));
        let grid = Self { columns: size.columns, rows: size.rows, path, ..self.clone() };
        let (new, mut lost) = self.carried_to(&grid, |cell| grid.cell_at(self.pos(cell)? + lift));
        if self.path.is_some() && new.last_cell() < self.last_cell() {
            lost.insert(0, format!("{} of the track", words::count(self.last_cell().0 - new.last_cell().0, "cell")));
        }
        (new, lost)
    }

    /// The shape that a drawn track still has.
    pub fn shape(&self) -> Option<TrackShape> {
        TrackShape::ALL.into_iter().find(|shape| self.path.is_some() && self.path == shape.path(self.grid()))
    }

    /// This design with its track in that shape on another grid, and the names of what there is no room for. Marks in a
    /// pattern go on in it.
    pub fn reshaped(&self, shape: TrackShape, size: Size) -> (Self, Vec<String>) {
        let grid = Self { columns: size.columns, rows: size.rows, path: shape.path(size), ..self.clone() };
        let stretch = Stretch::new(self, 2..self.last_cell().0 + 1, grid.last_cell().0.saturating_sub(1));
        let (mut new, lost) = self.carried_to(&grid, |cell| stretch.carry(cell));
        if let Some(gap) =
            (0..=MAX_MARK_GAP).find(|&gap| self.marks.iter().map(|mark| mark.cells.clone()).eq(self.pattern(gap)))
        {
            new.repeat_marks(gap);
        }
        (new, lost)
    }

    /// This design numbered another way, with everything where it is drawn now. A ladder or snake within one row turns
    /// round if the row does.
    pub fn renumbered(&self, numbering: Numbering) -> Self {
        self.redrawn_as(&Self { rules: Rules { numbering, ..self.rules.clone() }, ..self.clone() })
    }

    /// What lies off the board has no drawn place, and keeps its number.
    fn redrawn_as(&self, grid: &Self) -> Self {
        self.carried_to(grid, |cell| self.pos(cell).map_or(Some(cell), |pos| grid.cell_at(pos))).0
    }

    /// `grid` is this design with another track. Whatever leads to a cell that is gone leads to the next that is not.
    fn carried_to(&self, grid: &Self, carry: impl Fn(Cell) -> Option<Cell> + Copy) -> (Self, Vec<String>) {
        let mut new = Self { captions: Vec::new(), ..grid.clone() };
        new.retain_objects(|_| false);
        let mut lost = Vec::new();
        for object in self.objects() {
            match object.carried(carry) {
                Some(moved) => new.insert(moved),
                None => lost.push(object.label()),
            }
        }
        for caption in &self.captions {
            match carry(caption.cell) {
                Some(cell) => new.captions.push(Caption { cell, ..caption.clone() }),
                None => lost.push(format!("caption on {}", caption.cell)),
            }
        }
        new.captions.sort_by_key(|caption| caption.cell);
        for mark in &mut new.marks {
            let was_placed = !mark.cells.is_empty();
            mark.cells = mark.cells.iter().copied().filter_map(carry).collect();
            lost.extend((was_placed && mark.cells.is_empty()).then(|| format!("“{}” mark", mark.name)));
            mark.cells.sort();
        }
        let retarget = |cell: &mut Cell| {
            if cell.0 > 0 {
                let mut onward = (cell.0..=self.last_cell().0.max(cell.0)).map(Cell);
                *cell = onward.find_map(carry).unwrap_or(grid.last_cell());
            }
        };
        new.each_effect_mut(|effect| {
            if let Effect::For(_, Deed::GoTo { cell, .. }) = effect {
                retarget(cell);
            }
        });
        for from in new.rules.throws.iter_mut().filter_map(|throw| throw.from.as_mut()) {
            retarget(from);
        }
        (new, lost)
    }

    /// Everything keeps its cell's number, so nothing is lost, though some may lie past the new track's end.
    pub fn set_shape(&mut self, shape: TrackShape) {
        self.path = shape.path(self.grid());
        self.set_loop(shape == TrackShape::Ring);
    }

    /// A loop needs an ending, and only a loop has laps.
    pub fn set_loop(&mut self, is_loop: bool) {
        let rules = &mut self.rules;
        rules.is_loop = is_loop;
        if !is_loop {
            (rules.ends.laps, rules.lap_coins) = Default::default();
        } else if rules.ends == Ends::default() && !rules.bankrupt {
            rules.ends.laps = Some(USUAL_LAPS);
        }
    }

    fn places(&self) -> Vec<Pos> {
        self.cells().filter_map(|cell| self.pos(cell)).collect()
    }

    fn set_places(&mut self, places: Vec<Pos>) {
        *self = self.redrawn_as(&Self { path: Some(Path::new(places)), ..self.clone() });
    }

    /// Draws with the track tool. On the full grid a stroke becomes the whole track. On a drawn one it goes on from the
    /// cell where it leaves the track, and keeps the rest if it joins it again. One that begins beside the track is
    /// added to its end, unless it is a click between two of its cells. What lay on the old way moves to the new one,
    /// which is refused if it is too short for that.
    pub fn draw_track(&mut self, trail: &[Pos]) -> Result<(), Refusal> {
        let mut stroke = tidied(trail);
        let Some(path) = self.path.clone() else {
            let is_ring = stroke.len() > 1 && stroke.first() == stroke.last();
            stroke.truncate(stroke.len() - usize::from(is_ring));
            if stroke.len() < 2 {
                return Err("Hold the button down, and drag from the start to the finish.".into());
            }
            self.path = Some(Path::new(stroke));
            self.set_loop(is_ring);
            return Ok(());
        };
        let (mut places, index_of) = (self.places(), |pos: &Pos| path.cell_at(*pos).map(|cell| cell.index() - 1));
        let leaves = stroke.iter().position(|pos| index_of(pos).is_none());
        let Some(leaves) = leaves.or((stroke.len() == 2).then_some(1)) else {
            return Err("Drag from a cell of the track out over the scenery.".into());
        };
        let new: Vec<_> = stroke[leaves..].iter().copied().take_while(|pos| index_of(pos).is_none()).collect();
        let from = leaves.checked_sub(1).and_then(|before| index_of(&stroke[before]));
        let (end, rejoins) = (places.len(), stroke.get(leaves + new.len()).and_then(index_of));
        let touches = |index: usize| (places[index] - new[0]).right.abs().max((places[index] - new[0]).down.abs()) == 1;
        let closes = rejoins == Some(0) && from.is_none_or(|from| from + 1 == end) && end > 2;
        let (replaced, backwards) = match (from, rejoins) {
            _ if closes => (end..end, false),
            (Some(from), Some(to)) if from != to => (from.min(to) + 1..from.max(to), to < from),
            (Some(from), _) => (from + 1..end, false),
            (None, _) if stroke.len() == 1 && end > 0 && places[end - 1].steps_to(new[0]) > 1 => {
                let place = (1..end).find(|&index| touches(index - 1) && touches(index)).unwrap_or(end);
                (place..place, false)
            }
            (None, _) => (end..end, false),
        };
        let stretch = Stretch::new(self, replaced.start as u32 + 1..replaced.end as u32 + 1, new.len() as u32);
        places.splice(replaced, if backwards { new.into_iter().rev().collect() } else { new });
        let grid = Self { path: Some(Path::new(places)), ..self.clone() };
        let (redrawn, lost) = self.carried_to(&grid, |cell| stretch.carry(cell));
        *self = redrawn;
        if !lost.is_empty() {
            let lost = words::list_some(lost.iter().map(|loss| words::brief(loss)), 3);
            return Err(format!("This way has no room for: {lost}. Draw it longer, or erase things first.").into());
        }
        if closes {
            self.set_loop(true);
        }
        Ok(())
    }

    /// Leaves at least two cells.
    pub fn remove_from_track(&mut self, gone: &[Pos]) {
        let mut places = self.places();
        places.retain(|pos| !gone.contains(pos));
        if (2..self.last_cell().index()).contains(&places.len()) {
            self.set_places(places);
        }
    }

    pub fn add_mark(&mut self) {
        let unused = Mark::USUAL.into_iter().find(|(name, _)| self.mark_index(name).is_none());
        let name = words::unused_name(unused.map_or("Mark", |(name, _)| name), |name| self.mark_index(name).is_some());
        self.marks.push(Mark { name, colour: unused.map(|(_, colour)| colour), ..Mark::default() });
    }

    /// Gives the cells this mark, or takes it from them.
    pub fn paint(&mut self, mark: usize, cells: impl IntoIterator<Item = Cell>, is_marked: bool) {
        let Some(mark) = self.marks.get_mut(mark) else { return };
        let mut all = std::collections::BTreeSet::from_iter(mark.cells.drain(..));
        for cell in cells {
            if is_marked {
                all.insert(cell)
            } else {
                all.remove(&cell)
            };
        }
        mark.cells.extend(all);
    }

    /// Lays the marks along the whole track in turn, with `gap` plain cells after each. The start is left plain.
    pub fn repeat_marks(&mut self, gap: usize) {
        for (cells, mark) in self.pattern(gap).zip(&mut self.marks) {
            mark.cells = cells;
        }
    }

    /// The cells of each mark in turn.
    fn pattern(&self, gap: usize) -> impl Iterator<Item = Vec<Cell>> + use<> {
        let (cells, count) = (self.cells().skip(self.first_cell().index()).step_by(gap + 1), self.marks.len());
        (0..count).map(move |index| cells.clone().skip(index).step_by(count).collect())
    }
}
