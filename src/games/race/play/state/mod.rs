//! A race in progress. Once its lists have their room, a turn allocates nothing.

pub mod city_set;
mod counts;
mod pawns;
pub mod progress;
mod spare;

use super::errand::{Errand, Move};
use crate::{
    engine::{Illegal, Seat, Seats, Status, require},
    games::race::{
        Cell, CityId, Coins, Condition, Counted, DeckId, Design, MAX_CITIES, MAX_PLAYERS, Purpose, QuestionId, TokenId,
        cards::{
            pile::Undrawn,
            program::{AskId, ChoiceId, WaitId},
            question_piles::Unasked,
        },
    },
    language::message,
};
use city_set::Cities;
use counts::TokenCounts;
use pawns::Pawns;
use progress::{CallStack, Deeds, Fired, TurnProgress};

const SEATS: usize = MAX_PLAYERS as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub racers: [Racer; SEATS],
    pub pawns: Pawns,
    pub tokens: TokenCounts,
    pub seats: usize,
    /// Those who are neither out nor done.
    pub playing: Seats,
    /// It holds all who are to sit a turn out, or not playing, and perhaps others.
    pub may_sit_out: Seats,
    pub turn: Seat,
    pub phase: Phase,
    /// By city. Only `set_owner` may change these, or a racer's cities.
    pub owners: [Option<Seat>; MAX_CITIES],
    pub lenders: [Option<Seat>; MAX_CITIES],
    pub mortgaged: Cities,
    /// The cities offered to each seat in this turn, once any is.
    pub offered: Option<[Cities; SEATS]>,
    pub collector: Option<Collector>,
    /// Rounds begun and turns taken.
    pub rounds: u32,
    pub turns: u32,
    /// By a ruling, whatever the design says.
    pub is_last_round: bool,
    /// Which of the player's turns in a row this is, from 1.
    pub nth: u32,
    pub progress: TurnProgress,
    pub deeds: Deeds,
    pub calls: CallStack,
    pub fired: Fired,
    /// Those that the turn last paused for.
    pub moves: Vec<Move>,
    pub undrawn: Undrawn,
    pub unasked: Unasked,
}

/// What a player has, apart from their pawns and tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub struct Racer {
    pub laps: i32,
    pub coins: Coins,
    /// Turns that counted since the last recharge.
    pub since_recharge: u32,
    pub frozen_turns: u32,
    pub cities: Cities,
    pub waiting: Option<Waiting>,
    pub prevented: bool,
    pub is_out: bool,
    /// From 1, in the order in which players reached the goal.
    pub place: Option<u8>,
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
#[repr(u8)]
pub enum Phase {
    /// Before the turn's throw or draw.
    Roll,
    /// A card has the player draw another.
    Draw(DeckId),
    Choose(ChoiceId),
    /// There are several ways to carry it out.
    Move(Errand),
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
    Pick(Purpose),
    Over {
        winners: Seats,
        how: Ending,
        tie: Option<TieBreak>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finish,
    Laps,
    Coins,
    /// The condition for winning holds.
    Won,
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
    /// With nobody seated, and no head starts in cells.
    pub fn new(design: &Design, distance: impl Fn(Seat, Cell) -> u32) -> Self {
        let extra = |seat| design.rules.handicap_at_table(seat);
        let seats = design.most_players();
        let base = |seat: Seat| {
            (design.base_of(seat), if seat.index() < seats { distance(seat, design.base_of(seat)) } else { 0 })
        };
        let racer =
            |seat| Racer { coins: Coins(design.rules.starting_coins.0 + extra(seat).coins.0), ..Racer::default() };
        Self {
            racers: std::array::from_fn(racer),
            pawns: Pawns::new(design.rules.pawns, base),
            tokens: TokenCounts::at_start(design),
            seats: 0,
            playing: Seats::NONE,
            may_sit_out: Seats::ALL,
            moves: Vec::new(),
            turn: Seat(0),
            phase: Phase::Roll,
            owners: [None; MAX_CITIES],
            lenders: [None; MAX_CITIES],
            mortgaged: Cities::default(),
            offered: Default::default(),
            collector: None,
            rounds: 1,
            turns: 0,
            is_last_round: false,
            nth: 1,
            progress: TurnProgress::default(),
            deeds: Deeds::default(),
            calls: CallStack::default(),
            fired: Fired::default(),
            undrawn: Vec::new(),
            unasked: Vec::new(),
        }
    }

    /// A copy with no record of drawn cards or asked questions.
    pub fn sketch(&self) -> Self {
        Self {
            undrawn: Vec::new(),
            unasked: Vec::new(),
            fired: self.fired.clone(),
            moves: self.moves().to_vec(),
            ..*self
        }
    }

    #[inline]
    pub fn status(&self) -> Status {
        match self.phase {
            Phase::Over { winners, .. } => Status::Over { winners },
            Phase::Offer { lender, .. } => Status::Turn(lender),
            _ => Status::Turn(self.turn),
        }
    }

    #[inline]
    pub fn racer(&self, seat: Seat) -> &Racer {
        // The remainder changes nothing, and spares a check of the bounds.
        &self.racers[seat.index() % SEATS]
    }

    #[inline]
    pub fn racer_mut(&mut self, seat: Seat) -> &mut Racer {
        &mut self.racers[seat.index() % SEATS]
    }

    /// For a change that may have a player sit turns out.
    #[inline]
    pub fn hold_up(&mut self, seat: Seat) -> &mut Racer {
        self.may_sit_out = self.may_sit_out.with(seat);
        self.racer_mut(seat)
    }

    /// By seat.
    pub fn racers(&self) -> &[Racer] {
        &self.racers[..self.seats.min(SEATS)]
    }

    /// Where a player is: on the cell of the pawn that has moved in this turn, or else of their leading pawn.
    #[inline]
    pub fn cell(&self, seat: Seat) -> Cell {
        if seat == self.turn && self.progress.has_pawn { self.progress.pawn } else { self.pawns.leading(seat) }
    }

    /// The moves that the player on turn is choosing between.
    pub fn moves(&self) -> &[Move] {
        if matches!(self.phase, Phase::Move(_)) { &self.moves } else { &[] }
    }

    /// Those who are neither out nor done, in turn order from the player on turn.
    pub fn in_play(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.playing.starting_with(self.turn)
    }

    /// The same, without the player on turn.
    pub fn rivals(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.rival_seats().starting_with(self.turn)
    }

    #[inline]
    pub fn rival_seats(&self) -> Seats {
        self.playing.without(self.turn)
    }

    /// Those who are not out, from the lowest.
    pub fn left(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats).filter(|&seat| !self.racer(seat).is_out)
    }

