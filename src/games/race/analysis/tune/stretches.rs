//! Where on a track with branches a ladder or a snake can lie without changing what the branches are for.
//!
//! A stretch is a run of one path's cells that every seat can come to. It ends at a cell where everyone stops, and
//! wherever a lane leaves or joins. A jump within one passes no gate, enters no lane, and leads the way its numbers say.

use crate::{
    engine::Seat,
    games::race::{
        Cell, Design, Jump,
        board::{
            reach,
            track::{Track, Walker},
        },
    },
};
use std::sync::Arc;

/// By cell: the first cell of its stretch, if it has one.
#[derive(Clone)]
pub struct Stretches(Arc<[Option<Cell>]>);

impl Stretches {
    pub fn new(design: &Design) -> Self {
        let track = Track::new(design);
        let seats = Seat::all(if track.differs_by_seat() { design.rules.players as usize } else { 0 });
        let reached: Vec<_> =
            seats.map(|seat| reach::walked_to(&track, Walker { seat, open: !0 }, [Cell(0)])).collect();
        let mut begins = vec![false; track.last.index() + 2];
        let mut is_kept_clear = begins.clone();
        for (branch, numbers) in design.numbered_branches() {
            begins[*numbers.start() as usize] = true;
            for cell in [branch.from, branch.to].into_iter().flatten().filter(|&cell| design.has_cell(cell)) {
                begins[cell.index()] |= branch.seat.is_some();
                is_kept_clear[cell.index()] |= branch.seat.is_some() || branch.from == Some(cell);
            }
        }
        let mut first = Cell(0);
        let stretch = |cell: Cell| {
            if begins[cell.index()] || track.stops_on(cell) {
                first = cell;
            }
            let is_special = is_kept_clear[cell.index()] || track.stops_on(cell) || track.is_in_lane(cell);
            (!is_special && reached.iter().all(|by_seat| by_seat[cell.index()])).then_some(first)
        };
        Self((0..=track.last.0).map(Cell).map(stretch).collect())
    }

    pub fn of(&self, cell: Cell) -> Option<Cell> {
        *self.0.get(cell.index())?
    }

    /// The one that has both its ends.
    pub fn holding(&self, jump: Jump) -> Option<Cell> {
        self.of(jump.from).filter(|&stretch| self.of(jump.to) == Some(stretch))
    }

    /// A jump that the designer led from one stretch to another is there for that.
    pub fn may_move(&self, jump: Jump) -> bool {
        !jump.locked && self.holding(jump).is_some()
    }
}
