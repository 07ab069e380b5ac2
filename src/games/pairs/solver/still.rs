//! The solver for stages in which nothing slides.
//!
//! There, taking tiles only ever opens paths, so the order of moves does not matter: only who is paired with whom.
//! - A pair that can go is either taken now or banned for good, so no position is searched twice.
//! - Taking all that is left of a kind is always safe.
//! - A position is lost if it jams even when a tile may reuse a partner that has gone.

use super::effort::{Effort, Run, with_restarts};
use crate::{
    engine::{Pos, Rng},
    games::pairs::{
        Pair, Verdict,
        play::{route::Lanes, tiles::Tiles},
    },
};
use rand::seq::SliceRandom;

pub fn solve(tiles: &Tiles, rng: &mut Rng, effort: &mut Effort) -> Verdict {
    let mut sights = tiles.sights();
    sights.sort_by_key(|&(key, _)| key);
    let groups = sights.chunk_by(|a, b| a.0 == b.0).map(|group| group.iter().map(|(_, sight)| sight.pos).collect());
    let mut kinds: Vec<_> = groups.map(|tiles| Kind { tiles, banned: Vec::new() }).collect();
    with_restarts(effort, |dead_ends, effort| {
        kinds.shuffle(rng);
        for kind in kinds.iter_mut() {
            kind.tiles.shuffle(rng);
        }
        let (lanes, kinds) = (tiles.lanes().clone(), kinds.clone());
        let mut search = Search { lanes, kinds, taken: Vec::new(), left: tiles.left(), dead_ends, effort };
        (search.run(), search.taken.into_iter().map(|(_, pair)| pair).collect())
    })
}

/// The tiles of one character that are still on the board.
#[derive(Clone)]
struct Kind {
    tiles: Vec<Pos>,
    banned: Vec<Pair>,
}

impl Kind {
    /// Among four tiles, choosing one pair also chooses the other.
    fn allows(&self, pair: Pair) -> bool {
        let apart =
            |banned: &Pair| banned.cells().iter().all(|pos| self.tiles.contains(pos) && !pair.cells().contains(pos));
        !self.banned.iter().any(|banned| *banned == pair || (self.tiles.len() == 4 && apart(banned)))
    }

    fn couples(&self) -> impl Iterator<Item = Pair> {
        self.tiles.iter().enumerate().flat_map(|(index, &a)| self.tiles[..index].iter().map(move |&b| Pair::new(a, b)))
    }
}

struct Search<'a> {
    lanes: Lanes,
    kinds: Vec<Kind>,
    /// The pairs taken so far, each with its kind.
    taken: Vec<(usize, Pair)>,
    left: usize,
    dead_ends: u64,
    effort: &'a mut Effort,
}

impl Search<'_> {
    fn run(&mut self) -> Run {
        let start = self.taken.len();
        self.take_safe_pairs();
        let mut bans: Vec<usize> = Vec::new();
        while self.left > 0 {
            if !self.effort.spend(64 + self.left) {
                return Run::Cut;
            }
            let Some((kind, pair)) = self.choice().filter(|_| !self.jams()) else {
                if self.dead_ends == 0 {
                    return Run::Cut;
                }
                self.dead_ends -= 1;
                for kind in bans {
                    self.kinds[kind].banned.pop();
                }
                self.put_back_to(start);
                return Run::Exhausted;
            };
            self.take(kind, pair);
            match self.run() {
                Run::Exhausted => self.put_back_to(self.taken.len() - 1),
                ended => return ended,
            }
            self.kinds[kind].banned.push(pair);
            bans.push(kind);
        }
        Run::Cleared
    }

    fn joined(&self, pair: Pair) -> bool {
        let [a, b] = pair.cells();
        self.lanes.joins(self.lanes.sight(a), self.lanes.sight(b))
    }

    fn take(&mut self, kind: usize, pair: Pair) {
        self.kinds[kind].tiles.retain(|pos| !pair.cells().contains(pos));
        for pos in pair.cells() {
            self.lanes.toggle(pos);
        }
        self.taken.push((kind, pair));
        self.left -= 2;
    }

    fn put_back_to(&mut self, length: usize) {
        for (kind, pair) in self.taken.drain(length..) {
            self.kinds[kind].tiles.extend(pair.cells());
            for pos in pair.cells() {
                self.lanes.toggle(pos);
            }
            self.left += 2;
        }
    }

    fn take_safe_pairs(&mut self) {
        loop {
            let before = self.left;
            for kind in 0..self.kinds.len() {
                let splits = match self.kinds[kind].tiles[..] {
                    [a, b] if self.joined(Pair::new(a, b)) => {
                        self.take(kind, Pair::new(a, b));
                        continue;
                    }
                    [a, b, c, d] => [[a, b, c, d], [a, c, b, d], [a, d, b, c]]
                        .map(|[a, b, c, d]| (Pair::new(a, b), Pair::new(c, d))),
                    _ => continue,
                };
                if let Some((first, second)) =
                    splits.into_iter().find(|&(first, second)| self.joined(first) && self.joined(second))
                {
                    self.take(kind, first);
                    self.take(kind, second);
                }
            }
            if self.left == before {
                return;
            }
        }
    }

    /// A pair to branch on, from the kind with the most choices already ruled out.
    fn choice(&self) -> Option<(usize, Pair)> {
        let open = |(index, kind): (usize, &Kind)| {
            Some((index, kind.couples().find(|&pair| self.joined(pair) && kind.allows(pair))?))
        };
        let kinds = self.kinds.iter().enumerate();
        kinds
            .clone()
            .filter(|(_, kind)| !kind.banned.is_empty())
            .find_map(open)
            .or_else(|| kinds.clone().find_map(open))
    }

    /// Lets each tile go as soon as it is joined to where any allowed partner is or was, and tells whether some stay.
    fn jams(&mut self) -> bool {
        let mut lanes = self.lanes.clone();
        let mut staying: Vec<_> =
            self.kinds.iter().flat_map(|kind| kind.tiles.iter().map(move |&pos| (kind, pos))).collect();
        loop {
            let before = staying.len();
            staying.retain(|&(kind, pos)| {
                let sight = lanes.sight(pos);
                let partner = |&other: &Pos| {
                    other != pos && lanes.joins(sight, lanes.sight(other)) && kind.allows(Pair::new(pos, other))
                };
                // Once the effort is spent every tile goes, so no position is wrongly called lost.
                let found = if self.effort.spend(0) { kind.tiles.iter().position(partner) } else { Some(0) };
                self.effort.spend(1 + found.unwrap_or(kind.tiles.len()) / 2);
                let goes = found.is_some();
                if goes {
                    lanes.toggle(pos);
                }
                !goes
            });
            if staying.len() == before {
                return before > 0;
            }
        }
    }
}
