//! Where a roll can take a pawn.
//!
//! A walk never touches a cell twice, so distance and parity do not tell which cells it can end on. Every walk is tried:
//! about half a million steps for a 12 on an open floor, and far fewer between walls.

use crate::{
    engine::{Pos, bits},
    games::mystery::{Board, Floor, Place, RoomId},
};

pub const LONGEST_ROLL: usize = 12;

/// A place that a roll reaches, and the corridor cells on one way there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    pub place: Place,
    pub path: Vec<Pos>,
}

impl Board {
    /// The places that a pawn can end on with this roll, other `pawns` being in the way.
    pub fn targets(&self, from: Place, roll: usize, pawns: &[Place]) -> Vec<Target> {
        let mut walker = Walker::new(self, from, pawns);
        let (firsts, taken) = match from {
            Place::Corridor(pos) => (vec![walker.index(pos)], 0),
            Place::Room(room) => (self.doorsteps[room.index()].iter().map(|&pos| walker.index(pos)).collect(), 1),
        };
        // If no walk is long enough and no room in reach, the longest walks count.
        for length in (1..=roll.min(LONGEST_ROLL)).rev() {
            for &first in &firsts {
                if walker.open[first] {
                    walker.walk(first, 0, length - taken);
                }
            }
            if !walker.found.is_empty() {
                break;
            }
        }
        walker.found.sort_by_key(|target| target.place);
        walker.found
    }

    /// Whether a pawn has any first step.
    pub fn can_step(&self, from: Place, pawns: &[Place]) -> bool {
        let is_free = |pos: Pos| self.plan.get(pos) == Some(Floor::Corridor) && !pawns.contains(&Place::Corridor(pos));
        match from {
            Place::Corridor(pos) => self.doors[pos] != 0 || pos.neighbours().into_iter().any(is_free),
            Place::Room(room) => self.doorsteps[room.index()].iter().any(|&pos| is_free(pos)),
        }
    }
}

/// Works on a copy of the plan with a wall round it, so that a step needs no test against the edge.
struct Walker {
    stride: usize,
    open: Vec<bool>,
    doors: Vec<u32>,
    /// Whether a walk has already ended on each cell.
    ended: Vec<bool>,
    /// The room that the walk began in, which it may not enter again, as a bit.
    left_room: u32,
    /// By room: its place in `found`.
    entered: [Option<usize>; crate::games::mystery::MAX_ROOMS],
    trail: [usize; LONGEST_ROLL + 1],
    found: Vec<Target>,
}

impl Walker {
    fn new(board: &Board, from: Place, pawns: &[Place]) -> Self {
        let size = board.plan.size();
        let (stride, cells) = (size.columns + 2, (size.columns + 2) * (size.rows + 2));
        let mut walker = Self {
            stride,
            open: vec![false; cells],
            doors: vec![0; cells],
            ended: vec![false; cells],
            left_room: from.room().map_or(0, |room| 1 << room.0),
            entered: [None; crate::games::mystery::MAX_ROOMS],
            trail: [0; LONGEST_ROLL + 1],
            found: Vec::new(),
        };
        for (row, (floors, doors)) in board.plan.rows().zip(board.doors.rows()).enumerate() {
            let start = (row + 1) * stride + 1;
            for (open, &floor) in walker.open[start..].iter_mut().zip(floors) {
                *open = floor == Floor::Corridor;
            }
            walker.doors[start..][..doors.len()].copy_from_slice(doors);
        }
        for &pawn in pawns.iter().filter(|&&pawn| pawn != from) {
            if let Place::Corridor(pos) = pawn {
                let index = walker.index(pos);
                walker.open[index] = false;
            }
        }
        walker
    }

    fn index(&self, pos: Pos) -> usize {
        (pos.row as usize + 1) * self.stride + pos.column as usize + 1
    }

    fn pos(&self, index: usize) -> Pos {
        Pos::new((index % self.stride) as i32 - 1, (index / self.stride) as i32 - 1)
    }

    fn path(&self, depth: usize) -> Vec<Pos> {
        self.trail[..=depth].iter().map(|&index| self.pos(index)).collect()
    }

    fn walk(&mut self, cell: usize, depth: usize, steps_left: usize) {
        self.trail[depth] = cell;
        if steps_left == 0 {
            if !std::mem::replace(&mut self.ended[cell], true) {
                self.found.push(Target { place: Place::Corridor(self.pos(cell)), path: self.path(depth) });
            }
            return;
        }
        if self.doors[cell] != 0 {
            self.enter_rooms(cell, depth);
        }
        self.open[cell] = false;
        for next in [cell - self.stride, cell + 1, cell + self.stride, cell - 1] {
            // Most last steps end on a cell that is already known, so those are not even taken.
            if self.open[next] && !(steps_left == 1 && self.ended[next]) {
                self.walk(next, depth + 1, steps_left - 1);
            }
        }
        self.open[cell] = true;
    }

    /// Notes the rooms that open off a cell, keeping the shortest way to each.
    fn enter_rooms(&mut self, cell: usize, depth: usize) {
        for room in bits((self.doors[cell] & !self.left_room).into()) {
            match self.entered[room] {
                Some(known) if self.found[known].path.len() <= depth + 1 => {}
                Some(known) => self.found[known].path = self.path(depth),
                None => {
                    self.entered[room] = Some(self.found.len());
                    self.found.push(Target { place: Place::Room(RoomId(room as u8)), path: self.path(depth) });
                }
            }
        }
    }
}
