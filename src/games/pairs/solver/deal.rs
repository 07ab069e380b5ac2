//! Deals that can always be cleared.
//!
//! Dealing at random and testing almost never succeeds when tiles slide. So the board is first played out with blank
//! tiles, and each pair that went is then given a face in the cells where it began.

use super::{effort::Effort, puzzle::Puzzle};
use crate::{
    engine::{Pos, Rng},
    games::pairs::{
        DEALT, Join, Pair,
        play::{
            cell_set::{CellSet, Spot},
            tiles::Tiles,
            whereabouts::{Whereabouts, spots_of},
        },
    },
};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

/// How many tiles are tried for a distant partner before two that began side by side will do.
const TRIES_FOR_DISTANCE: usize = 12;
/// How many pairs are tried at random before any tile's partners are listed.
const RANDOM_TRIES: usize = 32;
/// Among so few tiles, any two are likelier to be joined than a random path is to end at one.
const FEW_TILES: usize = 28;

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
    /// A tile's number is the spot on which it began.
    whereabouts: Whereabouts,
    /// The fixed tiles that are left, and the blank ones.
    groups: [Vec<u16>; 2],
    /// By tile: where it is in its group.
    entries: Vec<u16>,
    /// The rest are kept only to spare their making at each pick.
    joined: CellSet,
    partners: Vec<Pos>,
}

impl<'a> Dealer<'a> {
    pub fn new(start: &'a Puzzle) -> Self {
        let (size, left) = (start.tiles.cells().size(), start.tiles.left());
        let mut entries = vec![0; spots_of(size)];
        let (mut whereabouts, mut groups) = (Whereabouts::new(size), [Vec::new(), Vec::with_capacity(left)]);
        start.tiles.each_tile(|spot, key| {
            whereabouts.put(spot.0, spot);
            let group = &mut groups[usize::from(key == DEALT)];
            entries[spot.index()] = group.len() as u16;
            group.push(spot.0);
        });
        Self {
            start,
            puzzle: start.clone(),
            line: Vec::with_capacity(left / 2),
            taken: Vec::with_capacity(left / 2),
            whereabouts,
            groups,
            entries,
            joined: CellSet::empty(size),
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
        let began = pair.cells().map(|pos| Spot(self.whereabouts.tile_on(Spot::of(pos))));
        for (pos, origin) in pair.cells().into_iter().zip(began) {
            let (group, entry) =
                (&mut self.groups[usize::from(self.puzzle.tiles.cells()[pos] == DEALT)], self.entries[origin.index()]);
            self.entries[usize::from(group[group.len() - 1])] = entry;
            group.swap_remove(entry.into());
        }
        self.line.push(pair);
        self.taken.push((began.map(Spot::pos), self.puzzle.settle_face(pair)));
        self.puzzle.tiles.take(pair, |from, to| self.whereabouts.slide(from, to));
    }

    /// Two blanks that can go, if a few random tries find them. Paths favour neighbours, so those are refused.
    #[inline]
    fn stumble_on_pair(&self, rng: &mut Rng, effort: &mut Effort) -> Option<Pair> {
        let (tiles, [fixed, blanks]) = (&self.puzzle.tiles, &self.groups);
        if !fixed.is_empty() {
            return None;
        }
        let (lanes, whereabouts) = (tiles.lanes(), &self.whereabouts);
        let blank = |luck: u64| blanks[(((luck & 0xff_ffff) * blanks.len() as u64) >> 24) as usize];
        for tries in 1..=(2 * blanks.len()).min(RANDOM_TRIES) {
            let luck: u64 = rng.random();
            let origin = blank(luck >> 40);
            let tile = whereabouts.spot_of(origin);
            let is_distant = |other: Spot| !Spot(origin).is_beside(Spot(whereabouts.tile_on(other)));
            let other = if tiles.join == Join::Anywhere {
                Some(whereabouts.spot_of(blank(luck))).filter(|&it| it != tile)
            } else if blanks.len() > FEW_TILES {
                tiles.stumble_on_joined(tile, luck, is_distant)
            } else {
                let is_joined = |other: Spot| lanes.joins(lanes.sight(tile.pos()), lanes.sight(other.pos()));
                Some(whereabouts.spot_of(blank(luck))).filter(|&it| (it != tile) & is_distant(it) && is_joined(it))
            };
            if let Some(other) = other {
                effort.spend(2 * tries);
                return Some(Pair::new(tile.pos(), other.pos()));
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
        let began = |tile: Pos| Spot(self.whereabouts.tile_on(Spot::of(tile)));
        let (mut side_by_side, mut tries, mut looked_at) = (None, 0, 0);
        let has_fixed = !self.groups[0].is_empty();
        for group in &mut self.groups {
            for last in (0..group.len()).rev() {
                if tries == TRIES_FOR_DISTANCE {
                    break;
                }
                let drawn = rng.random_range(0..=last as u32) as usize;
                group.swap(drawn, last);
                for entry in [drawn, last] {
                    self.entries[usize::from(group[entry])] = entry as u16;
                }
                let tile = self.whereabouts.spot_of(group[last]).pos();
                let (key, origin) = (keys[tile], began(tile));
                let fits = |other: Pos| !has_fixed || self.puzzle.could_match(key, keys[other]);
                // Paths favour neighbours, which has to be made up for. Without paths a plain draw is even.
                let is_distant = |other: Pos| tiles.join == Join::Anywhere || !origin.is_beside(began(other));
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
