//! Careless play: any pair that can go, at random.
//!
//! A playtest counts the pairs on offer at every move, and a move changes few of them. So the list is kept, and only
//! the tiles that slid, or that a freed cell may give a new path, are looked at again.

use crate::{
    engine::{Grid, Pos, Rng},
    games::pairs::{
        Pair, is_tile,
        play::{cell_set::CellSet, route::Sight, tiles::Tiles},
    },
};
use rand::seq::IndexedRandom;
use std::ops::Range;

/// A game on a stage whose tiles are joined by paths.
pub struct Careless {
    tiles: Tiles,
    /// Each cell's own position.
    cells: Grid<Pos>,
    occupied: CellSet,
    roll: Roll,
    /// By tile: those that are like it, itself included.
    alike: Vec<Range<usize>>,
    choices: Vec<[Number; 2]>,
}

/// Like tiles have numbers that follow one another.
type Number = u16;

/// Follows the tiles as they slide.
struct Roll {
    numbers: Grid<Option<Number>>,
    /// By tile. One that is gone, or is to be looked at again, is blind.
    sights: Vec<Sight>,
    to_look_at: Vec<Number>,
}

impl Roll {
    #[inline]
    fn sight(&self, tile: Number) -> Sight {
        self.sights[usize::from(tile)]
    }

    /// If a tile lies there.
    #[inline]
    fn look_again_at(&mut self, pos: Pos) {
        if let Some(tile) = self.numbers.get(pos).flatten() {
            self.blind(tile, pos);
        }
    }

    #[inline]
    fn blind(&mut self, tile: Number, pos: Pos) {
        if !std::mem::replace(&mut self.sights[usize::from(tile)], Sight::blind(pos)).is_blind() {
            self.to_look_at.push(tile);
        }
    }
}

impl Careless {
    pub fn new(tiles: Tiles) -> Self {
        let (cells, keys) = (tiles.origins(), tiles.cells().values());
        let mut order = Vec::with_capacity(tiles.left());
        order.extend(
            (0..).zip(keys).filter(|&(_, &key)| is_tile(key)).map(|(index, &key)| u64::from(key) << 32 | index),
        );
        order.sort_unstable();
        let order: Vec<_> = order.into_iter().map(|key_and_index| key_and_index as u32 as usize).collect();
        let mut alike = Vec::with_capacity(order.len());
        for kind in order.chunk_by(|&a, &b| keys[a] == keys[b]) {
            alike.extend(std::iter::repeat_n(alike.len()..alike.len() + kind.len(), kind.len()));
        }
        let mut roll = Roll {
            numbers: Grid::filled(cells.size(), None),
            sights: order.iter().map(|&index| Sight::blind(cells.values()[index])).collect(),
            to_look_at: (0..order.len() as Number).collect(),
        };
        for (index, tile) in order.into_iter().zip(0..) {
            roll.numbers.values_mut()[index] = Some(tile);
        }
        let mut game = Self { occupied: tiles.occupied(), tiles, cells, roll, alike, choices: Vec::new() };
        game.update_choices();
        game
    }

    pub fn left(&self) -> usize {
        self.tiles.left()
    }

    /// How many pairs can be taken now.
    pub fn choices(&self) -> usize {
        self.choices.len()
    }

    /// Takes a pair and returns it, unless none can go.
    pub fn play(&mut self, rng: &mut Rng) -> Option<Pair> {
        let roll = &mut self.roll;
        let [a, b] = self.choices.choose(rng)?.map(|tile| {
            let pos = roll.sight(tile).pos;
            (roll.sights[usize::from(tile)], roll.numbers[pos]) = (Sight::blind(pos), None);
            pos
        });
        self.tiles.take(Pair::new(a, b), |from, to| {
            let tile = roll.numbers.values_mut()[from].take();
            roll.numbers.values_mut()[to] = tile;
            tile.into_iter().for_each(|tile| roll.blind(tile, self.cells.values()[to]));
        });
        let mut has_filled_a_cell = false;
        self.occupied.change_to(self.tiles.occupied_rows(), |cell, is_filled| match is_filled {
            true => has_filled_a_cell = true,
            false => self.tiles.lanes().each_tile_opened_by(cell, |tile| roll.look_again_at(tile)),
        });
        // That can close any path. It takes a layout with gaps, or walls under a slide of two pushes.
        if has_filled_a_cell {
            self.tiles.occupied().for_each(|tile| roll.look_again_at(tile));
        }
        self.update_choices();
        Some(Pair::new(a, b))
    }

    fn update_choices(&mut self) {
        let (lanes, sights) = (self.tiles.lanes(), &mut self.roll.sights[..]);
        keep_unforeseeably(&mut self.choices, |[a, b]| {
            !(sights[usize::from(a)].is_blind() | sights[usize::from(b)].is_blind())
        });
        // Each regains its sight after its own search, so that a pair is found once.
        for &tile in &self.roll.to_look_at {
            let alike = self.alike[usize::from(tile)].clone();
            let sight = lanes.sight(sights[usize::from(tile)].pos);
            for (other, &other_sight) in (alike.start..).zip(&sights[alike]) {
                if lanes.joins(sight, other_sight) {
                    self.choices.push([tile, other as Number]);
                }
            }
            sights[usize::from(tile)] = sight;
        }
        self.roll.to_look_at.clear();
    }
}

/// As `retain`, with no branch for the processor to guess wrongly.
#[inline]
fn keep_unforeseeably<T: Copy>(list: &mut Vec<T>, keep: impl Fn(T) -> bool) {
    let (items, mut kept) = (&mut list[..], 0);
    for index in 0..items.len() {
        items[kept] = items[index];
        kept += usize::from(keep(items[index]));
    }
    list.truncate(kept);
}