    /// Whether a condition holds for a player.
    #[inline]
    pub fn meets(&self, seat: Seat, condition: &Condition<TokenId>) -> bool {
        condition.is_empty() || self.passes_tests(seat, condition)
    }

    #[inline(never)]
    fn passes_tests(&self, seat: Seat, condition: &Condition<TokenId>) -> bool {
        condition.0.iter().all(|test| test.admits(self.count(seat, &test.counted)))
    }

    pub fn count(&self, seat: Seat, counted: &Counted<TokenId>) -> i64 {
        match *counted {
            Counted::Token(token) => self.tokens.count(seat, token).into(),
            Counted::Coins => self.racer(seat).coins.0 as i64,
            Counted::Laps => self.racer(seat).laps.into(),
            Counted::Throw => self.progress.dice.total().into(),
        }
    }

    pub fn was_offered(&self, city: CityId, to: Seat) -> bool {
        self.offered.is_some_and(|offered| offered[to.index()].contains(city))
    }

    #[inline]
    pub(in crate::games::race::play) fn require_player(&self, seat: Seat) -> Result<(), Illegal> {
        require(seat.index() < self.seats, message!("refused-empty-seat"))?;
        require(!self.racer(seat).is_out, message!("refused-out"))?;
        require(self.playing.has(seat), message!("refused-finished"))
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

    /// The cities whose fees a player is owed.
    #[inline]
    pub fn held_by(&self, seat: Seat) -> Cities {
        let mut held = self.racer(seat).cities;
        self.mortgaged.iter().for_each(|city| held.set(city, self.lender(city) == Some(seat)));
        held
    }

    pub(in crate::games::race::play) fn set_lender(&mut self, city: CityId, lender: Option<Seat>) {
        self.lenders[city.index()] = lender;
        self.mortgaged.set(city, lender.is_some());
    }

    /// A change of owner ends any mortgage.
    pub(in crate::games::race::play) fn set_owner(&mut self, city: CityId, owner: Option<Seat>) {
        if let Some(former) = std::mem::replace(&mut self.owners[city.index()], owner) {
            self.racer_mut(former).cities.set(city, false);
        }
        if let Some(owner) = owner {
            self.racer_mut(owner).cities.set(city, true);
        }
        self.set_lender(city, None);
    }

    /// Coins and the price of each city owned, with each loan counted for its lender and against its owner.
    #[inline]
    pub fn wealth(&self, design: &Design, seat: Seat) -> Coins {
        let racer = self.racer(seat);
        let mut wealth = racer.coins.0 + racer.cities.iter().map(|city| design.city(city).price.0).sum::<u64>();
        for city in self.mortgaged.iter() {
            let loan = design.city(city).loan().0;
            wealth = wealth + u64::from(self.lender(city) == Some(seat)) * loan
                - u64::from(racer.cities.contains(city)) * loan;
        }
        Coins(wealth)
    }
}
