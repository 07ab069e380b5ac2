//! The most that a computer can learn for each turn that it spends on getting there.

use crate::games::mystery::{Board, Place, RoomId};

pub struct Prospects<'a> {
    board: &'a Board,
    /// By room: the worths that lie beyond it and the turns to each, of those than which none is both nearer and richer.
    beyond: Vec<(f32, f32)>,
    /// Where each room's part of `beyond` begins, and then where the last ends.
    bounds: Vec<usize>,
}

impl<'a> Prospects<'a> {
    /// `worths` is by room.
    pub fn new(board: &'a Board, worths: &[f32]) -> Self {
        let mut richest_first = Vec::from_iter(board.rooms());
        richest_first.sort_by(|a, b| worths[b.index()].total_cmp(&worths[a.index()]));
        let (distances, mut beyond, mut bounds) = (board.distances(), Vec::with_capacity(3 * worths.len()), vec![0]);
        for via in board.rooms() {
            let mut nearest = f32::INFINITY;
            for &room in &richest_first {
                let turns = distances.turns_between(via, room);
                if turns < nearest {
                    beyond.push((worths[room.index()], turns));
                    nearest = turns;
                }
            }
            bounds.push(beyond.len());
        }
        Self { board, beyond, bounds }
    }

    /// Having just arrived at a place.
    pub fn at(&self, place: Place) -> f32 {
        match place {
            Place::Room(room) => self.via(room, 0.0),
            Place::Corridor(_) => self.on_foot(place, 0.0),
        }
    }

    pub fn on_foot(&self, from: Place, turns_before: f32) -> f32 {
        let distances = self.board.distances();
        let turns = |room| turns_before + distances.turns_on_foot(from, room);
        // Coming back to the same room takes a turn out and a turn in.
        let detour = |room| if from == Place::Room(room) { 1.0 } else { 0.0 };
        self.board.rooms().map(|room| self.via(room, turns(room) + detour(room))).fold(0.0, larger)
    }

    fn via(&self, room: RoomId, turns: f32) -> f32 {
        let beyond = &self.beyond[self.bounds[room.index()]..self.bounds[room.index() + 1]];
        beyond.iter().map(|(worth, further)| worth / (1.0 + turns + further)).fold(0.0, larger)
    }
}

/// Quicker than `f32::max`, which allows for NaN.
fn larger(one: f32, other: f32) -> f32 {
    if other > one { other } else { one }
}
