//! What can be reached from where.

use super::track::{Track, Walker};
use crate::games::race::Cell;

/// By cell: whether it is one of `from`, or steps forward lead to it from one.
pub fn walked_to(track: &Track, walker: Walker, from: impl IntoIterator<Item = Cell>) -> Vec<bool> {
    let (mut reached, mut open) = (vec![false; track.last.index() + 1], Vec::from_iter(from));
    while let Some(cell) = open.pop() {
        if !std::mem::replace(&mut reached[cell.index()], true) {
            open.extend(track.steps(walker, cell).map(|step| step.to));
        }
    }
    reached
}

/// By place: whether some way leads from it to one of `ends`. `onward` gives each place's next places.
pub fn leading_to(
    onward: impl ExactSizeIterator<Item = impl Iterator<Item = usize>>,
    ends: impl Iterator<Item = usize>,
) -> Vec<bool> {
    let mut sources = vec![Vec::new(); onward.len()];
    for (from, next) in onward.enumerate() {
        for to in next {
            sources[to].push(from);
        }
    }
    let (mut leads, mut open) = (vec![false; sources.len()], Vec::from_iter(ends));
    while let Some(place) = open.pop() {
        if !std::mem::replace(&mut leads[place], true) {
            open.extend(&sources[place]);
        }
    }
    leads
}
