//! A computer in a game of turns. It knows only the tiles that everyone has seen, and forgets those as they grow old.

use super::{Choice, Join, View, play::turns::Glimpse};
use crate::engine::{Level, Pos, Rng, Seat, Stream, rng_for};
use rand::{RngExt, seq::IteratorRandom};

/// The chance of taking a tile in at all, and of still having it after each further try.
fn memory(level: Level) -> (f64, f64) {
    match level {
        Level::Novice => (0.6, 0.8),
        Level::Skilled => (0.9, 0.94),
        Level::Expert => (1.0, 0.99),
    }
}

/// The luck is the glimpse's own, so what is forgotten stays so.
fn remembers(glimpse: &Glimpse, tries: u32, seat: Seat, level: Level) -> bool {
    let (noticed, kept) = memory(level);
    let sighting = u64::from(glimpse.at) << 32 | u64::from(glimpse.key);
    rng_for(sighting, Stream::Computer, seat.0.into()).random::<f64>()
        < noticed * kept.powf((tries - glimpse.at).into())
}

pub fn tile_to_turn(view: &View, seat: Seat, level: Level, rng: &mut Rng) -> Choice {
    let glimpses = view.turns.iter().flat_map(|turns| &turns.glimpses);
    let known = Vec::from_iter(glimpses.filter(|glimpse| remembers(glimpse, view.tries, seat, level)));
    let partner = |pos: Pos, key: char| {
        let is_joined =
            |other: Pos| view.tiles.join == Join::Anywhere || view.tiles.lanes().route(pos, other).is_some();
        known.iter().find(|other| other.key == key && other.pos != pos && is_joined(other.pos)).map(|other| other.pos)
    };
    let sure = match view.turned {
        Some(first) => partner(first, view.tiles.cells()[first]),
        None => known.iter().find_map(|glimpse| partner(glimpse.pos, glimpse.key)),
    };
    let unknown = view.face_down_tiles().filter(|&pos| known.iter().all(|glimpse| glimpse.pos != pos));
    let tile = sure.or_else(|| unknown.choose(rng)).or_else(|| view.face_down_tiles().choose(rng));
    tile.map_or(Choice::Shuffle, Choice::turning)
}
