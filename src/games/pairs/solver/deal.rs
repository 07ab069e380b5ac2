//! Deals that can always be cleared.
//!
//! Dealing at random and testing almost never succeeds when tiles slide. So the board is first played out with blank
//! tiles, and each pair that went is then given a face in the cells where it began.

use super::{effort::Effort, puzzle::Puzzle};
use crate::{
    engine::{Grid, Pos, Rng},
    games::pairs::{
        DEALT, Join, Pair, is_tile,
        play::{cell_set::CellSet, tiles::Tiles},
    },
};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

/// How many tiles are tried for a distant partner before two that began side by side will do.
const TRIES_FOR_DISTANCE: usize = 12;
/// How many paths are followed at random before any tile's partners are listed.
const RANDOM_PATHS: usize = 32;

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
    /// By cell: where the tile on it began, as a place among the grid's values.
    origins: Grid<u16>,
    /// By the place where a tile began: where it lies, unless it has gone.
    places: Vec<Option<Pos>>,
    /// Where the fixed tiles began, and the blank ones. One that has gone is struck off when it is next drawn.
    groups: [Vec<u16>; 2],
    /// The rest are kept only to spare their making at each pick.
    joined: CellSet,
    partners: Vec<Pos>,
}

impl<'a> Dealer<'a> {
    pub fn new(start: &'a Puzzle) -> Self {
        let (keys, cells, left) = (start.tiles.cells(), start.tiles.origins(), start.tiles.left());
        let (mut origins, mut groups) = (Grid::filled(keys.size(), 0), [Vec::new(), Vec::with_capacity(left)]);
        origins.values_mut().iter_mut().zip(0..).for_each(|(origin, place)| *origin = place);
        for (&key, place) in keys.values().iter().zip(0..).filter(|&(&key, _)| is_tile(key)) {
            groups[usize::from(key == DEALT)].push(place);
        }
        Self {
            start,
            puzzle: start.clone(),
            line: Vec::with_capacity(left / 2),
            taken: Vec::with_capacity(left / 2),
            origins,
            places: cells.values().iter().copied().map(Some).collect(),
            cells,
            groups,
            joined: CellSet::empty(keys.size()),
            partners: Vec::with_capacity(left),
        }
    }

    /// Follows `opening`, then goes on until the board is clear or stuck, and tells whether it is clear.
    pub fn play_on(&mut self, opening: &[Pair], rng: &mut Rng, effort: &mut Effort) -> bool {
        while self.puzzle.tiles.left() > 0 && effort.spend(self.puzzle.tiles.effort_of_a_move()) {
            let Some(pair) = opening.get(self.line.len()).copied().or_else(|| self.pick(rng, effort)) else { break };
            self.take(pair);
        }
        self.puzzle.tiles.left() == 0
    }

    pub fn take(&mut self, pair: Pair) {
        let began = pair.cells().map(|pos| usize::from(self.origins[pos]));
        let (origins, cells, places) = (self.origins.values_mut(), self.cells.values(), &mut self.places[..]);
        began.into_iter().for_each(|origin| places[origin] = None);
        self.line.push(pair);
        self.taken.push((began.map(|origin| cells[origin]), self.puzzle.settle_face(pair)));
        self.puzzle.tiles.take(pair, |from, to| {
            origins[to] = origins[from];
            places[usize::from(origins[to])] = Some(cells[to]);
        });
    }

    /// Two distant blanks at the ends of a random path, which on a crowded board are soon found.
    #[inline]
    fn stumble_on_pair(&mut self, rng: &mut Rng, effort: &mut Effort) -> Option<Pair> {
        let (tiles, [fixed, blanks]) = (&self.puzzle.tiles, &mut self.groups);
        if !fixed.is_empty() || tiles.join == Join::Anywhere {
            return None;
        }
        let (cells, origins) = (self.cells.values(), &self.origins);
        for paths in 1..(tiles.left() / 2).min(RANDOM_PATHS) {
            let (luck, count): (u64, _) = (rng.random(), blanks.len() as u64);
            let index = (((luck >> 40) * count) >> 24) as usize;
            let origin = usize::from(blanks[index]);
            let Some(tile) = self.places[origin] else {
                blanks.swap_remove(index);
                continue;
            };
            let is_distant = |other: Pos| cells[origin].steps_to(cells[usize::from(origins[other])]) > 1;
            if let Some(other) = tiles.stumble_on_joined(tile, luck, is_distant) {
                effort.spend(2 * paths);
                blanks.swap_remove(index);
                return Some(Pair::new(tile, other));
            }
        }
        None
    }

    /// A random pair that can go. Fixed tiles come first, since they have the fewest partners.
    fn pick(&mut self, rng: &mut Rng, effort: &mut Effort) -> Option<Pair> {
        if let pair @ Some(_) = self.stumble_on_pair(rng, effort) {
            return pair;
        }
        let (tiles, keys) = (&self.puzzle.tiles, self.puzzle.tiles.cells());
        let began = |tile: Pos| self.cells.values()[usize::from(self.origins[tile])];
        let (mut side_by_side, mut tries, mut looked_at) = (None, 0, 0);
        let has_fixed = !self.groups[0].is_empty();
        for group in &mut self.groups {
            let mut untried = group.len();
            while untried > 0 && tries < TRIES_FOR_DISTANCE {
                group.swap(rng.random_range(0..untried as u32) as usize, untried - 1);
                untried -= 1;
                let Some(tile) = self.places[usize::from(group[untried])] else {
                    group.swap_remove(untried);
                    continue;
                };
                let (key, origin) = (keys[tile], began(tile));
                let fits = |other: Pos| !has_fixed || self.puzzle.could_match(key, keys[other]);
                // Paths favour neighbours, which has to be made up for. Without paths a plain draw is even.
                let is_distant = |other: Pos| tiles.join == Join::Anywhere || origin.steps_to(began(other)) > 1;
                let (partners, mut distant) = (&mut self.partners, 0);
                partners.clear();
                let mut note = |other: Pos| {
                    if fits(other) {
                        let last = partners.len();
                        partners.push(other);
                        partners.swap(distant, last);
                        distant += usize::from(is_distant(other));
                    }
                };
                if let Some(neighbours) = tiles.joined_if_shut_in(tile) {
                    neighbours.for_each(&mut note);
                } else {
                    tiles.find_joined(tile, &mut self.joined);
                    effort.spend(4 + keys.size().rows / 2);
                    self.joined.for_each(|other| {
                        looked_at += 1;
                        note(other);
                    });
                }
                if !effort.spend(2 + std::mem::take(&mut looked_at) / 2) {
                    return None;
                }
                if let Some(&other) = partners[..distant].choose(rng) {
                    return Some(Pair::new(tile, other));
                }
                tries += usize::from(!partners.is_empty());
                side_by_side = side_by_side.or_else(|| Some(Pair::new(tile, *partners.choose(rng)?)));
            }
        }
        side_by_side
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
        if self.puzzle.tiles.left() == 0 {
            return dealt;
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
