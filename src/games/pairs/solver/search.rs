//! The general solver: a depth-first search that remembers the positions it has proved lost.

use super::{
    effort::{Effort, Run, with_restarts},
    puzzle::Puzzle,
};
use crate::{
    engine::Rng,
    games::pairs::{Pair, Verdict},
};
use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;

/// The moves kept at one position. Past this many a search cannot be exhaustive anyway.
const MAX_MOVES: usize = 512;

pub fn solve(puzzle: &Puzzle, rng: &mut Rng, effort: &mut Effort) -> Verdict {
    let mut lost = FxHashSet::default();
    with_restarts(effort, |dead_ends, effort| run(puzzle, &mut lost, rng, dead_ends, effort))
}

struct Node {
    puzzle: Puzzle,
    untried: Vec<Pair>,
    /// Whether `untried` began with every move.
    complete: bool,
}

fn run(
    start: &Puzzle,
    lost: &mut FxHashSet<u128>,
    rng: &mut Rng,
    mut dead_ends: u64,
    effort: &mut Effort,
) -> (Run, Vec<Pair>) {
    let mut line = Vec::new();
    if !effort.spend(effort_of(start)) {
        return (Run::Cut, line);
    }
    let mut stack = vec![expand(start.clone(), rng)];
    while let Some(node) = stack.last_mut() {
        let tiles = &node.puzzle.tiles;
        if tiles.left() == 0 {
            return (Run::Cleared, line);
        }
        if !effort.spend(effort_of(&node.puzzle)) {
            return (Run::Cut, line);
        }
        if let Some(pair) = node.untried.pop() {
            let mut next = node.puzzle.clone();
            next.settle_face(pair);
            next.tiles.take(pair, |_, _| ());
            if !lost.contains(&fingerprint(&next)) {
                line.push(pair);
                stack.push(expand(next, rng));
            }
        } else if dead_ends == 0 || !node.complete {
            return (Run::Cut, line);
        } else {
            dead_ends -= 1;
            lost.insert(fingerprint(&node.puzzle));
            stack.pop();
            line.pop();
        }
    }
    (Run::Exhausted, line)
}

fn effort_of(Puzzle { tiles, spare }: &Puzzle) -> usize {
    let comparisons = if spare.is_empty() { 0 } else { tiles.left().pow(2) / 5 };
    64 + tiles.cells().size().count() + comparisons
}

fn expand(puzzle: Puzzle, rng: &mut Rng) -> Node {
    let mut untried: Vec<_> = if puzzle.has_blanks() {
        let (tiles, puzzle) = (puzzle.tiles.sights(), &puzzle);
        let couples = tiles.iter().enumerate().flat_map(|(index, a)| tiles[..index].iter().map(move |b| (a, b)));
        let fitting = couples.filter(|(a, b)| puzzle.tiles.lanes().joins(a.1, b.1) && puzzle.could_match(a.0, b.0));
        fitting.map(|(a, b)| Pair::new(a.1.pos, b.1.pos)).take(MAX_MOVES).collect()
    } else {
        puzzle.tiles.pairs().take(MAX_MOVES).collect()
    };
    untried.shuffle(rng);
    Node { complete: untried.len() < MAX_MOVES, untried, puzzle }
}

/// With 128 bits, two positions of one search will not be taken for each other.
fn fingerprint(puzzle: &Puzzle) -> u128 {
    const MULTIPLIER: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;
    // A character has 21 bits, so three go in at once.
    let keys =
        puzzle.tiles.cells().values().chunks(3).map(|keys| keys.iter().fold(0, |all, &key| all << 21 | u64::from(key)));
    let contents = keys.chain(puzzle.spare.values().map(|&spare| spare.into()));
    contents.fold(0, |hash, value| (hash ^ u128::from(value)).wrapping_mul(MULTIPLIER).rotate_left(37))
}
