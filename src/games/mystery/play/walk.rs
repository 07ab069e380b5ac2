//! Where a roll can take a pawn.
//!
//! A walk never touches a cell twice, so distance and parity do not tell which cells it can end on. Every walk is tried,
//! unless all that it could reach has been reached.

use super::walled::{LONGEST_ROLL, Walled};
use crate::{
    engine::{Pos, bits},
    games::mystery::{Board, Floor, Place, RoomId},
};

/// With fewer steps left, walking on is quicker than looking round.
const STEPS_WORTH_A_LOOK: usize = 5;

/// A place that a roll reaches, and the corridor cells on one way there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    pub place: Place,
    pub path: Vec<Pos>,
}

impl Board {
    /// The places that a pawn can end on with this roll, other `pawns` being in the way.
    pub fn targets(&self, from: Place, roll: usize, pawns: &[Place]) -> Vec<Target> {
        self.walks(from, roll, pawns).0
    }

    /// The same, with the cells that were looked at.
    pub(super) fn walks(&self, from: Place, roll: usize, pawns: &[Place]) -> (Vec<Target>, u64) {
        let mut walker = Walker::new(self, from, pawns);
        let (firsts, taken) = match from {
            Place::Corridor(pos) => (vec![walker.plan.index(pos)], 0),
            Place::Room(room) => (self.doorsteps[room.index()].iter().map(|&pos| walker.plan.index(pos)).collect(), 1),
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
        (walker.found, walker.looks)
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

struct Walker<'a> {
    plan: &'a Walled,
    /// The corridor cells that have no other pawn, and are not on the trail.
    open: Vec<bool>,
    /// Whether a walk has already ended on each cell.
    ended: Vec<bool>,
    /// The room that the walk began in, which it may not enter again, as a bit.
    left_room: u32,
    /// By room: its place in `found`.
    entered: [Option<usize>; crate::games::mystery::MAX_ROOMS],
    trail: [usize; LONGEST_ROLL + 1],
    found: Vec<Target>,
    looks: u64,
}

impl<'a> Walker<'a> {
    fn new(board: &'a Board, from: Place, pawns: &[Place]) -> Self {
        let (plan, mut open) = (board.walled(), board.walled().corridors.clone());
        for &pawn in pawns.iter().filter(|&&pawn| pawn != from) {
            if let Place::Corridor(pos) = pawn {
                open[plan.index(pos)] = false;
            }
        }
        Self {
            plan,
            ended: vec![false; open.len()],
            open,
            left_room: from.room().map_or(0, |room| 1 << room.0),
            entered: [None; crate::games::mystery::MAX_ROOMS],
            trail: [0; LONGEST_ROLL + 1],
            found: Vec::new(),
            looks: 0,
        }
    }

    fn path(&self, depth: usize) -> Vec<Pos> {
        self.trail[..=depth].iter().map(|&index| self.plan.pos(index)).collect()
    }

    fn walk(&mut self, cell: usize, depth: usize, steps_left: usize) {
        self.trail[depth] = cell;
        self.looks += 4;
        if steps_left == 0 {
            if !std::mem::replace(&mut self.ended[cell], true) {
                self.found.push(Target { place: Place::Corridor(self.plan.pos(cell)), path: self.path(depth) });
            }
            return;
        }
        if self.plan.doors[cell] != 0 {
            self.enter_rooms(cell, depth);
        }
        if steps_left >= STEPS_WORTH_A_LOOK && !self.has_news_near(cell, depth, steps_left) {
            return;
        }
        self.open[cell] = false;
        for next in [cell - self.plan.stride, cell + 1, cell + self.plan.stride, cell - 1] {
            // Most last steps end on a cell that is already known, so those are not even taken.
            if self.open[next] && !(steps_left == 1 && self.ended[next]) {
                self.walk(next, depth + 1, steps_left - 1);
            }
        }
        self.open[cell] = true;
    }

    /// Whether a walk could, but for walls, end on a new cell or find a shorter way into a room.
    fn has_news_near(&mut self, cell: usize, depth: usize, steps_left: usize) -> bool {
        let reach = steps_left as isize;
        for down in -reach..=reach {
            let width = reach - down.abs();
            self.looks += width as u64;
            for right in -width..=width {
                let other = cell.wrapping_add_signed(down * self.plan.stride as isize + right);
                let steps = down.unsigned_abs() + right.unsigned_abs();
                let is_new_end = (steps + steps_left).is_multiple_of(2) && !self.ended[other];
                let is_nearer = |room: usize| steps < steps_left && self.is_shortest(room, depth + steps);
                if self.open[other] && steps > 0 && (is_new_end || self.rooms_off(other).any(is_nearer)) {
                    return true;
                }
            }
        }
        false
    }

    fn rooms_off(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        bits((self.plan.doors[cell] & !self.left_room).into())
    }

    fn is_shortest(&self, room: usize, depth: usize) -> bool {
        self.entered[room].is_none_or(|known| self.found[known].path.len() > depth + 1)
    }

    /// Notes the rooms that open off a cell, keeping the shortest way to each.
    fn enter_rooms(&mut self, cell: usize, depth: usize) {
        for room in self.rooms_off(cell) {
            match self.entered[room] {
                _ if !self.is_shortest(room, depth) => {}
                Some(known) => self.found[known].path = self.path(depth),
                None => {
                    self.entered[room] = Some(self.found.len());
                    self.found.push(Target { place: Place::Room(RoomId(room as u8)), path: self.path(depth) });
                }
            }
        }
    }
}
