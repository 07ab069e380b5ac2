//! Which cells are one seat's own.

use super::track::{Track, Walker};
use crate::{
    engine::Seat,
    games::race::{Design, MAX_PLAYERS},
};

impl Design {
    /// By cell, from 0: the seat whose lane it is in, or else the only one of several seats that can step on it.
    pub fn cell_owners(&self) -> Vec<Option<Seat>> {
        let mut owners = vec![None; self.last_cell().index() + 1];
        if !self.has_fixed_seats() {
            return owners;
        }
        let (track, mut visitors) = (Track::new(self), vec![0; owners.len()]);
        let seats = self.rules.players.min(MAX_PLAYERS) as usize;
        for seat in Seat::all(seats).filter(|&seat| seats > 1 && self.has_cell(self.start_of(seat))) {
            let (mut open, mut seen) = (vec![self.start_of(seat)], vec![false; owners.len()]);
            while let Some(cell) = open.pop() {
                if !std::mem::replace(&mut seen[cell.index()], true) {
                    visitors[cell.index()] += 1;
                    owners[cell.index()] = (visitors[cell.index()] == 1).then_some(seat);
                    let steps = |open| track.steps(Walker { seat, open }, cell);
                    open.extend([!0, !track.gated].into_iter().flat_map(steps).map(|step| step.to));
                }
            }
        }
        for (branch, numbers) in self.numbered_branches().filter(|(branch, _)| branch.seat.is_some()) {
            numbers.for_each(|number| owners[number as usize] = branch.seat);
        }
        owners
    }
}
