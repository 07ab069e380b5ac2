//! A race in progress. Nothing in it grows, so a turn allocates nothing.

use super::{
    Ask, Cell, CityId, Coins, DeckId, Design, MAX_CITIES, MAX_PLAYERS, QuestionId, Winner,
    city_set::Cities,
    pawns::Pawns,
    program::{AskId, ChoiceId, WaitId},
    progress::{CallStack, Fired, Progress},
    question_bank::QuestionSet,
};
use crate::engine::{Illegal, Seat, Status, require};
use std::cmp::Reverse;

const SEATS: usize = MAX_PLAYERS as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) racers: [Racer; SEATS],
    pub(super) pawns: Pawns,
    pub seats: usize,
    pub turn: Seat,
    pub phase: Phase,
    /// By city. Only `set_owner` may change these, or a racer's cities.
    pub(super) owners: [Option<Seat>; MAX_CITIES],
    pub(super) lenders: [Option<Seat>; MAX_CITIES],
    pub(super) mortgaged: Cities,
    /// The cities offered to each seat in this turn, once any is.
    pub(super) offered: Option<[Cities; SEATS]>,
    pub collector: Option<Collector>,
    /// Rounds begun and turns taken.
    pub rounds: u32,
    pub turns: u32,
    /// Which of the player's turns in a row this is, from 1.
    pub nth: u32,
    pub(super) progress: Progress,
    pub(super) calls: CallStack,
    pub(super) fired: Fired,
    /// The copies of each card that have left its deck, as `Pile` counts them.
    pub(super) drawn: Vec<u16>,
    pub(super) asked: QuestionSet,
}

/// What a player has, apart from their pawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Racer {
    pub laps: i32,
    pub coins: Coins,
    /// Turns that counted since the last recharge.
    pub since_recharge: u32,
    pub frozen_turns: u32,
    pub cities: Cities,
    pub waiting: Option<Waiting>,
    pub prevented: bool,
    /// Bankrupt.
    pub is_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Waiting {
    pub wait: WaitId,
    /// Only another player can end it.
    pub is_for_relief: bool,
    /// Unless there is no limit to them.
    pub tries_left: Option<u32>,
}

/// The player who receives every fee.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Collector {
    pub seat: Seat,
    pub rolls_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Before the turn's throw or draw.
    Roll,
    /// A card has the player draw another.
    Draw(DeckId),
    Choose(ChoiceId),
    /// A question is to be drawn.
    Ask(AskId),
    Question {
        ask: AskId,
        question: QuestionId,
    },
    Buy(CityId),
    /// A lender must answer; `buying` is the question that the offer interrupted.
    Offer {
        city: CityId,
        lender: Seat,
        buying: Option<CityId>,
    },
    /// A card has the player pick.
    Answer(Ask),
    Over {
        winner: Option<Seat>,
        how: Ending,
        tie: Option<TieBreak>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finish,
    Laps,
    Coins,
    Rounds,
    Stopped,
    LastOneLeft,
    AllWaiting,
    NobodyLeft,
}

/// What parted the winner from a rival who was level with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    FurtherAlong,
    EarlierSeat,
}

impl Racer {
    pub fn awaits_relief(&self) -> bool {
        self.waiting.is_some_and(|waiting| waiting.is_for_relief)
    }
}

impl State {
    /// It keeps no record of drawn cards or asked questions, so none ever runs out.
    pub(super) fn new(design: &Design, seats: usize) -> Self {
        let extra = |seat| design.rules.handicap_at_table(seat);
        let racer =
            |seat| Racer { coins: Coins(design.rules.starting_coins.0 + extra(seat).coins.0), ..Racer::default() };
        Self {
            racers: std::array::from_fn(racer),
            pawns: Pawns::new(|seat| Cell(design.first_cell().0 + extra(seat).cells)),
            seats,
            turn: Seat(0),
            phase: Phase::Roll,
            owners: [None; MAX_CITIES],
            lenders: [None; MAX_CITIES],
            mortgaged: Cities::default(),
            offered: Default::default(),
            collector: None,
            rounds: 1,
            turns: 0,
            nth: 1,
            progress: Progress::default(),
            calls: CallStack::default(),
            fired: Fired::default(),
            drawn: Vec::new(),
            asked: Vec::new(),
        }
    }

    /// A copy with no record of drawn cards or asked questions, and which therefore allocates nothing.
    pub(super) fn sketch(&self) -> Self {
        Self { drawn: Vec::new(), asked: Vec::new(), fired: self.fired.clone(), ..*self }
    }

    pub fn status(&self) -> Status {
        match self.phase {
            Phase::Over { winner, .. } => Status::Over { winner },
            Phase::Offer { lender, .. } => Status::Turn(lender),
            _ => Status::Turn(self.turn),
        }
    }

