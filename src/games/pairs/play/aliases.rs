//! Characters for the faces of two-sided pairs. They follow from what each face shows, never from the pair that it is of.

use crate::games::pairs::{Design, Showing, Stage, Tile, Which, design::word_pairs::pair_keys};
use std::collections::BTreeMap;

#[derive(Clone)]
pub struct Aliases(BTreeMap<Tile, char>);

impl Aliases {
    pub fn new(design: &Design, stage: &Stage) -> Self {
        let (two_sided, plain): (Vec<_>, Vec<_>) =
            stage.totals().into_keys().partition(|&key| design.is_two_sided(key));
        let mut by_look: BTreeMap<_, Vec<Tile>> = BTreeMap::new();
        for tile in two_sided.into_iter().flat_map(|key| Which::BOTH.map(|face| Tile { key, face })) {
            let look = match design.showing(tile) {
                Showing::Text(text) => (text, 0, None),
                Showing::Picture(photo) => ("", photo.key(), None),
                Showing::Character(key) => ("", 0, Some(key)),
            };
            by_look.entry((tile.face, look)).or_default().push(tile);
        }
        let unused = pair_keys().filter(|key| plain.binary_search(key).is_err());
        let named = by_look.into_values().zip(unused);
        Self(named.flat_map(|(tiles, alias)| tiles.into_iter().map(move |tile| (tile, alias))).collect())
    }

    /// A character with one face stands for itself.
    pub fn of(&self, tile: Tile) -> char {
        self.0.get(&tile).copied().unwrap_or(tile.key)
    }
}
