//! Repeating one seat's lanes and start round a loop, for the other seats.
//!
//! Each seat's copy lies an equal share of the loop further on, and is turned as the track has turned by there. The board
//! need not be square, or even symmetrical.

use super::parts::TrackPart;
use crate::{
    engine::{Offset, Pos, Refusal, Seat},
    games::race::{Branch, Cell, Design, MAX_PLAYERS, Object, Path},
    language::{Message, message},
};
use std::cmp::Reverse;

fn turned(offset: Offset, quarters: u32) -> Offset {
    (0..quarters).fold(offset, |offset, _| Offset { right: -offset.down, down: offset.right })
}

impl Design {
    /// Why a seat's lanes and start cannot be repeated.
    pub fn obstacle_to_repeating(&self, seat: Seat) -> Option<Message> {
        let ends = self.branches.iter().filter(|lane| lane.seat == Some(seat)).flat_map(|lane| [lane.from, lane.to]);
        if !self.rules.is_loop || self.main_end().0 < 2 {
            Some(message!("editor-repeat-needs-loop"))
        } else if !(2..=MAX_PLAYERS).contains(&self.rules.players) || seat.index() >= self.rules.players as usize {
            Some(message!("editor-repeat-needs-seats"))
        } else if ends.flatten().any(|cell| self.part_with(cell) != Some(TrackPart::Main)) {
            Some(message!("editor-repeat-needs-main"))
        } else {
            None
        }
    }

    /// The lanes that the other seats had give way to the copies.
    pub fn repeat_round(&mut self, seat: Seat) -> Result<(), Refusal> {
        if let Some(obstacle) = self.obstacle_to_repeating(seat) {
            return Err(obstacle.into());
        }
        let mut alone = self.clone();
        alone.rules.starts.truncate(self.rules.players as usize);
        while let Some(index) = alone.branches.iter().rposition(|lane| lane.seat.is_some_and(|other| other != seat)) {
            alone.remove_branch(index);
        }
        // Three seats on a board of four sides take three of the sides.
        let mut shares = Vec::from_iter(self.rules.players..=MAX_PLAYERS);
        shares.sort_by_key(|&shares| !self.main_end().0.is_multiple_of(shares));
        let repeated = shares.into_iter().find_map(|shares| alone.repeated(seat, shares));
        *self = repeated.ok_or(message!("editor-repeat-no-room"))?;
        Ok(())
    }

    /// Lanes and starts that were repeated round the board are laid out again for that many, if there is room.
    pub fn set_players(&mut self, players: u32) {
        let repeated = |design: &Self| {
            let mut design = design.clone();
            design.repeat_round(Seat(0)).ok().map(|()| design)
        };
        let was_repeated = self.has_fixed_seats() && repeated(self).is_some_and(|design| design == *self);
        self.rules.players = players;
        if let Some(design) = was_repeated.then(|| repeated(self)).flatten() {
            *self = design;
        }
    }

    fn repeated(&self, seat: Seat, shares: u32) -> Option<Self> {
        let (mut new, start) = (self.clone(), self.start_of(seat));
        for (other, nth) in seat.others(self.rules.players as usize).zip(1..) {
            let cells = nth * self.main_end().0 / shares;
            let is_on_main = self.part_with(start) == Some(TrackPart::Main);
            new.set_start(other, if is_on_main { self.round_from(start, cells) } else { start });
            for (lane, numbers) in self.numbered_branches().filter(|(lane, _)| lane.seat == Some(seat)) {
                let first = new.last_cell().0 + 1;
                new.add_branch(Branch { seat: Some(other), ..new.lane_further_on(lane, cells)? }).ok()?;
                let copy = |cell: Cell| numbers.contains(&cell.0).then(|| Cell(cell.0 - numbers.start() + first));
                self.objects().filter_map(|object: Object| object.carried(copy)).for_each(|object| new.insert(object));
                for (index, mark) in self.marks.iter().enumerate() {
                    new.paint(index, mark.cells.iter().copied().filter_map(copy), true);
                }
                copy(start).into_iter().for_each(|start| new.set_start(other, start));
            }
        }
        Some(new)
    }

    fn round_from(&self, cell: Cell, cells: u32) -> Cell {
        Cell((cell.0 - 1 + cells) % self.main_end().0 + 1)
    }

    /// The way that the loop runs through a cell.
    fn heading(&self, cell: Cell) -> Option<Offset> {
        Some(self.pos(self.round_from(cell, 1))? - self.pos(self.round_from(cell, self.main_end().0 - 1))?)
    }

    fn lane_further_on(&self, lane: &Branch, cells: u32) -> Option<Branch> {
        let (old, further) = (lane.from.or(lane.to)?, |cell| self.round_from(cell, cells));
        let (pivot, new_pivot) = (self.pos(old)?, self.pos(further(old))?);
        let (heading, new_heading) = (self.heading(old)?, self.heading(further(old))?);
        let likeness = |&quarters: &u32| {
            let heading = turned(heading, quarters);
            heading.right * new_heading.right + heading.down * new_heading.down
        };
        let mut turns = Vec::from_iter((0..4).filter(|quarters| likeness(quarters) > 0));
        turns.sort_by_key(|quarters| Reverse(likeness(quarters)));
        let laid =
            |quarters| Vec::from_iter(lane.path.places().iter().map(|&pos| new_pivot + turned(pos - pivot, quarters)));
        let is_free = |&pos: &Pos| self.grid().contains(pos) && self.cell_at(pos).is_none();
        let places = turns.into_iter().map(laid).find(|places| places.iter().all(is_free))?;
        Some(Branch { from: lane.from.map(further), path: Path::new(places), to: lane.to.map(further), ..lane.clone() })
    }
}