    pub fn racer(&self, seat: Seat) -> &Racer {
        // The remainder changes nothing, and spares a check of the bounds.
        &self.racers[seat.index() % SEATS]
    }

    pub(super) fn racer_mut(&mut self, seat: Seat) -> &mut Racer {
        &mut self.racers[seat.index() % SEATS]
    }

    /// By seat.
    pub fn racers(&self) -> &[Racer] {
        &self.racers[..self.seats.min(SEATS)]
    }

    /// Where a player's pawn stands.
    pub fn cell(&self, seat: Seat) -> Cell {
        self.pawns.cell(seat)
    }

    /// Compares how far along players are: by laps, and then by cells.
    pub fn along(&self, seat: Seat) -> (i32, Cell) {
        (self.racer(seat).laps, self.cell(seat))
    }

    /// The cells that a player has come from cell 0, laps included.
    pub fn cells_covered(&self, seat: Seat, last: Cell) -> i64 {
        i64::from(self.racer(seat).laps) * i64::from(last.0) + i64::from(self.cell(seat).0)
    }

    /// Those who are not out, in turn order from the player on turn.
    pub fn in_play(&self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::once(self.turn).chain(self.turn.others(self.seats)).filter(|&seat| !self.racer(seat).is_out)
    }

    /// The same, without the player on turn.
    pub fn rivals(&self) -> impl Iterator<Item = Seat> + Clone {
        self.turn.others(self.seats).filter(|&seat| !self.racer(seat).is_out)
    }

    pub(super) fn was_offered(&self, city: CityId, to: Seat) -> bool {
        self.offered.is_some_and(|offered| offered[to.index()].contains(city))
    }

    pub(super) fn require_player(&self, seat: Seat) -> Result<(), Illegal> {
        require(seat.index() < self.seats, "Nobody sits in that seat.")?;
        require(!self.racer(seat).is_out, "That player is out.")
    }

    pub fn owner(&self, city: CityId) -> Option<Seat> {
        self.owners[city.index()]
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
        if let Some(former) = std::mem::replace(&mut self.owners[city.index()], owner) {
            self.racer_mut(former).cities.set(city, false);
        }
        if let Some(owner) = owner {
            self.racer_mut(owner).cities.set(city, true);
        }
        self.set_lender(city, None);
    }

    /// Coins and the price of each city owned, with each loan counted for its lender and against its owner.
    pub fn wealth(&self, design: &Design, seat: Seat) -> Coins {
        let racer = self.racer(seat);
        let loan = |city| if self.mortgaged.contains(city) { design.city(city).loan().0 } else { 0 };
        let owned: u64 = racer.cities.iter().map(|city| design.city(city).price.0 - loan(city)).sum();
        let lent: u64 = self.mortgaged.iter().filter(|&city| self.lender(city) == Some(seat)).map(loan).sum();
        Coins(racer.coins.0 + owned + lent)
    }

    /// The money that decides a game which ends this way, if any does.
    pub fn deciding_money(&self, design: &Design, how: Ending, seat: Seat) -> Option<Coins> {
        match (design.rules.winner, how) {
            (Winner::Richest, _) => Some(self.wealth(design, seat)),
            (Winner::First, Ending::Coins | Ending::Stopped) => Some(self.racer(seat).coins),
            (Winner::First, _) => None,
        }
    }

    /// Sorts the best first: by the money that decides, then the furthest along, then the lowest seat.
    pub(super) fn rank(&self, design: &Design, how: Ending, seat: Seat) -> impl Ord + use<> {
        let money = self.deciding_money(design, how, seat).unwrap_or_default();
        (self.racer(seat).is_out, Reverse(money), Reverse(self.along(seat)), seat)
    }

    /// What made the best player the winner, if it was not the measure that the game is won by.
    pub(super) fn tie_break(&self, design: &Design, how: Ending, winner: Seat) -> Option<TieBreak> {
        let second = self.in_play().filter(|&seat| seat != winner).min_by_key(|&seat| self.rank(design, how, seat))?;
        let money = |seat| self.deciding_money(design, how, seat);
        if money(second) != money(winner) {
            None
        } else if self.along(second) == self.along(winner) {
            Some(TieBreak::EarlierSeat)
        } else {
            (money(winner).is_some() && design.uses_money()).then_some(TieBreak::FurtherAlong)
        }
    }

    pub fn standings(&self, design: &Design, how: Ending) -> Vec<Seat> {
        let mut seats: Vec<_> = Seat::all(self.seats).collect();
        seats.sort_by_key(|&seat| self.rank(design, how, seat));
        seats
    }
}
