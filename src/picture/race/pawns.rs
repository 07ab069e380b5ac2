//! Where the pawns of a race stand and how they move, and who is shown to own a city.

use super::{Ownership, along_snake, pawn, spot};
use crate::{
    engine::{Seat, View},
    games::race::{Board, Cell, CityId, Design, Motion},
    picture::pawn::huddle,
};
use emath::{Pos2, easing::cubic_in_out, vec2};
use std::f32::consts::PI;

pub fn ownership(view: &View<Board>, city: CityId) -> Option<Ownership> {
    let state = &view.position;
    state.owner(city).map(|seat| Ownership {
        owner: pawn(&view.board.design, view.player(seat).piece),
        mortgaged: state.lender(city).is_some(),
        fee: view.board.fee(state, city),
    })
}

/// Each pawn's centre and radius, so that all on one cell show.
pub fn at_rest(design: &Design, pawns: &[(Seat, Cell)]) -> Vec<(Seat, Pos2, f32)> {
    let stand = |&(seat, cell): &(Seat, Cell)| {
        let together = pawns.iter().filter(|(_, other)| *other == cell);
        let (offset, radius) =
            huddle(together.clone().take_while(|(other, _)| *other != seat).count(), together.count());
        (seat, spot(design, cell) + offset, radius)
    };
    pawns.iter().map(stand).collect()
}

/// Where a moving pawn is, with `progress` from 0 to 1.
pub fn travel(design: &Design, from: Cell, to: Cell, how: Motion, progress: f32) -> Pos2 {
    let (start, end) = (spot(design, from), spot(design, to));
    let hop = |a: Pos2, b: Pos2, share: f32, height: f32| a.lerp(b, share) - vec2(0.0, (share * PI).sin() * height);
    match how {
        Motion::Walk { steps } if steps.unsigned_abs() <= Motion::MOST_STEPS_SHOWN => {
            let reach = progress * steps.unsigned_abs() as f32;
            let way = design.way_walked(from, to, steps);
            let after = |step: i64| spot(design, way.get(step as usize).copied().unwrap_or(to));
            hop(after(reach as i64), after(reach as i64 + 1), reach.fract(), 0.22)
        }
        Motion::Climb => start.lerp(end, cubic_in_out(progress)),
        Motion::Slide => along_snake(start, end, cubic_in_out(progress)),
        _ => hop(start, end, cubic_in_out(progress), 0.7),
    }
}
