//! Where the pawns of a race stand and how they move, and who is shown to own a city.

use super::{Ownership, Yards, along_snake, pawn, room};
use crate::{
    engine::{Seat, View},
    games::race::{Board, Cell, CityId, Design, Motion},
    picture::pawn::huddle,
};
use emath::{Pos2, Rect, Vec2, easing::cubic_in_out, vec2};
use std::{cell::OnceCell, f32::consts::PI};

pub fn ownership(view: &View<Board>, city: CityId) -> Option<Ownership> {
    let state = &view.position;
    state.owner(city).map(|seat| Ownership {
        owner: pawn(&view.board.design, view.player(seat).piece),
        mortgaged: state.lender(city).is_some(),
        fee: view.board.fee(state, city),
    })
}

/// More pawns than this on one cell stand in a stack for each seat.
const MOST_SIDE_BY_SIDE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PawnAt {
    pub seat: Seat,
    /// Among the seat's pawns, from 0. Each has its own place in the yard.
    pub number: usize,
    pub cell: Cell,
}

pub struct Stand {
    pub at: Pos2,
    pub radius: f32,
    /// On the top of a stack, how many are in it.
    pub stack: Option<u32>,
}

/// Where pawns stand in a game with so many players.
pub struct PawnPlaces<'a> {
    design: &'a Design,
    seated: usize,
    yards: OnceCell<Yards>,
}

impl<'a> PawnPlaces<'a> {
    pub fn new(design: &'a Design, seated: usize) -> Self {
        Self { design, seated, yards: OnceCell::new() }
    }

    /// The centre and the radius of a pawn that waits in a yard.
    fn in_yard(&self, pawn: PawnAt) -> Option<(Pos2, f32)> {
        let yards = (pawn.cell == Cell(0)).then(|| self.yards.get_or_init(|| Yards::new(self.design, self.seated)))?;
        let (places, radius) = yards.places(pawn.seat)?;
        Some((*places.get(pawn.number)?, radius))
    }

    /// Its cell, or its place in the yard.
    pub fn room(&self, pawn: PawnAt) -> Rect {
        let in_yard = self.in_yard(pawn).map(|(at, radius)| (at, 2.8 * radius));
        in_yard.map_or_else(|| room(self.design, pawn.cell), |(at, side)| Rect::from_center_size(at, Vec2::splat(side)))
    }

    /// For each of these, so that all on one cell show. A later one lies on top.
    pub fn at_rest(&self, pawns: &[PawnAt]) -> Vec<Stand> {
        let stand = |(index, &pawn): (usize, &PawnAt)| {
            if let Some((at, radius)) = self.in_yard(pawn) {
                return Stand { at, radius, stack: None };
            }
            let mut together: Vec<_> = pawns.iter().filter(|other| other.cell == pawn.cell).collect();
            together.sort_unstable();
            let is_alike = |other: &&PawnAt| (other.seat, other.cell) == (pawn.seat, pawn.cell);
            let (mut height, mut above) = (1, 0);
            if together.len() > MOST_SIDE_BY_SIDE {
                together.dedup_by_key(|other| other.seat);
                (height, above) =
                    (pawns.iter().filter(is_alike).count(), pawns[index + 1..].iter().filter(is_alike).count());
            }
            let place = together.iter().rposition(|&&other| other <= pawn).unwrap_or(0);
            let (offset, radius) = huddle(place, together.len());
            let room = room(self.design, pawn.cell);
            let scale = room.width().clamp(0.8, 1.4);
            let (offset, radius) = (offset * scale, radius * scale);
            Stand {
                at: room.center() + offset + vec2(0.0, 0.22 * radius * above.min(2) as f32),
                radius,
                stack: (height > 1 && above == 0).then_some(height as u32),
            }
        };
        pawns.iter().enumerate().map(stand).collect()
    }
}

/// Where a piece is on its way over some places, with `progress` from 0 to 1.
pub fn travel(way: &[Pos2], how: Motion, progress: f32) -> Pos2 {
    let Some((&start, &end)) = way.first().zip(way.last()) else { return Pos2::ZERO };
    let hop = |a: Pos2, b: Pos2, share: f32, height: f32| a.lerp(b, share) - vec2(0.0, (share * PI).sin() * height);
    match how {
        Motion::Walk { steps } if steps.unsigned_abs() <= Motion::MOST_STEPS_SHOWN => {
            let reach = progress * (way.len() - 1) as f32;
            let after = |step: usize| way.get(step).copied().unwrap_or(end);
            hop(after(reach as usize), after(reach as usize + 1), reach.fract(), 0.22)
        }
        Motion::Climb => start.lerp(end, cubic_in_out(progress)),
        Motion::Slide => along_snake(start, end, cubic_in_out(progress)),
        _ => hop(start, end, cubic_in_out(progress), 0.7),
    }
}
