//! Follows numbered tiles as they slide, for the dealer and the playtest.

use super::cell_set::{LINES, Spot};
use crate::engine::Size;

pub struct Whereabouts {
    /// By spot: the tile that was last on it.
    tiles: Vec<u16>,
    /// By tile: where it last lay.
    spots: Vec<Spot>,
}

/// The spots of a board, of its ring and of the line past that, at which a path may end.
pub fn spots_of(board: Size) -> usize {
    (board.rows + 3) * LINES
}

impl Whereabouts {
    /// There are as many numbers for tiles as there are spots.
    pub fn new(board: Size) -> Self {
        Self { tiles: vec![0; spots_of(board)], spots: vec![Spot::NOWHERE; spots_of(board)] }
    }

    #[inline]
    pub fn tile_on(&self, spot: Spot) -> u16 {
        self.tiles[spot.index()]
    }

    #[inline]
    pub fn spot_of(&self, tile: u16) -> Spot {
        self.spots.get(usize::from(tile)).copied().unwrap_or(Spot::NOWHERE)
    }

    #[inline]
    pub fn put(&mut self, tile: u16, spot: Spot) {
        (self.tiles[spot.index()], self.spots[usize::from(tile)]) = (tile, spot);
    }

    #[inline]
    pub fn slide(&mut self, from: Spot, to: Spot) {
        self.put(self.tile_on(from), to);
    }
}
