use crate::games::pairs::{DEALT, Pair, Stage, is_tile, play::tiles::Tiles};
use std::collections::BTreeMap;

/// A position in which some tiles may be blank (`?`), with the faces still to be given to those.
#[derive(Clone)]
pub struct Puzzle {
    pub tiles: Tiles,
    pub spare: BTreeMap<char, u32>,
}

impl Puzzle {
    pub fn of_stage(stage: &Stage) -> Self {
        Self { tiles: Tiles::new(stage.layout.clone(), stage), spare: stage.counts.clone() }
    }

    pub fn as_it_lies(tiles: &Tiles) -> Self {
        Self { tiles: tiles.clone(), spare: BTreeMap::new() }
    }

    /// The same cells with every face taken off, for a shuffle.
    pub fn blanked(tiles: &Tiles) -> Self {
        let mut puzzle = Self::as_it_lies(tiles);
        for (pos, key) in tiles.cells().iter().filter(|&(_, key)| is_tile(key)) {
            *puzzle.spare.entry(key).or_default() += 1;
            puzzle.tiles.relabel(pos, DEALT);
        }
        puzzle
    }

    pub fn has_blanks(&self) -> bool {
        self.tiles.cells().values().contains(&DEALT)
    }

    /// Whether two tiles show the same face, or could be given it.
    pub fn could_match(&self, a: char, b: char) -> bool {
        a == b || ((a == DEALT || b == DEALT) && self.spare.get(&fixed_of(a, b)).is_some_and(|&spare| spare > 0))
    }

    /// Uses up a spare face if just one tile of the pair is blank, and returns the pair's face, or `?` if both are.
    pub fn settle_face(&mut self, pair: Pair) -> char {
        let [a, b] = pair.cells().map(|pos| self.tiles.cells()[pos]);
        let face = fixed_of(a, b);
        if a != b
            && let Some(spare) = self.spare.get_mut(&face)
        {
            *spare -= 1;
        }
        face
    }
}

fn fixed_of(a: char, b: char) -> char {
    if a == DEALT { b } else { a }
}
