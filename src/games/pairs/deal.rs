//! Deals that can always be cleared.
//!
//! Dealing at random and testing almost never succeeds when tiles slide. So the board is first played out with blank
//! tiles, and each pair that went is then given a face in the cells where it began.

use super::{DEALT, Join, Pair, cell_set::CellSet, effort::Effort, puzzle::Puzzle, tiles::Tiles};
use crate::engine::{Grid, Pos, Rng};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

/// How many tiles are tried for a distant partner before two that began side by side will do.
const TRIES_FOR_DISTANCE: usize = 12;

/// Plays the blanks out at random, going back further after each dead end.
pub fn find_line(puzzle: &Puzzle, rng: &mut Rng, effort: &mut Effort) -> Option<Vec<Pair>> {
    let (mut line, mut retreat) = (Vec::new(), 2);
    while effort.spend(1) {
        if play_on(puzzle, &mut line, rng, effort) {
            return Some(line);
        }
        let kept = line.len().saturating_sub(retreat);
        retreat = if kept == 0 { 2 } else { retreat * 2 };
        line.truncate(kept);
    }
    None
}

/// Extends a line until the board is clear or stuck, and tells whether it is clear.
pub fn play_on(start: &Puzzle, line: &mut Vec<Pair>, rng: &mut Rng, effort: &mut Effort) -> bool {
    let (mut dealer, cells) = (Dealer::new(start), start.tiles.cells().size().count());
    for step in 0.. {
        if dealer.puzzle.tiles.left() == 0 || !effort.spend(64 + cells) {
            break;
        }
        if step == line.len() {
            let Some(pair) = dealer.pick(rng, effort) else { break };
            line.push(pair);
        }
        dealer.take(line[step]);
    }
    dealer.puzzle.tiles.left() == 0
}

struct Dealer {
    puzzle: Puzzle,
    origins: Grid<Pos>,
    fixed_left: usize,
    /// The rest are kept only to spare their making at each pick. `untried` has places in `candidates`.
    candidates: CellSet,
    untried: Vec<u16>,
    joined: CellSet,
    near: Vec<Pos>,
    far: Vec<Pos>,
}

impl Dealer {
    fn new(start: &Puzzle) -> Self {
        let cells = start.tiles.cells();
        Self {
            puzzle: start.clone(),
            origins: start.tiles.origins(),
            fixed_left: start.tiles.left() - cells.values().iter().filter(|&&key| key == DEALT).count(),
            candidates: CellSet::empty(cells.size()),
            untried: Vec::new(),
            joined: CellSet::empty(cells.size()),
            near: Vec::new(),
            far: Vec::with_capacity(start.tiles.left()),
        }
    }

    fn take(&mut self, pair: Pair) {
        if self.fixed_left > 0 {
            self.fixed_left -= pair.cells().iter().filter(|&&tile| self.puzzle.tiles.cells()[tile] != DEALT).count();
            self.puzzle.settle_face(pair);
        }
        self.puzzle.tiles.take_tracked(pair, &mut self.origins);
    }

    /// A random pair that can go. Fixed tiles come first, since they have the fewest partners.
    fn pick(&mut self, rng: &mut Rng, effort: &mut Effort) -> Option<Pair> {
        let left = self.puzzle.tiles.left();
        let (mut side_by_side, mut tries) = (None, 0);
        let groups = [(false, self.fixed_left), (true, left - self.fixed_left)];
        for (are_blank, count) in groups.into_iter().filter(|&(_, count)| count > 0) {
            self.candidates.fill(self.puzzle.tiles.occupied_rows());
            if count < left {
                self.candidates.retain(|tile| (self.puzzle.tiles.cells()[tile] == DEALT) == are_blank);
            }
            self.untried.clear();
            self.untried.extend(0..count as u16);
            while !self.untried.is_empty() && tries < TRIES_FOR_DISTANCE && effort.spend(left / 8) {
                let place = self.untried.swap_remove(rng.random_range(0..self.untried.len()));
                let tile = self.candidates.nth(place.into())?;
                self.find_partners(tile);
                if let Some(&other) = self.far.choose(rng) {
                    return Some(Pair::new(tile, other));
                }
                if let Some(&other) = self.near.choose(rng) {
                    side_by_side.get_or_insert(Pair::new(tile, other));
                    tries += 1;
                }
            }
        }
        side_by_side
    }

    /// Sorts them into `near` and `far`.
    fn find_partners(&mut self, tile: Pos) {
        let (puzzle, keys) = (&self.puzzle, self.puzzle.tiles.cells());
        puzzle.tiles.find_joined(tile, &mut self.joined);
        if self.fixed_left > 0 {
            self.joined.retain(|other| puzzle.could_match(keys[tile], keys[other]));
        }
        // Paths favour neighbours, which has to be made up for. Without paths a plain draw is even.
        let (favours_neighbours, origin) = (puzzle.tiles.join == Join::Path, self.origins[tile]);
        self.near.clear();
        self.far.clear();
        self.joined.for_each(|other| {
            let is_near = favours_neighbours && self.origins[other].steps_to(origin) == 1;
            (if is_near { &mut self.near } else { &mut self.far }).push(other);
        });
    }
}

/// Gives the blanks their faces so that `line` can be played. Any that it does not reach get theirs at random.
pub fn give_faces(start: &Puzzle, line: &[Pair], rng: &mut Rng) -> Tiles {
    let (mut puzzle, mut origins) = (start.clone(), start.tiles.origins());
    let (mut dealt, mut blank_pairs) = (start.tiles.clone(), Vec::new());
    for &pair in line {
        let began = pair.cells().map(|pos| origins[pos]);
        match puzzle.settle_face(pair) {
            DEALT => blank_pairs.push(began),
            face => {
                for pos in began {
                    dealt.relabel(pos, face);
                }
            }
        }
        puzzle.tiles.take_tracked(pair, &mut origins);
    }
    let faces = |times: fn(u32) -> u32| {
        puzzle.spare.iter().flat_map(move |(&face, &spare)| (0..times(spare)).map(move |_| face))
    };
    let mut doubles: Vec<_> = faces(|spare| spare / 2).collect();
    doubles.shuffle(rng);
    let unused = doubles.split_off(blank_pairs.len().min(doubles.len()));
    for (began, face) in blank_pairs.into_iter().zip(doubles) {
        for pos in began {
            dealt.relabel(pos, face);
        }
    }
    let mut singles: Vec<_> = unused.iter().chain(&unused).copied().chain(faces(|spare| spare % 2)).collect();
    singles.shuffle(rng);
    let blanks: Vec<_> = dealt.cells().iter().filter(|&(_, key)| key == DEALT).take(singles.len()).collect();
    for ((pos, _), face) in blanks.into_iter().zip(singles) {
        dealt.relabel(pos, face);
    }
    dealt
}
