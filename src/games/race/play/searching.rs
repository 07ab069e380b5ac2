//! Looking along the main way for a cell, a mark, a ladder or a snake.

use crate::{
    engine::Seat,
    games::race::{
        Board, Cell, JumpKind,
        board::{counting::Landing, knowledge::Hop, track::Walker},
        limits::MAX_STEPS,
    },
};

#[derive(Clone, Copy)]
pub enum Sought {
    Cell(Cell),
    Mark(u8),
    Jump(JumpKind),
}

impl Hop {
    fn after(self, earlier: i32) -> Self {
        match self {
            Self::Found { cell, laps } => Self::Found { cell, laps: laps + earlier },
            Self::Ends { cell, laps } => Self::Ends { cell, laps: laps + earlier },
            Self::Circles => Self::Circles,
        }
    }
}

impl Board {
    /// The `count`th such cell. If too few are left, the error has the finish that the way ends on.
    #[inline(always)]
    pub fn search(
        &self,
        (seat, walker): (Seat, impl Fn() -> Walker),
        from: Cell,
        count: u32,
        sought: Sought,
    ) -> Result<Landing, Option<Landing>> {
        let (mut way, mut left) = (Landing::on(from), count);
        let is_ring = self.track.is_loop && !self.track.has_branches();
        if let (Sought::Cell(cell @ Cell(1..)), Cell(1..), true) = (sought, from, is_ring) {
            return Ok(Landing { laps: i32::from(cell <= from), ..Landing::on(cell) });
        } else if count > MAX_STEPS && is_ring {
            let in_a_lap = self.design.cells().filter(|&cell| self.fits(cell, sought)).count().max(1) as u32;
            (way.laps, left) = (((count - 1) / in_a_lap).min(1 << 30) as i32, (count - 1) % in_a_lap + 1);
        }
        let table = self.hops(sought);
        for _ in 0..left.min(MAX_STEPS) {
            let known = |cell| Some(table?[self.tables.row(seat, cell)]);
            match known(way.cell).unwrap_or_else(|| self.walk(walker(), way.cell, sought, |_| None)).after(way.laps) {
                Hop::Found { cell, laps } => (way.cell, way.laps) = (cell, laps),
                Hop::Ends { cell, laps } => return Err(Some(Landing { cell, laps, ..way })),
                Hop::Circles => return Err(None),
            }
        }
        Ok(way)
    }

    fn fits(&self, cell: Cell, sought: Sought) -> bool {
        match sought {
            Sought::Cell(wanted) => cell == wanted,
            Sought::Mark(mark) => self.square(cell).marks >> mark & 1 == 1,
            Sought::Jump(kind) => self.square(cell).holds_jump(kind),
        }
    }

    /// Step by step, until it comes to a cell whose own hop is `known`.
    #[inline(never)]
    fn walk(&self, walker: Walker, from: Cell, sought: Sought, known: impl Fn(Cell) -> Option<Hop>) -> Hop {
        let (mut cell, mut laps) = (from, 0);
        for (taken, step) in self.track.main_way(walker, from).enumerate() {
            (cell, laps) = (step.to, laps + step.laps);
            if self.fits(cell, sought) {
                return Hop::Found { cell, laps };
            } else if let Some(hop) = known(cell).or((taken >= self.track.last.index()).then_some(Hop::Circles)) {
                return hop.after(laps);
            }
        }
        Hop::Ends { cell, laps }
    }

    /// There is no table for a single cell, nor where a lane that may be shut makes the main way vary.
    #[inline(always)]
    fn hops(&self, sought: Sought) -> Option<&[Hop]> {
        let place = match sought {
            _ if self.track.gated & !self.track.forks != 0 => return None,
            Sought::Cell(_) => return None,
            Sought::Jump(kind) => kind as usize,
            Sought::Mark(mark) => 2 + usize::from(mark),
        };
        Some(self.knowledge.hops.0[place].get_or_init(|| self.all_hops(sought)))
    }

    /// From the last cell to the first, so that most walks take one step.
    #[cold]
    fn all_hops(&self, sought: Sought) -> Vec<Hop> {
        let (seats, cells) = (if self.track.differs_by_seat() { self.seats() } else { 1 }, self.track.last.index() + 1);
        let of_seat = |seat| {
            let (walker, mut hops) = (Walker { seat, open: !self.track.forks }, vec![Hop::Circles; cells]);
            for from in (0..cells as u32).rev().map(Cell) {
                hops[from.index()] = self.walk(walker, from, sought, |cell| (cell > from).then(|| hops[cell.index()]));
            }
            hops
        };
        Seat::all(seats).flat_map(of_seat).collect()
    }
}
