use super::standing::Standings;
use crate::{
    engine::{Seat, Seats},
    games::race::{MAX_PLAYERS, State},
};
use std::hint::select_unpredictable;

/// Some players' standings together.
#[derive(Clone, Copy)]
pub struct Field {
    by_seat: [f64; MAX_PLAYERS as usize],
    /// The player on turn stands in for one who is lacking.
    pub front: [Seat; 2],
    pub sum: f64,
    pub count: f64,
}

impl Field {
    /// Of equals, the first in turn order is in front.
    pub fn new(standings: &Standings<'_>, state: &State, seats: Seats) -> Self {
        let mut field = Self { by_seat: Default::default(), front: [state.turn; 2], sum: 0.0, count: 0.0 };
        let (standing_of, mut best) = (standings.in_position(state), [f64::MIN; 2]);
        for seat in seats.starting_with(state.turn) {
            let (standing, [first, second]) = (standing_of(seat), field.front);
            field.by_seat[seat.index() % MAX_PLAYERS as usize] = standing;
            (field.sum, field.count) = (field.sum + standing, field.count + 1.0);
            field.front[1] =
                select_unpredictable(standing > best[0], first, select_unpredictable(standing > best[1], seat, second));
            field.front[0] = select_unpredictable(standing > best[0], seat, first);
            let lesser = if standing < best[0] { standing } else { best[0] };
            best = [greater(standing, best[0]), greater(lesser, best[1])];
        }
        field
    }

    #[inline]
    pub fn of(&self, seat: Seat) -> f64 {
        self.by_seat[seat.index() % self.by_seat.len()]
    }
}

/// Unlike `f64::max`, it is one instruction.
#[inline]
pub fn greater(one: f64, other: f64) -> f64 {
    if one > other { one } else { other }
}
