//! Several players, who take turns at the same tiles.

use crate::engine::{Pos, Seat, Seats};

/// Not even the best computer remembers more.
const MOST_GLIMPSES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turns {
    pub seat: Seat,
    /// The pairs that each seat has found, over all stages.
    pub scores: Vec<u32>,
    /// The tiles that everyone has seen turn back, the latest last. Only computers read it.
    pub glimpses: Vec<Glimpse>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glimpse {
    pub pos: Pos,
    pub key: char,
    /// The try in which it was last seen.
    pub at: u32,
}

impl Turns {
    pub fn new(players: usize) -> Self {
        Self { seat: Seat(0), scores: vec![0; players], glimpses: Vec::new() }
    }

    pub fn leaders(&self) -> Seats {
        let most = self.scores.iter().max();
        Seat::all(self.scores.len()).filter(|seat| self.scores.get(seat.index()) == most).collect()
    }

    /// `slid` holds each tile that moved, from and to.
    pub fn score(&mut self, gone: [Pos; 2], slid: &[(Pos, Pos)]) {
        self.scores[self.seat.index()] += 1;
        self.glimpses.retain(|glimpse| !gone.contains(&glimpse.pos));
        for glimpse in &mut self.glimpses {
            glimpse.pos = slid.iter().find(|&&(from, _)| from == glimpse.pos).map_or(glimpse.pos, |&(_, to)| to);
        }
    }

    pub fn miss(&mut self, seen: [Glimpse; 2]) {
        self.seat = self.seat.next(self.scores.len());
        self.glimpses.retain(|old| seen.iter().all(|new| new.pos != old.pos));
        self.glimpses.extend(seen);
        self.glimpses.drain(..self.glimpses.len().saturating_sub(MOST_GLIMPSES));
    }
}
