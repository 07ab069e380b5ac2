//! How far along players are, and who is ahead of whom.

use crate::{
    engine::{Seat, Seats},
    games::race::{Board, Cell, Ending, State, TieBreak, Winner},
};
use std::cmp::Reverse;

impl Board {
    /// Moves a seat's pawn that is on `from`, and nothing else.
    #[inline(always)]
    pub fn shift(&self, state: &mut State, seat: Seat, from: Cell, to: Cell) {
        if self.orders_pawns {
            state.pawns.shift(seat, from, to, self.tables.distance(seat, to));
        } else {
            state.pawns.place(seat, to);
        }
    }

    /// The steps that all of a player's pawns have yet to take: to a finish, or on a loop with none to the next lap.
    #[inline]
    pub fn distance(&self, state: &State, seat: Seat) -> u32 {
        state.pawns.sum(seat, |cell| self.tables.distance(seat, cell))
    }

    /// Is greater for a player who is further along.
    #[inline]
    pub fn along(&self, state: &State, seat: Seat) -> i64 {
        (i64::from(self.laps_that_count(state, seat)) << 32) - i64::from(self.distance(state, seat))
    }

    /// The steps that a player has come. On a plain track with one pawn, that is their cell and the cells of their laps.
    #[inline]
    pub fn cells_covered(&self, state: &State, seat: Seat) -> i64 {
        let whole_way = i64::from(self.tables.distance(seat, Cell(0))) * i64::from(self.design.rules.pawns);
        let lap = i64::from(self.track.main_end.0);
        i64::from(self.laps_that_count(state, seat)) * lap + whole_way - i64::from(self.distance(state, seat))
    }

    fn laps_that_count(&self, state: &State, seat: Seat) -> i32 {
        if self.has_finish { 0 } else { state.racer(seat).laps }
    }

    /// Whether a pawn there counts as home: on a finish, or in a home row that ends on one.
    pub fn is_home(&self, seat: Seat, cell: Cell) -> bool {
        let rules = &self.design.rules;
        self.has_finish && self.tables.distance(seat, cell) < if rules.home_row { rules.pawns } else { 1 }
    }

    pub fn pawns_home(&self, state: &State, seat: Seat) -> u32 {
        state.pawns.of(seat).filter(|&cell| self.is_home(seat, cell)).count() as u32
    }

    /// From the tokens that are not shared.
    pub fn points(&self, state: &State, seat: Seat) -> i64 {
        let own = self.design.token_ids().filter(|&id| !self.design.token(id).shared);
        own.map(|id| i64::from(state.tokens.count(seat, id)) * i64::from(self.design.token(id).points)).sum()
    }

    /// The money or the points that decide a game which ends this way, if either does.
    #[inline(always)]
    pub fn deciding_score(&self, state: &State, how: Ending, seat: Seat) -> Option<i64> {
        match (self.design.rules.winner, how) {
            (Winner::Points, _) => Some(self.points(state, seat)),
            (Winner::Richest, _) => Some(state.wealth(&self.design, seat).0 as i64),
            (Winner::First, Ending::Coins | Ending::Stopped) => Some(state.racer(seat).coins.0 as i64),
            (Winner::First, _) => None,
        }
    }

    /// Sorts the best first, by what the game is won on. Only a tie-break parts those who are equal in it.
    #[inline(always)]
    fn merit(&self, state: &State, how: Ending, seat: Seat) -> impl Ord + use<> {
        let racer = state.racer(seat);
        let place = racer.place.filter(|_| self.design.rules.winner == Winner::First).unwrap_or(u8::MAX);
        (racer.is_out, place, Reverse(self.deciding_score(state, how, seat)))
    }

    /// Sorts the best first: by merit, then the furthest along, then the lowest seat.
    pub fn rank(&self, state: &State, how: Ending, seat: Seat) -> impl Ord + use<> {
        (self.merit(state, how, seat), Reverse(self.along(state, seat)), seat)
    }

    /// The first by `rank`, unless all are out, and what made them so if it was not the measure that the game is won by.
    pub(super) fn best(&self, state: &State, how: Ending) -> Option<(Seat, Option<TieBreak>)> {
        let (mut level, mut best_merit) = (Seats::NONE, None);
        for seat in state.left() {
            let merit = Some(self.merit(state, how, seat));
            if best_merit.is_none() || merit < best_merit {
                (level, best_merit) = (seat.into(), merit);
            } else if merit == best_merit {
                level = level.with(seat);
            }
        }
        if level.count() == 1 {
            return level.iter().next().map(|only| (only, None));
        }
        let along = |seat: Seat| self.along(state, seat);
        let best = level.iter().min_by_key(|&seat| Reverse(along(seat)))?;
        let tie = if level.without(best).iter().any(|seat| along(seat) == along(best)) {
            Some(TieBreak::EarlierSeat)
        } else {
            (self.uses_money && self.deciding_score(state, how, best).is_some()).then_some(TieBreak::FurtherAlong)
        };
        Some((best, tie))
    }

    pub fn standings(&self, state: &State, how: Ending) -> Vec<Seat> {
        let mut seats: Vec<_> = Seat::all(state.seats).collect();
        seats.sort_by_key(|&seat| self.rank(state, how, seat));
        seats
    }
}
