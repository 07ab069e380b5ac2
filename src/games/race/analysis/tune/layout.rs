//! Taste: where a ladder or a snake may be put, and how untidy it is there.
//!
//! - It leaves its row, and its ends are not neighbours. On a full grid it is at most twice as wide as it is tall.
//! - Each end has a cell to itself, and no part of it lies over a caption.
//! - A snake's head is not beside another's: not on the board, diagonals included, and not by number.
//! - Both ends are on one of the track's `stretches`, and one that is moved stays on its own.
//! - Crossing another jump, or lying over a card or coins, is allowed at a price.

use super::stretches::Stretches;
use crate::{
    engine::{Grid, Offset, Pos},
    games::race::{Cell, Design, Jump, JumpKind},
};

/// The prices, to be set against that of moving one more jump.
pub const MOVING: f64 = 10.0;
pub const CROSSING: f64 = 12.0;
const COVERING: f64 = 6.0;
const CROWDING: f64 = 3.0;
const ALONG_THE_TRACK: f64 = 8.0;
/// For a jump as long as the board.
const LENGTH: f64 = 4.0;
/// In cells: how near a jump's middle line may come to another, to a caption's centre and to an object's.
const JUMP_GAP: f64 = 0.6;
const CAPTION_GAP: f64 = 0.7;
const OBJECT_GAP: f64 = 0.5;

#[derive(Clone, Copy, Default)]
struct Spot {
    has_caption: bool,
    has_object: bool,
    /// The jumps that end on it, at either end.
    ends: u16,
    starts: Option<JumpKind>,
}

/// A board's ladders and snakes, among the things that do not move.
#[derive(Clone)]
pub struct Layout<'a> {
    pub design: &'a Design,
    jumps: Vec<(JumpKind, Jump)>,
    lines: Vec<Line>,
    spots: Grid<Spot>,
    pub stretches: Stretches,
    /// A track that lies in one row leaves a jump no other to go to.
    is_flat: bool,
}

impl<'a> Layout<'a> {
    /// The design's jumps must be on its track.
    pub fn new(design: &'a Design) -> Self {
        let row = |cell| design.pos(cell).map(|pos| pos.row);
        let mut layout = Self {
            design,
            jumps: Vec::new(),
            lines: Vec::new(),
            spots: Grid::filled(design.grid(), Spot::default()),
            stretches: Stretches::new(design),
            is_flat: design.cells().all(|cell| row(cell) == row(Cell(1))),
        };
        for caption in &design.captions {
            layout.change(caption.cell, |spot| spot.has_caption = true);
        }
        for cell in design.coins.iter().map(|set| set.cell).chain(design.cards.iter().map(|at| at.cell)) {
            layout.change(cell, |spot| spot.has_object = true);
        }
        design.jumps().for_each(|(kind, jump)| layout.add(kind, jump));
        layout
    }

    /// In the design's order, whichever have moved.
    pub fn jumps(&self) -> &[(JumpKind, Jump)] {
        &self.jumps
    }

    pub fn add(&mut self, kind: JumpKind, jump: Jump) {
        self.jumps.push((kind, jump));
        self.lines.push(self.line(jump).unwrap_or_default());
        self.mark(jump, Some(kind));
    }

    pub fn shift(&mut self, index: usize, jump: Jump) {
        let (kind, old) = self.jumps[index];
        self.mark(old, None);
        (self.jumps[index].1, self.lines[index]) = (jump, self.line(jump).unwrap_or_default());
        self.mark(jump, Some(kind));
    }

    /// Notes that a jump of this kind has come, or with none that it has gone.
    fn mark(&mut self, jump: Jump, kind: Option<JumpKind>) {
        self.change(jump.from, |spot| spot.starts = kind);
        for cell in [jump.from, jump.to] {
            self.change(cell, |spot| spot.ends = if kind.is_some() { spot.ends + 1 } else { spot.ends - 1 });
        }
    }

