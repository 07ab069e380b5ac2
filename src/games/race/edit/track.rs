//! Changes to the grid, and to the track as a whole.

use super::{parts::TrackPart, stretch::Stretch};
use crate::{
    engine::{Offset, Pos, Refusal, Size, words},
    games::race::{Design, Numbering, Path, Rules},
    language::{Message, message},
};
use rustc_hash::FxHashSet;

/// What a new loop lasts, until the designer says otherwise.
const USUAL_LAPS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrackShape {
    Grid,
    Spiral,
    Ring,
    Road,
}

impl TrackShape {
    pub const ALL: [Self; 4] = [Self::Grid, Self::Spiral, Self::Ring, Self::Road];

    pub fn name(self) -> Message {
        match self {
            Self::Grid => message!("editor-shape-grid"),
            Self::Spiral => message!("editor-shape-spiral"),
            Self::Ring => message!("editor-shape-ring"),
            Self::Road => message!("editor-shape-road"),
        }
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

impl Design {
    /// This design on another grid, with everything where it is drawn now, and the names of what no longer fits.
    ///
    /// The bottom left corner stays in place.
    pub fn resized(&self, size: Size) -> (Self, Vec<Message>) {
        if self.rules.pawns == 0 {
            // The track is hidden, and is kept in order for when the pawns come back.
            let (new, lost) = self.clone().with_pawns(1).resized(size);
            return (new.with_pawns(0), lost);
        }
        let lift = self.lift_to(size);
        let lifted = |pos: Pos| Some(pos + lift).filter(|&pos| size.contains(pos));
        let mut grid = Self { columns: size.columns, rows: size.rows, ..self.clone() };
        let trails = grid.tokens.iter_mut().map(|token| &mut token.trail);
        for path in grid.path.iter_mut().chain(grid.branches.iter_mut().map(|branch| &mut branch.path)).chain(trails) {
            *path = Path::new(path.places().iter().copied().filter_map(lifted).collect());
        }
        let (mut new, mut lost) = self.carried_to(&grid, |cell| grid.cell_at(self.pos(cell)? + lift));
        if self.path.is_some() && new.last_cell() < self.last_cell() {
            lost.insert(0, message!("editor-lost-cells", count = self.last_cell().0 - new.last_cell().0));
        }
        for sticker in &mut new.stickers {
            sticker.place = sticker.place.moved(emath::vec2(0.0, lift.down as f32));
        }
        for (token, old) in new.tokens.iter_mut().zip(&self.tokens) {
            token.pile = old.pile.and_then(lifted);
            if token.pile.is_some() != old.pile.is_some() || token.trail.places().len() < old.trail.places().len() {
                lost.push(message!("editor-lost-places", name = words::brief(&token.name)));
            }
        }
        (new, lost)
    }

    fn with_pawns(mut self, pawns: u32) -> Self {
        self.rules.pawns = pawns;
        self
    }

    /// Without what lies on cells that it does not have.
    pub fn without_strays(&self) -> Self {
        self.carried_to(self, |cell| Some(cell).filter(|&cell| self.has_cell(cell))).0
    }

    /// The shape that a drawn track still has, unless there is something beside it that another size would run over.
    pub fn shape(&self) -> Option<TrackShape> {
        let is_alone =
            self.branches.is_empty() && self.tokens.iter().all(|it| it.pile.is_none() && it.trail.is_empty());
        let has_shape = |shape: &TrackShape| self.path.is_some() && self.path == shape.path(self.grid());
        TrackShape::ALL.into_iter().find(has_shape).filter(|_| is_alone && self.rules.pawns > 0)
    }

    /// This design with its track in that shape on another grid, and the names of what there is no room for. Marks in a
    /// pattern go on in it.
    pub fn reshaped(&self, shape: TrackShape, size: Size) -> (Self, Vec<Message>) {
        let grid = Self { columns: size.columns, rows: size.rows, path: shape.path(size), ..self.clone() };
        let stretch = Stretch::new(self, 2..self.last_cell().0 + 1, grid.last_cell().0.saturating_sub(1));
        let (mut new, lost) = self.carried_to(&grid, |cell| stretch.carry(cell));
        if let Some(gap) = self.mark_gap() {
            new.repeat_marks(gap);
        }
        (new, lost)
    }

    /// This design numbered another way, with everything where it is drawn now. A ladder or snake within one row turns
    /// round if the row does.
    pub fn renumbered(&self, numbering: Numbering) -> Self {
        self.redrawn_as(&Self { rules: Rules { numbering, ..self.rules.clone() }, ..self.clone() })
    }

    /// Everything keeps its cell's number, so nothing is lost, though some may lie past the new track's end.
    pub fn set_shape(&mut self, shape: TrackShape) {
        self.path = shape.path(self.grid());
        self.set_freehand(false);
        self.set_loop(shape == TrackShape::Ring);
    }

    /// As `set_shape`, but branches, and what lies on them, stay where they are.
    pub fn change_shape(&mut self, shape: TrackShape) -> Result<(), Refusal> {
        if self.branches.is_empty() {
            self.set_shape(shape);
            return Ok(());
        }
        let places = shape.path(self.grid()).map(|path| path.places().to_vec());
        let is_free = |pos: &Pos| self.branches.iter().all(|branch| branch.path.cell_at(*pos).is_none());
        let places = places.filter(|places| places.len() > 1 && places.iter().all(is_free));
        let places = places.ok_or(message!("editor-shape-over-branch"))?;
        let (mut new, mut grid) = (self.clone(), self.clone());
        grid.rules.is_loop = shape == TrackShape::Ring;
        new.replace_stretch(grid, TrackPart::Main, self.numbers_on(TrackPart::Main), places)?;
        new.set_loop(shape == TrackShape::Ring);
        new.set_freehand(false);
        *self = new;
        Ok(())
    }

    /// A loop with no finish needs another ending, and only a loop has laps.
    pub fn set_loop(&mut self, is_loop: bool) {
        self.rules.is_loop = is_loop;
        let has_finish = self.finishes().next().is_some();
        let rules = &mut self.rules;
        if !is_loop {
            (rules.ends.laps, rules.lap_coins) = Default::default();
        } else if !(has_finish || rules.ends.has_any() || rules.bankrupt) {
            rules.ends.laps = Some(USUAL_LAPS);
        }
    }

    /// For a loop that has gained a finish, which takes the place of the laps that it was given, or has lost its last.
    pub(super) fn refit_laps(&mut self) {
        if self.rules.is_loop {
            let has_finish = self.finishes().next().is_some();
            self.rules.ends.laps.take_if(|laps| has_finish && *laps == USUAL_LAPS);
            self.set_loop(true);
        }
    }
}
