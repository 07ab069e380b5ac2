//! Deals that can always be cleared.
//!
//! Dealing at random and testing almost never succeeds when tiles slide. So the board is first played out with blank
//! tiles, and each pair that went is then given a face in the cells where it began.

use super::{effort::Effort, puzzle::Puzzle};
use crate::{
    engine::{Grid, Pos, Rng, Side},
    games::pairs::{
        DEALT, Join, Pair,
        play::{cell_set::CellSet, tiles::Tiles},
    },
};
use rand::seq::SliceRandom;

/// How many tiles are tried for a distant partner before two that began side by side will do.
const TRIES_FOR_DISTANCE: usize = 12;

/// Plays the blanks out at random, going back further after each dead end.
pub fn find_line(puzzle: &Puzzle, rng: &mut Rng, effort: &mut Effort) -> Option<Vec<Pair>> {
    let (mut line, mut retreat) = (Vec::new(), 2);
    while effort.spend(1) {
        let mut dealer = Dealer::new(puzzle);
        let is_clear = dealer.play_on(&line, rng, effort);
        line = dealer.line;
        if is_clear {
            return Some(line);
        }
        let kept = line.len().saturating_sub(retreat);
        retreat = if kept == 0 { 2 } else { retreat * 2 };
        line.truncate(kept);
    }
    None
}

pub struct Dealer<'a> {
    start: &'a Puzzle,
    puzzle: Puzzle,
    /// The pairs that have gone, each where it lay then.
    pub line: Vec<Pair>,
    /// For each of those: the cells in which it began, and its face if either tile had one.
    taken: Vec<([Pos; 2], char)>,
    /// Each cell's own position.
    cells: Grid<Pos>,
    /// By cell: where the tile on it began, and where the tile that began on it was last seen.
    origins: Grid<Pos>,
    places: Grid<Pos>,
    fixed_left: usize,
    /// The rest are kept only to spare their making at each pick.
    untried: CellSet,
    partners: CellSet,
    distant: CellSet,
}

impl<'a> Dealer<'a> {
    pub fn new(start: &'a Puzzle) -> Self {
        let (keys, cells, left) = (start.tiles.cells(), start.tiles.origins(), start.tiles.left());
        let none = || CellSet::empty(keys.size());
        Self {
            start,
            puzzle: start.clone(),
            line: Vec::with_capacity(left / 2),
            taken: Vec::with_capacity(left / 2),
            origins: cells.clone(),
            places: cells.clone(),
            cells,
            fixed_left: left - keys.values().iter().filter(|&&key| key == DEALT).count(),
            untried: none(),
            partners: none(),
            distant: none(),
        }
    }

    /// Follows `opening`, then goes on until the board is clear or stuck, and tells whether it is clear.
    pub fn play_on(&mut self, opening: &[Pair], rng: &mut Rng, effort: &mut Effort) -> bool {
        while self.puzzle.tiles.left() > 0 && effort.spend(64 + self.cells.size().count()) {
            let Some(pair) = opening.get(self.line.len()).copied().or_else(|| self.pick(rng, effort)) else { break };
            self.take(pair);
        }
        self.puzzle.tiles.left() == 0
    }

    pub fn take(&mut self, pair: Pair) {
        let mut face = DEALT;
        if self.fixed_left > 0 {
            self.fixed_left -= pair.cells().iter().filter(|&&tile| self.puzzle.tiles.cells()[tile] != DEALT).count();
            face = self.puzzle.settle_face(pair);
        }
        self.line.push(pair);
        self.taken.push((pair.cells().map(|pos| self.origins[pos]), face));
        let (origins, cells) = (self.origins.values_mut(), self.cells.values());
        self.puzzle.tiles.take(pair, |from, to| {
            origins[to] = origins[from];
            self.places[origins[to]] = cells[to];
        });
    }

    /// A random pair that can go. Fixed tiles come first, since they have the fewest partners.
    fn pick(&mut self, rng: &mut Rng, effort: &mut Effort) -> Option<Pair> {
        let left = self.puzzle.tiles.left();
        let (mut side_by_side, mut tries) = (None, 0);
        let groups = [(false, self.fixed_left), (true, left - self.fixed_left)];
        for (are_blank, count) in groups.into_iter().filter(|&(_, count)| count > 0) {
            self.untried.fill(self.puzzle.tiles.occupied_rows());
            if count < left {
                self.untried.retain(|tile| (self.puzzle.tiles.cells()[tile] == DEALT) == are_blank);
            }
            while tries < TRIES_FOR_DISTANCE
                && let Some(tile) = self.untried.choose(rng)
                && effort.spend(left / 8)
            {
                self.untried.set(tile, false);
                self.find_partners(tile);
                if let Some(other) = self.distant.choose(rng) {
                    return Some(Pair::new(tile, other));
                }
                if let Some(other) = self.partners.choose(rng) {
                    side_by_side.get_or_insert(Pair::new(tile, other));
                    tries += 1;
                }
            }
        }
        side_by_side
    }

    /// Finds `partners`, and those of them that are `distant`: that did not begin beside the tile.
    fn find_partners(&mut self, tile: Pos) {
        let (puzzle, keys) = (&self.puzzle, self.puzzle.tiles.cells());
        puzzle.tiles.find_joined(tile, &mut self.partners);
        if self.fixed_left > 0 {
            self.partners.retain(|other| puzzle.could_match(keys[tile], keys[other]));
        }
        self.distant.fill(self.partners.rows().iter().copied());
        // Paths favour neighbours, which has to be made up for. Without paths a plain draw is even.
        if puzzle.tiles.join == Join::Path {
            for neighbour in Side::ALL.map(|side| self.origins[tile] + side.offset()) {
                if let Some(place) = self.places.get(neighbour) {
                    self.distant.remove_if(place, self.origins[place] == neighbour);
                }
            }
        }
    }

    /// Gives the blanks their faces so that the line can be played. Any that it does not reach get theirs at random.
    pub fn give_faces(&self, rng: &mut Rng) -> Tiles {
        let faces = |times: fn(u32) -> u32| {
            self.puzzle.spare.iter().flat_map(move |(&face, &spare)| (0..times(spare)).map(move |_| face))
        };
        let (mut dealt, mut doubles) = (self.start.tiles.clone(), Vec::from_iter(faces(|spare| spare / 2)));
        doubles.shuffle(rng);
        let mut doubles = doubles.into_iter();
        for &(began, face) in &self.taken {
            if let Some(face) = if face == DEALT { doubles.next() } else { Some(face) } {
                began.into_iter().for_each(|pos| dealt.relabel(pos, face));
            }
        }
        let mut singles: Vec<_> = doubles.clone().chain(doubles).chain(faces(|spare| spare % 2)).collect();
        singles.shuffle(rng);
        let blanks: Vec<_> = dealt.cells().iter().filter(|&(_, key)| key == DEALT).take(singles.len()).collect();
        for ((pos, _), face) in blanks.into_iter().zip(singles) {
            dealt.relabel(pos, face);
        }
        dealt
    }
}
