//! Careless play: any pair that can go, at random.
//!
//! Listing the pairs on offer is slow. So two like tiles are drawn evenly until a path joins them, which gives each of
//! those pairs the same chance, and they are listed only after a long run of bad luck.

use crate::{
    engine::{Pos, Rng},
    games::pairs::{
        Pair,
        play::{
            cell_set::{CellSet, Spot},
            route::Sight,
            tiles::Tiles,
            whereabouts::Whereabouts,
        },
    },
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoroshiro128Plus;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// Like tiles have numbers that follow one another.
type Number = u16;

/// Couples are drawn so many at a time, which keeps out of the loop a branch that no processor could foretell.
const DRAWS_AT_ONCE: usize = 8;

/// A game on a stage whose tiles are joined by paths.
pub struct Careless {
    tiles: Tiles,
    /// The tiles that have a free cell beside them.
    open: CellSet,
    whereabouts: Whereabouts,
    /// The tiles that are left, in no order.
    left: Vec<Entry>,
    /// By tile: where it is in `left`.
    entries: Vec<u16>,
    kinds: Vec<Kind>,
    /// By count: the kinds of which so many are left.
    kinds_of: Vec<u16>,
    /// The most that are left of any kind, and at least a pair.
    most_alike: Number,
    /// Small enough to stay in registers.
    luck: Xoroshiro128Plus,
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
    pub fn new(tiles: Tiles, rng: &mut Rng) -> Self {
        let (count, mut whereabouts) = (tiles.left(), Whereabouts::new(tiles.cells().size()));
        // Kinds are numbered as they are met.
        let mut known = FxHashMap::with_capacity_and_hasher(count, FxBuildHasher);
        let (mut kinds, mut left) = (Vec::with_capacity(count / 2), Vec::with_capacity(count));
        tiles.each_tile(|spot, key| {
            let kind = *known.entry(key).or_insert_with(|| {
                kinds.push(Kind { first: 0, count: 0 });
                kinds.len() as u16 - 1
            });
            kinds[usize::from(kind)].count += 1;
            left.push((spot, kind));
        });
        let most_alike = kinds.iter().map(|kind| kind.count).fold(2, Number::max);
        let (mut next, mut kinds_of) = (0, vec![0; usize::from(most_alike) + 1]);
        for kind in &mut kinds {
            kinds_of[usize::from(kind.count)] += 1;
            next += kind.count;
            kind.first = next;
        }
        let mut entries = vec![0; count];
        let number = |((spot, kind), entry): ((Spot, u16), u16)| {
            let Kind { first, .. } = &mut kinds[usize::from(kind)];
            *first -= 1;
            whereabouts.put(*first, spot);
            entries[usize::from(*first)] = entry;
            Entry { tile: *first, kind }
        };
        let left = left.into_iter().zip(0..).map(number).collect();
        let (mut open, luck) = (CellSet::empty(tiles.cells().size()), SeedableRng::from_rng(rng));
        tiles.find_open(&mut open);
        Self { most_alike, kinds_of, tiles, open, whereabouts, left, entries, kinds, luck, looks: count }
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

    pub fn pick(&mut self) -> Pick {
        if let pair @ Some(_) = self.draw() {
            return Pick { pair, among: None };
        }
        let mut choices = Vec::new();
        self.each_choice(|pair| choices.push(pair));
        Pick { pair: choices.choose(&mut self.luck).copied(), among: Some(choices.len()) }
    }

    /// Gives up after about as long as a list would take.
    #[inline]
    fn draw(&mut self) -> Option<Pair> {
        let mut couples = [[Spot::NOWHERE; 2]; DRAWS_AT_ONCE];
        for _ in 0..(2 * self.left.len()).div_ceil(DRAWS_AT_ONCE) {
            let hopeful = self.draw_couples(&mut couples);
            self.looks += DRAWS_AT_ONCE;
            let lanes = self.tiles.lanes();
            let mut couples = couples[..hopeful].iter().map(|[a, b]| (a.pos(), b.pos()));
            if let Some((a, b)) = couples.find(|&(a, b)| lanes.joins(lanes.sight(a), lanes.sight(b))) {
                return Some(Pair::new(a, b));
            }
        }
        None
    }

    /// Keeps those that are alike and not shut in, and tells how many they are.
    #[inline(never)]
    fn draw_couples(&mut self, couples: &mut [[Spot; 2]; DRAWS_AT_ONCE]) -> usize {
        let (left, kinds) = (&self.left[..], &self.kinds[..]);
        let (others, mut kept, mut own_luck) = (u64::from(self.most_alike) - 1, 0, self.luck.clone());
        for _ in 0..DRAWS_AT_ONCE / 2 {
            let luck: u64 = own_luck.random();
            for luck in [luck as u32, (luck >> 32) as u32] {
                // The whole part chooses a tile, and the fraction another.
                let scaled = u64::from(luck) * left.len() as u64;
                let Entry { tile, kind } = left[(scaled >> 32) as usize];
                let Kind { first, count } = kinds[usize::from(kind)];
                // Every kind is drawn from as if it were the largest, so that every couple is as likely.
                let other = first + ((u64::from(scaled as u32) * others) >> 32) as Number;
                let other = other + Number::from(other >= tile);
                let (a, b) = (self.whereabouts.spot_of(tile), self.whereabouts.spot_of(other));
                couples[kept % DRAWS_AT_ONCE] = [a, b];
                let is_hopeful = self.open.holds(a) & self.open.holds(b) | a.is_beside(b);
                kept += usize::from((other < first + count) & is_hopeful);
            }
        }
        self.luck = own_luck;
        kept
    }

    fn each_choice(&mut self, mut visit: impl FnMut(Pair)) {
        self.tiles.each_pair_side_by_side(&mut visit);
        let (lanes, mut seen) = (self.tiles.lanes(), Vec::<Sight>::with_capacity(self.most_alike.into()));
        self.looks += self.entries.len();
        for &Kind { first, count } in &self.kinds {
            seen.clear();
            let alike = (first..first + count).map(|tile| self.whereabouts.spot_of(tile));
            let open = alike.filter(|&spot| self.open.holds(spot)).map(Spot::pos);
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
        let mut slid = 0;
        self.tiles.take(pair, |from, to| {
            self.whereabouts.slide(from, to);
            slid += 1;
        });
        self.looks += slid;
        self.tiles.find_open(&mut self.open);
    }

    /// The last of its kind takes the tile's number.
    #[inline]
    fn strike_off(&mut self, pos: Pos) {
        let tile = self.whereabouts.tile_on(Spot::of(pos));
        let kind = &mut self.kinds[usize::from(self.left[usize::from(self.entries[usize::from(tile)])].kind)];
        self.kinds_of[usize::from(kind.count)] -= 1;
        kind.count -= 1;
        self.kinds_of[usize::from(kind.count)] += 1;
        let last = kind.first + kind.count;
        self.whereabouts.put(tile, self.whereabouts.spot_of(last));
        let entry = self.entries[usize::from(last)];
        self.entries[usize::from(self.left[self.left.len() - 1].tile)] = entry;
        self.left.swap_remove(entry.into());
        self.most_alike -= Number::from((self.most_alike > 2) & (self.kinds_of[usize::from(self.most_alike)] == 0));
    }
}
