//! A race in progress. It is all fixed in size, so a turn allocates nothing.

use super::{Ask, Cell, CityId, Coins, Design, MAX_CITIES, MAX_PLAYERS};
use crate::engine::{Seat, Status};
use std::cmp::Reverse;

const SEATS: usize = MAX_PLAYERS as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) racers: [Racer; SEATS],
    pub seats: usize,
    pub turn: Seat,
    pub phase: Phase,
    pub(super) lenders: [Option<Seat>; MAX_CITIES],
    pub(super) mortgaged: Cities,
    /// The cities offered to each seat in this turn.
    pub(super) offered: [Cities; SEATS],
    pub collector: Option<Collector>,
    /// Rounds begun and turns taken.
    pub rounds: u32,
    pub turns: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Racer {
    pub cell: Cell,
    pub coins: Coins,
    /// Turns that counted since the last recharge.
    pub since_recharge: u32,
    pub frozen_turns: u32,
    pub prevented: bool,
    pub cities: Cities,
}

/// The player who receives every fee.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Collector {
    pub seat: Seat,
    pub rolls_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Roll,
    Buy(CityId),
    /// A lender must answer; `buying` is the question that the offer interrupted.
    Offer {
        city: CityId,
        lender: Seat,
        buying: Option<CityId>,
    },
    /// A card has put a question.
    Answer(Ask),
    Over {
        winner: Seat,
        stopped_early: bool,
    },
}

/// A set of cities.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cities(u64);

impl Cities {
    pub fn contains(self, city: CityId) -> bool {
        self.0 >> city.0 & 1 == 1
    }

    pub fn set(&mut self, city: CityId, member: bool) {
        self.0 = self.0 & !(1 << city.0) | u64::from(member) << city.0;
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// In the design's order.
    pub fn iter(mut self) -> impl Iterator<Item = CityId> + Clone {
        std::iter::from_fn(move || {
            let city = (!self.is_empty()).then(|| CityId(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(city)
        })
    }
}

impl FromIterator<CityId> for Cities {
    fn from_iter<I: IntoIterator<Item = CityId>>(cities: I) -> Self {
        Self(cities.into_iter().fold(0, |set, city| set | 1 << city.0))
    }
}

impl State {
    pub(super) fn new(design: &Design, seats: usize) -> Self {
        Self {
            racers: [Racer { cell: design.first_cell(), coins: design.rules.starting_coins, ..Racer::default() };
                SEATS],
            seats,
            turn: Seat(0),
            phase: Phase::Roll,
            lenders: [None; MAX_CITIES],
            mortgaged: Cities::default(),
            offered: Default::default(),
            collector: None,
            rounds: 1,
            turns: 0,
        }
    }

    #[inline]
    pub fn status(&self) -> Status {
        match self.phase {
            Phase::Over { winner, .. } => Status::Over { winner: Some(winner) },
            Phase::Offer { lender, .. } => Status::Turn(lender),
            _ => Status::Turn(self.turn),
        }
    }

    #[inline]
    pub fn racer(&self, seat: Seat) -> &Racer {
        &self.racers[seat.index()]
    }

    #[inline]
    pub(super) fn racer_mut(&mut self, seat: Seat) -> &mut Racer {
        &mut self.racers[seat.index()]
    }

    pub fn owner(&self, city: CityId) -> Option<Seat> {
        Seat::all(self.seats).find(|&seat| self.racer(seat).cities.contains(city))
    }

    pub fn lender(&self, city: CityId) -> Option<Seat> {
        self.lenders[city.index()]
    }

    /// Who is owed the city's fee.
    pub fn holder(&self, city: CityId) -> Option<Seat> {
        self.lender(city).or_else(|| self.owner(city))
    }

    pub(super) fn set_lender(&mut self, city: CityId, lender: Option<Seat>) {
        self.lenders[city.index()] = lender;
        self.mortgaged.set(city, lender.is_some());
    }

    /// A change of owner ends any mortgage.
    pub(super) fn set_owner(&mut self, city: CityId, owner: Option<Seat>) {
        for seat in Seat::all(self.seats) {
            self.racer_mut(seat).cities.set(city, Some(seat) == owner);
        }
        self.set_lender(city, None);
    }

    /// Best first: the furthest along, then the lowest seat. In a game that was stopped, wealth comes before both.
    pub fn standings(&self) -> Vec<Seat> {
        self.ranked(matches!(self.phase, Phase::Over { stopped_early: true, .. }))
    }

    pub(super) fn ranked(&self, by_wealth: bool) -> Vec<Seat> {
        let mut seats: Vec<_> = Seat::all(self.seats).collect();
        seats.sort_by_key(|&seat| Reverse((by_wealth.then_some(self.racer(seat).coins), self.racer(seat).cell)));
        seats
    }
}
