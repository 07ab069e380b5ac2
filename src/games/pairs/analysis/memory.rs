//! Playing with the tiles face down: by the solution, and as a person would.

use crate::{
    engine::{Rng, Stop, Stream, rng_for},
    games::pairs::{
        Choice, DEALT, Join, Pair, Stage, State, is_tile,
        play::action::Searched,
        solver::{effort::Effort, puzzle::Puzzle},
    },
};
use rand::RngExt;
use std::collections::VecDeque;

/// How many tiles the playtest's player can keep in mind.
pub const TILES_REMEMBERED: usize = 6;

/// The next tile of a clearing line, for a hint or a demonstration. It looks under the tiles.
pub fn next_of_solution(state: &State) -> Choice {
    let whole = &state.whole;
    let searched = Searched((!state.needs_no_search() && whole.tiles.join == Join::Path).then(|| {
        Puzzle::as_it_lies(&whole.tiles)
            .solve(&mut rng_for(0, Stream::Search, 0), &mut Effort::new(Effort::MOMENT, &Stop::default()))
    }));
    let pair = searched.first_pair().or_else(|| state.obvious_pair()).map(Pair::cells);
    let tile = match (whole.turned, pair) {
        (None, _) => pair.map(|[first, _]| first),
        (Some(turned), Some([a, b])) if turned == a || turned == b => Some(if turned == a { b } else { a }),
        (Some(turned), _) => whole.tiles.partners(turned).next().or_else(|| whole.face_down_tiles().next()),
    };
    tile.map_or(Choice::Shuffle, |tile| Choice::Turn(tile, searched))
}

/// How often two tiles are turned by someone who remembers only the last `span` that they saw. Paths are not counted.
pub fn tries_to_clear(stage: &Stage, span: usize, rng: &mut Rng, stop: &Stop) -> u64 {
    let dealt = stage.counts.iter().flat_map(|(&key, &count)| std::iter::repeat_n(key, count as usize));
    let fixed = stage.layout.values().iter().copied().filter(|&key| is_tile(key) && key != DEALT);
    let mut unknown: Vec<_> = dealt.chain(fixed).collect();
    let (mut known, mut tries) = (VecDeque::new(), 0);
    let mut draw = |from: &mut Vec<char>| (!from.is_empty()).then(|| from.swap_remove(rng.random_range(0..from.len())));
    let recall = |known: &mut VecDeque<char>, key| {
        known.iter().position(|&other| other == key).and_then(|index| known.remove(index)).is_some()
    };
    while let Some(first) = draw(&mut unknown).filter(|_| !stop.requested()) {
        tries += 1;
        if recall(&mut known, first) {
            continue;
        }
        let Some(second) = draw(&mut unknown).filter(|&second| second != first) else { continue };
        if recall(&mut known, second) {
            // Taking that pair is a try of its own.
            tries += 1;
        } else {
            known.push_back(second);
        }
        known.push_back(first);
        unknown.extend(known.drain(..known.len().saturating_sub(span)));
    }
    tries
}
