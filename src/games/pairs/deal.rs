//! Deals that can always be cleared.
//!
//! Dealing at random and testing almost never succeeds when tiles slide. So the board is first played out with blank
//! tiles, and each pair that went is then given a face in the cells where it began.

use super::{DEALT, Join, Pair, effort::Effort, puzzle::Puzzle, tiles::Tiles};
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
    let (mut puzzle, mut origins) = (start.clone(), start.tiles.origins());
    for step in 0.. {
        if puzzle.tiles.left() == 0 || !effort.spend(64 + origins.size().count()) {
            break;
        }
        if step == line.len() {
            let Some(pair) = pick(&puzzle, &origins, rng, effort) else { break };
            line.push(pair);
        }
        puzzle.settle_face(line[step]);
        puzzle.tiles.take_tracked(line[step], &mut origins);
    }
    puzzle.tiles.left() == 0
}

/// A random pair that can go. Fixed tiles come first, since they have the fewest partners.
fn pick(puzzle: &Puzzle, origins: &Grid<Pos>, rng: &mut Rng, effort: &mut Effort) -> Option<Pair> {
    let tiles = puzzle.tiles.sights();
    let (fixed, blank): (Vec<_>, Vec<_>) = tiles.iter().partition(|(key, _)| *key != DEALT);
    // Paths favour neighbours, which has to be made up for. Without paths a plain draw is even.
    let favours_neighbours = puzzle.tiles.join == Join::Path;
    let (mut side_by_side, mut tries) = (None, 0);
    for mut untried in [fixed, blank] {
        while !untried.is_empty() && tries < TRIES_FOR_DISTANCE && effort.spend(tiles.len() / 8) {
            let (key, sight) = untried.swap_remove(rng.random_range(0..untried.len()));
            let fits = |&&(other_key, other): &&_| {
                puzzle.tiles.joins(sight, other) && other.pos != sight.pos && puzzle.could_match(key, other_key)
            };
            let partners = tiles.iter().filter(fits).map(|(_, other)| other.pos);
            let (near, far): (Vec<_>, Vec<_>) =
                partners.partition(|&other| favours_neighbours && origins[other].steps_to(origins[sight.pos]) == 1);
            if let Some(&other) = far.choose(rng) {
                return Some(Pair::new(sight.pos, other));
            }
            if let Some(&other) = near.choose(rng) {
                side_by_side.get_or_insert(Pair::new(sight.pos, other));
                tries += 1;
            }
        }
    }
    side_by_side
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
    let blanks: Vec<_> = dealt.cells().iter().filter(|&(_, key)| key == DEALT).collect();
    for ((pos, _), face) in blanks.into_iter().zip(singles) {
        dealt.relabel(pos, face);
    }
    dealt
}
