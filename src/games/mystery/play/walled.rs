//! The plan with a wall round it as thick as a roll is long, so that a walk needs no test against the edge.

use crate::{
    engine::{Grid, Pos},
    games::mystery::Floor,
};

pub const LONGEST_ROLL: usize = 12;

pub struct Walled {
    pub stride: usize,
    pub corridors: Vec<bool>,
    /// The rooms that each cell has a door into, as bits.
    pub doors: Vec<u32>,
}

impl Walled {
    pub fn new(plan: &Grid<Floor>, doors: &Grid<u32>) -> Self {
        let (stride, rows) = (plan.size().columns + 2 * LONGEST_ROLL, plan.size().rows + 2 * LONGEST_ROLL);
        let mut walled = Self { stride, corridors: vec![false; stride * rows], doors: vec![0; stride * rows] };
        for (pos, floor) in plan.iter() {
            let index = walled.index(pos);
            (walled.corridors[index], walled.doors[index]) = (floor == Floor::Corridor, doors[pos]);
        }
        walled
    }

    pub fn index(&self, pos: Pos) -> usize {
        (pos.row as usize + LONGEST_ROLL) * self.stride + pos.column as usize + LONGEST_ROLL
    }

    pub fn pos(&self, index: usize) -> Pos {
        Pos::new((index % self.stride - LONGEST_ROLL) as i32, (index / self.stride - LONGEST_ROLL) as i32)
    }
}