    fn change(&mut self, cell: Cell, change: impl FnOnce(&mut Spot)) {
        if let Some((pos, mut spot)) = self.design.pos(cell).and_then(|pos| Some((pos, self.spots.get(pos)?))) {
            change(&mut spot);
            self.spots.set(pos, spot);
        }
    }

    pub fn to_design(&self) -> Design {
        let list = |wanted| {
            let mut list: Vec<_> = self.jumps.iter().filter(|(kind, _)| *kind == wanted).map(|&(_, it)| it).collect();
            list.sort_by_key(|jump| jump.from);
            list
        };
        Design { ladders: list(JumpKind::Ladder), snakes: list(JumpKind::Snake), ..self.design.clone() }
    }

    fn line(&self, jump: Jump) -> Option<Line> {
        Some(Line { from: self.design.pos(jump.from)?, to: self.design.pos(jump.to)? })
    }

    /// The distance between two cells, in lengths of the board.
    pub fn distance(&self, a: Cell, b: Cell) -> f64 {
        let side = self.design.columns.max(self.design.rows) as f64;
        self.line(Jump::new(a, b)).map_or(0.0, |line| line.length() / side)
    }

    /// The cells that an object could go on: first those in the open, then those under a ladder or a snake.
    pub fn free_cells(&self) -> [Vec<Cell>; 2] {
        let mut covered = self.spots.map(|_| false);
        for (pos, _) in self.lines.iter().flat_map(|line| line.passes()).filter(|&(_, gap)| gap < OBJECT_GAP) {
            covered.set(pos, true);
        }
        let free = self.design.cells().filter(|&cell| !self.is_terminus(cell) && self.is_free(cell, None));
        let free = free.filter(|&cell| self.stretches.of(cell).is_some());
        let (under, open) =
            free.partition(|&cell| self.design.pos(cell).and_then(|pos| covered.get(pos)) == Some(true));
        [open, under]
    }

    fn is_terminus(&self, cell: Cell) -> bool {
        self.design.is_base(cell) || self.design.is_finish(cell)
    }

    fn is_free(&self, cell: Cell, leaving: Option<Jump>) -> bool {
        let own_ends = u16::from(leaving.is_some_and(|old| old.from == cell || old.to == cell));
        let spot = self.design.pos(cell).and_then(|pos| self.spots.get(pos));
        spot.is_some_and(|spot| !spot.has_caption && !spot.has_object && spot.ends == own_ends)
    }

    /// How untidy a jump would be in place of the one at `replacing`, or `None` if it has no place on a tidy board.
    pub fn clutter(&self, kind: JumpKind, jump: Jump, replacing: Option<usize>) -> Option<f64> {
        let (line, old) = (self.line(jump)?, replacing.map(|index| self.jumps[index].1));
        let stretch = self.stretches.holding(jump)?;
        old.is_none_or(|old| self.stretches.of(old.from) == Some(stretch)).then_some(())?;
        let shape = self.shape_price(kind, jump, line)?;
        // One that the designer led to the start or the finish may go on leading there.
        let has_room = self.is_free(jump.from, old)
            && self.is_free(jump.to, old)
            && !self.is_terminus(jump.from)
            && (!self.is_terminus(jump.to) || old.is_some_and(|old| old.to == jump.to));
        has_room.then_some(())?;
        let is_crowded = self.has_neighbour(kind, jump.from, old);
        (!is_crowded || kind == JumpKind::Ladder).then_some(())?;
        let mut covered = 0;
        for (spot, gap) in line.passes().filter_map(|(pos, gap)| Some((self.spots.get(pos)?, gap))) {
            (!spot.has_caption || gap >= CAPTION_GAP).then_some(())?;
            covered += u32::from(spot.has_object && gap < OBJECT_GAP);
        }
        let others = self.lines.iter().enumerate().filter(|&(index, _)| Some(index) != replacing);
        let crossed = others.filter(|&(_, &other)| line.touches(other)).count();
        Some(shape + CROWDING * f64::from(is_crowded) + COVERING * f64::from(covered) + CROSSING * crossed as f64)
    }

