//! The moves that the search picks from, and what each costs.

use super::layout::{CROSSING, Layout, MOVING};
use crate::{
    engine::{Offset, Rng},
    games::race::{Cell, Design, Jump, JumpKind},
};
use rand::{RngExt, seq::IndexedRandom};
use rustc_hash::FxHashSet;

/// The prices of taking an end the length of the board, and of keeping neither end.
const CARRYING: f64 = 3.0;
const BOTH_ENDS: f64 = 1.5;

#[derive(Clone, Copy)]
pub struct Move {
    /// Of the jump, in the layout.
    pub index: usize,
    pub to: Jump,
    /// What it adds to the layout's price.
    pub price: f64,
}

/// Which moves are wanted.
#[derive(Clone, Copy)]
pub struct Among {
    /// Of jumps that have moved already. Otherwise those get half of the tries.
    pub only_moved: bool,
    /// Or be as untidy in other ways as one that crosses.
    pub may_cross: bool,
}

/// A layout, and where each of its jumps was at first.
#[derive(Clone)]
pub struct Rearranged<'a> {
    pub layout: Layout<'a>,
    original: &'a [(JumpKind, Jump)],
}

impl<'a> Rearranged<'a> {
    pub fn new(design: &'a Design, original: &'a [(JumpKind, Jump)]) -> Self {
        Self { layout: Layout::new(design), original }
    }

    pub fn moved(&self) -> Vec<usize> {
        (0..self.original.len()).filter(|&index| self.layout.jumps()[index] != self.original[index]).collect()
    }

    /// Of the jump at `index` lying there, if it may.
    fn price_at(&self, index: usize, jump: Jump) -> Option<f64> {
        let (kind, was) = self.original[index];
        (jump != was).then_some(())?;
        let carried = self.layout.distance(was.from, jump.from) + self.layout.distance(was.to, jump.to);
        let both = if was.from != jump.from && was.to != jump.to { BOTH_ENDS } else { 0.0 };
        Some(MOVING + CARRYING * carried + both + self.layout.clutter(kind, jump, Some(index))?)
    }

    pub fn price_of(&self, index: usize) -> f64 {
        self.price_at(index, self.layout.jumps()[index].1).unwrap_or(0.0)
    }

    pub fn price(&self) -> f64 {
        self.moved().into_iter().map(|index| self.price_of(index)).sum()
    }

    pub fn undone(&self) -> Self {
        Self::new(self.layout.design, self.original)
    }

    /// With one jump back where it was, unless another is now in its way.
    pub fn restored(&self, index: usize) -> Option<Self> {
        let mut after = self.clone();
        after.layout.shift(index, self.original[index].1);
        let jumps = after.layout.jumps();
        after.moved().into_iter().all(|index| after.price_at(index, jumps[index].1).is_some()).then_some(after)
    }

    /// The tidy ones among this many random moves.
    pub fn sample(&self, tries: usize, Among { only_moved, may_cross }: Among, rng: &mut Rng) -> Vec<Move> {
        let (design, jumps) = (self.layout.design, self.layout.jumps());
        let unlocked: Vec<_> =
            (0..jumps.len()).filter(|&index| self.layout.stretches.may_move(jumps[index].1)).collect();
        let (moved, mut seen) = (self.moved(), FxHashSet::default());
        let prices: Vec<_> = (0..jumps.len()).map(|index| self.price_of(index)).collect();
        let attempt = |count: usize| {
            let among = if only_moved || (count.is_multiple_of(2) && !moved.is_empty()) { &moved } else { &unlocked };
            let index = *among.choose(rng)?;
            let now = jumps[index].1;
            let to = match rng.random_range(0..4) {
                0 => Jump::new(now.from, cell_near(design, now.to, rng)?),
                1 => Jump::new(cell_near(design, now.from, rng)?, now.to),
                2 => Jump::new(cell_near(design, now.from, rng)?, cell_near(design, now.to, rng)?),
                _ => {
                    let from = cell_near(design, now.from, rng)?;
                    Jump::new(from, cell_near(design, from, rng)?)
                }
            };
            (to != now && seen.insert((index, to.from.0, to.to.0))).then_some(())?;
            // A seed's own liking for some moves over others is what makes another seed give another board.
            let whim = rng.random_range(0.0..0.5);
            let price = self.price_at(index, to).filter(|&price| may_cross || price < MOVING + CROSSING)?;
            Some(Move { index, to, price: price - prices[index] + whim })
        };
        (0..tries).filter_map(attempt).collect()
    }
}

/// A random cell, more likely a near one. A drawn track may be thin, so there it is as often near by number.
pub fn cell_near(design: &Design, cell: Cell, rng: &mut Rng) -> Option<Cell> {
    let by_number = design.path.is_some() && rng.random_bool(0.5);
    let furthest = if by_number { design.last_cell().index() } else { design.columns.max(design.rows) };
    let reach = (furthest as f64).powf(rng.random_range(0.0..1.0)).ceil() as i32;
    if by_number {
        return Some(Cell(cell.0.checked_add_signed(rng.random_range(-reach..=reach))?))
            .filter(|&it| design.has_cell(it));
    }
    let mut within = |side: usize| rng.random_range(-reach.min(side as i32 - 1)..=reach.min(side as i32 - 1));
    design.cell_at(design.pos(cell)? + Offset { right: within(design.columns), down: within(design.rows) })
}
