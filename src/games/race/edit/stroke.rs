//! Reading a drag on the board as a piece of track.

use crate::{
    engine::Pos,
    games::race::{Cell, Design},
};

/// The part of a stroke from where it first leaves the track to where it meets it again.
pub(super) struct Outing {
    pub from: Option<Cell>,
    pub places: Vec<Pos>,
    pub to: Option<Cell>,
}

/// A stroke with no diagonal steps, and without what it went back over. A corner keeps off what `is_taken`, if it can.
pub(super) fn tidied(trail: &[Pos], is_taken: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let mut places: Vec<Pos> = Vec::new();
    for &next in trail {
        let corner = places.last().filter(|last| last.steps_to(next) == 2).map(|last| {
            let (across, down) = (Pos::new(next.column, last.row), Pos::new(last.column, next.row));
            if is_taken(across) && !is_taken(down) { down } else { across }
        });
        for pos in corner.into_iter().chain([next]) {
            let closes_ring = places.len() > 3 && pos == places[0];
            if let Some(index) = places.iter().position(|&other| other == pos).filter(|_| !closes_ring) {
                places.truncate(index);
            }
            places.push(pos);
            if closes_ring {
                return places;
            }
        }
    }
    places
}

impl Design {
    /// A stroke that never leaves the track goes straight from its first cell to its last.
    pub(super) fn outing(&self, stroke: &[Pos]) -> Outing {
        let cell = |pos: Option<&Pos>| self.cell_at(*pos?);
        let is_scenery = |pos: &Pos| self.cell_at(*pos).is_none();
        let Some(leaves) = stroke.iter().position(is_scenery) else {
            return Outing { from: cell(stroke.first()), places: Vec::new(), to: cell(stroke.last()) };
        };
        let mut places: Vec<_> = stroke[leaves..].iter().copied().take_while(is_scenery).collect();
        let to = cell(stroke.get(leaves + places.len()));
        // A ring over the scenery ends on its own first place.
        places.truncate(places.len() - usize::from(places.len() > 1 && places.first() == places.last()));
        Outing { from: cell(stroke[..leaves].last()), places, to }
    }
}
