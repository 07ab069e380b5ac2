//! Careless play: any pair that can go, at random.
//!
//! Listing the pairs on offer is slow. So two like tiles are drawn evenly until a path joins them, which gives each of
//! those pairs the same chance, and they are listed only after a long run of bad luck.

use crate::{
    engine::{Grid, Pos, Rng},
    games::pairs::{
        Pair, is_tile,
        play::{
            cell_set::{CellSet, Spot},
            route::Sight,
            tiles::Tiles,
        },
    },
};
use rand::{RngExt, seq::IndexedRandom};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hint::select_unpredictable;

/// Like tiles have numbers that follow one another.
type Number = u16;

/// A game on a stage whose tiles are joined by paths.
pub struct Careless {
    tiles: Tiles,
    /// The tiles that have a free cell beside them.
    open: CellSet,
    /// By cell.
    spots: Vec<Spot>,
    /// By cell: the tile that was last on it.
    numbers: Grid<Number>,
    /// By tile.
    places: Vec<Spot>,
    /// The tiles that are left, in no order.
    left: Vec<Entry>,
    /// By tile: where it is in `left`.
    entries: Vec<u16>,
    kinds: Vec<Kind>,
    /// The most that are left of any kind.
    most_alike: Number,
    /// The tiles, and the couples of them, that have been looked at.
    pub looks: usize,
}

#[derive(Clone, Copy)]
struct Entry {
    tile: Number,
    kind: u16,
}

/// The tiles of one character that are left.
#[derive(Clone, Copy)]
struct Kind {
    first: Number,
    count: Number,
}

/// A pair to take, unless none can go.
pub struct Pick {
    pub pair: Option<Pair>,
    /// How many there were, if they had to be listed.
    pub among: Option<usize>,
}

impl Careless {
    pub fn new(tiles: Tiles) -> Self {
        let (cells, count) = (tiles.origins(), tiles.left());
        let spots: Vec<_> = cells.values().iter().copied().map(Spot::of).collect();
        // Kinds are numbered as they are met.
        let mut known = FxHashMap::with_capacity_and_hasher(count / 2, FxBuildHasher);
        let (mut kinds, mut left) = (Vec::with_capacity(count / 2), Vec::with_capacity(count));
        let keys = || tiles.cells().values().iter().enumerate().filter(|&(_, &key)| is_tile(key));
        for (_, &key) in keys() {
            let kind = *known.entry(key).or_insert_with(|| {
                kinds.push(Kind { first: 0, count: 0 });
                kinds.len() as u16 - 1
            });
            let Kind { count, .. } = &mut kinds[usize::from(kind)];
            left.push(Entry { tile: *count, kind });
            *count += 1;
        }
        let mut next = 0;
        for kind in &mut kinds {
            (kind.first, next) = (next, next + kind.count);
        }
        let (mut numbers, mut entries) = (Grid::filled(cells.size(), 0), vec![0; count]);
        let mut places = spots[..count].to_vec();
        for (((index, _), Entry { tile, kind }), entry) in keys().zip(&mut left).zip(0..) {
            *tile += kinds[usize::from(*kind)].first;
            numbers.values_mut()[index] = *tile;
            (places[usize::from(*tile)], entries[usize::from(*tile)]) = (spots[index], entry);
        }
        let mut open = CellSet::empty(cells.size());
        tiles.find_open(&mut open);
        Self { most_alike: most_alike(&kinds), tiles, open, spots, numbers, places, left, entries, kinds, looks: count }
    }

    pub fn left(&self) -> usize {
        self.tiles.left()
    }

    /// How many pairs can be taken now.
    pub fn choices(&mut self) -> usize {
        let mut count = 0;
        self.each_choice(|_| count += 1);
        count
    }

    pub fn pick(&mut self, rng: &mut Rng) -> Pick {
        if let pair @ Some(_) = self.draw(rng) {
            return Pick { pair, among: None };
        }
        let mut choices = Vec::new();
        self.each_choice(|pair| choices.push(pair));
        Pick { pair: choices.choose(rng).copied(), among: Some(choices.len()) }
    }