    fn shape_price(&self, kind: JumpKind, jump: Jump, line: Line) -> Option<f64> {
        let (span, steps) = (line.to - line.from, jump.from.0.abs_diff(jump.to.0));
        let (wide, tall, is_grid) = (span.right.abs(), span.down.abs(), self.design.path.is_none());
        let is_shapely = (jump.from < jump.to) == (kind == JumpKind::Ladder)
            && steps > 2
            && wide.max(tall) > 1
            && (self.is_flat || (tall > 0 && (!is_grid || wide <= 2 * tall)));
        // On a drawn track, one that is no short cut hides the cells that it passes.
        let along = if !is_grid && steps <= line.from.steps_to(line.to) { ALONG_THE_TRACK } else { 0.0 };
        let slant = if is_grid { f64::from(wide) / f64::from(tall.max(1)) } else { 0.0 };
        is_shapely.then(|| along + slant.min(2.0) + LENGTH * self.distance(jump.from, jump.to))
    }

    /// Whether another jump of this kind starts beside the cell.
    fn has_neighbour(&self, kind: JumpKind, cell: Cell, leaving: Option<Jump>) -> bool {
        let Some(pos) = self.design.pos(cell) else { return false };
        let own = leaving.and_then(|old| self.design.pos(old.from));
        let around = (-1..=1).flat_map(|down| (-1..=1).map(move |right| pos + Offset { right, down }));
        let by_number = [cell.0 - 1, cell.0 + 1].into_iter().filter_map(|cell| self.design.pos(Cell(cell)));
        let mut beside = around.chain(by_number).filter(|&pos| Some(pos) != own);
        beside.any(|pos| self.spots.get(pos).is_some_and(|spot| spot.starts == Some(kind)))
    }
}

/// Between the centres of two cells.
#[derive(Clone, Copy, Default)]
struct Line {
    from: Pos,
    to: Pos,
}

impl Line {
    fn length(self) -> f64 {
        let span = self.to - self.from;
        f64::from(span.right.pow(2) + span.down.pow(2)).sqrt()
    }

    /// Which side a point is on, and how far, times the line's length.
    fn side(self, point: Pos) -> i32 {
        let (along, across) = (self.to - self.from, point - self.from);
        along.right * across.down - along.down * across.right
    }

    fn gap(self, point: Pos) -> f64 {
        let (along, across) = (self.to - self.from, point - self.from);
        match along.right * across.right + along.down * across.down {
            ..=0 => Self { to: point, ..self }.length(),
            reach if reach >= along.right.pow(2) + along.down.pow(2) => Self { from: point, ..self }.length(),
            _ => f64::from(self.side(point).abs()) / self.length(),
        }
    }

    fn touches(self, other: Self) -> bool {
        let are_apart = |of: fn(Pos) -> i32| {
            let (a, b, c, d) = (of(self.from), of(self.to), of(other.from), of(other.to));
            a.max(b) < c.min(d) || c.max(d) < a.min(b)
        };
        let parts = |a: Self, b: Self| a.side(b.from).signum() * a.side(b.to).signum() < 0;
        let grazes = |a: Self, b: Self| a.gap(b.from).min(a.gap(b.to)) < JUMP_GAP;
        !are_apart(|pos| pos.row)
            && !are_apart(|pos| pos.column)
            && ((parts(self, other) && parts(other, self)) || grazes(self, other) || grazes(other, self))
    }

    /// The cells on both sides of it, each with its centre's distance.
    fn passes(self) -> impl Iterator<Item = (Pos, f64)> {
        let span = self.to - self.from;
        let steps = span.right.abs().max(span.down.abs());
        let across =
            if span.right.abs() == steps { Offset { right: 0, down: 1 } } else { Offset { right: 1, down: 0 } };
        (1..steps).flat_map(move |step| {
            let part = |whole: i32| (whole * step).div_euclid(steps);
            let pos = self.from + Offset { right: part(span.right), down: part(span.down) };
            [pos, pos + across].map(|pos| (pos, self.gap(pos)))
        })
    }
}
