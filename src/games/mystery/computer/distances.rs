//! How far each room is from everywhere, ignoring pawns.

use crate::{
    engine::{Grid, Pos},
    games::mystery::{Floor, Place, RoomId},
};
use std::collections::VecDeque;

pub struct Distances {
    /// By room: the steps into it from each corridor cell that leads there without crossing another room.
    steps: Vec<Grid<Option<u16>>>,
    /// By room: the corridor cells outside its doors.
    doorsteps: Vec<Vec<Pos>>,
    /// The likely turns from one room to another, by way of any others.
    turns_between: Vec<Vec<f32>>,
    mean_roll: f32,
}

impl Distances {
    /// `doorsteps` and `passages` are by room.
    pub fn new(plan: &Grid<Floor>, doorsteps: &[Vec<Pos>], passages: &[Vec<RoomId>], dice: u32) -> Self {
        let mut distances = Self {
            steps: doorsteps.iter().map(|doorsteps| steps_to(plan, doorsteps)).collect(),
            doorsteps: doorsteps.to_vec(),
            turns_between: Vec::new(),
            mean_roll: 3.5 * dice as f32,
        };
        let direct = |from: RoomId, to: RoomId| match passages[from.index()].contains(&to) {
            _ if from == to => 0.0,
            true => 1.0,
            false => distances.turns_on_foot(Place::Room(from), to),
        };
        let rooms = || (0..passages.len() as u8).map(RoomId);
        let mut turns: Vec<Vec<_>> = rooms().map(|from| rooms().map(|to| direct(from, to)).collect()).collect();
        for via in 0..turns.len() {
            for from in 0..turns.len() {
                for to in 0..turns.len() {
                    turns[from][to] = turns[from][to].min(turns[from][via] + turns[via][to]);
                }
            }
        }
        distances.turns_between = turns;
        distances
    }

    /// The nearest room and the steps to it. Ties go to the room listed first.
    pub fn nearest_room(&self, from: Place) -> Option<(RoomId, u16)> {
        match from {
            Place::Room(room) => Some((room, 0)),
            Place::Corridor(pos) => {
                let rooms = self.steps.iter().zip(0..).filter_map(|(steps, room)| Some((RoomId(room), steps[pos]?)));
                rooms.min_by_key(|&(_, steps)| steps)
            }
        }
    }

    /// The likely turns to walk straight to a room: at least one, and infinite if no corridor leads there.
    pub fn turns_on_foot(&self, from: Place, to: RoomId) -> f32 {
        let steps = &self.steps[to.index()];
        let steps = match from {
            Place::Corridor(pos) => steps[pos],
            Place::Room(room) => self.doorsteps[room.index()].iter().filter_map(|&pos| Some(steps[pos]? + 1)).min(),
        };
        steps.map_or(f32::INFINITY, |steps| {
            let rolls = f32::from(steps) / self.mean_roll;
            (1.0 + rolls * 0.2).max(rolls + 0.45)
        })
    }

    pub fn turns_between(&self, from: RoomId, to: RoomId) -> f32 {
        self.turns_between[from.index()][to.index()]
    }
}

fn steps_to(plan: &Grid<Floor>, doorsteps: &[Pos]) -> Grid<Option<u16>> {
    let mut steps = plan.map(|_| None);
    let mut frontier: VecDeque<_> = doorsteps.iter().map(|&pos| (pos, 1)).collect();
    while let Some((pos, count)) = frontier.pop_front() {
        if plan.get(pos) == Some(Floor::Corridor) && steps[pos].is_none() {
            steps[pos] = Some(count);
            frontier.extend(pos.neighbours().map(|next| (next, count + 1)));
        }
    }
    steps
}