    /// Gives up after about as long as a list would take.
    #[inline]
    fn draw(&mut self, rng: &mut Rng) -> Option<Pair> {
        let (lanes, left, kinds, places) = (self.tiles.lanes(), &self.left[..], &self.kinds[..], &self.places[..]);
        let (most, others, mut own_rng) = (2 * left.len(), usize::from(self.most_alike) - 1, rng.clone());
        let below = |limit: usize, luck: u32| ((limit as u64 * u64::from(luck)) >> 32) as usize;
        let (mut draws, mut found) = (0, None);
        while draws < most {
            draws += 1;
            let luck: u64 = own_rng.random();
            let Entry { tile, kind } = left[below(left.len(), luck as u32)];
            let (Kind { first, count }, tile) = (kinds[usize::from(kind)], usize::from(tile));
            // Every kind is drawn from as if it were the largest, so that every couple is as likely.
            let other = usize::from(first) + below(others, (luck >> 32) as u32);
            let other = other + usize::from(other >= tile);
            let is_alike = other < usize::from(first + count);
            let (a, b) = (places[tile], places[select_unpredictable(is_alike, other, tile)]);
            let is_open = self.open.holds(a) & self.open.holds(b);
            if select_unpredictable(is_open, is_alike, a.is_beside(b))
                && lanes.joins(lanes.sight(a.pos()), lanes.sight(b.pos()))
            {
                found = Some(Pair::new(a.pos(), b.pos()));
                break;
            }
        }
        (*rng, self.looks) = (own_rng, self.looks + draws);
        found
    }

    fn each_choice(&mut self, mut visit: impl FnMut(Pair)) {
        self.tiles.each_pair_side_by_side(&mut visit);
        let (lanes, mut seen) = (self.tiles.lanes(), Vec::<Sight>::with_capacity(self.most_alike.into()));
        self.looks += self.places.len();
        for &Kind { first, count } in &self.kinds {
            seen.clear();
            let alike = &self.places[usize::from(first)..usize::from(first + count)];
            let open = alike.iter().filter(|&&spot| self.open.holds(spot)).map(|spot| spot.pos());
            if open.clone().count() < 2 {
                continue;
            }
            for a in open {
                let sight = lanes.sight(a);
                for b in seen.iter().filter(|&&b| lanes.joins(sight, b) && a.steps_to(b.pos) > 1) {
                    visit(Pair::new(a, b.pos));
                }
                self.looks += seen.len();
                seen.push(sight);
            }
        }
    }

    pub fn take(&mut self, pair: Pair) {
        pair.cells().into_iter().for_each(|pos| self.strike_off(pos));
        let (numbers, spots, places) = (self.numbers.values_mut(), &self.spots[..], &mut self.places[..]);
        let mut slid = 0;
        self.tiles.take(pair, |from, to| {
            numbers[to] = numbers[from];
            places[usize::from(numbers[to])] = spots[to];
            slid += 1;
        });
        self.looks += slid;
        self.tiles.find_open(&mut self.open);
    }

    /// The last of its kind takes the tile's number.
    #[inline]
    fn strike_off(&mut self, pos: Pos) {
        let tile = self.numbers[pos];
        let kind = &mut self.kinds[usize::from(self.left[usize::from(self.entries[usize::from(tile)])].kind)];
        kind.count -= 1;
        let (last, was_largest) = (usize::from(kind.first + kind.count), kind.count + 1 == self.most_alike);
        self.places[usize::from(tile)] = self.places[last];
        self.numbers[self.places[last].pos()] = tile;
        let entry = self.entries[last];
        self.entries[usize::from(self.left[self.left.len() - 1].tile)] = entry;
        self.left.swap_remove(entry.into());
        if was_largest && !self.kinds.iter().any(|kind| kind.count == self.most_alike) {
            self.most_alike = most_alike(&self.kinds);
        }
    }
}

/// At least a pair.
fn most_alike(kinds: &[Kind]) -> Number {
    kinds.iter().map(|kind| kind.count).fold(2, Number::max)
}
