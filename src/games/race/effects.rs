//! What each card does to the game. `Card::about` says the same in words.

use super::{
    Ask, Board, Card, Cell, CityId, Coins, Event, Motion, Parity, Phase, Pick, State, rules::Turn, state::Collector,
};
use crate::engine::{Illegal, Seat, Sink, require};
use std::cmp::Reverse;

impl Board {
    /// What the player on turn may answer: other players in turn order, or cities in the design's.
    pub fn picks<'a>(&'a self, state: &'a State, ask: Ask) -> impl Iterator<Item = Pick> + 'a {
        let candidates =
            state.turn.others(state.seats).map(Pick::Player).chain(self.cities_on_board.iter().map(Pick::City));
        candidates.filter(move |&pick| self.permits_pick(state, ask, pick).is_ok())
    }

    #[inline]
    fn permits_pick(&self, state: &State, ask: Ask, pick: Pick) -> Result<(), Illegal> {
        match (ask, pick) {
            (Ask::Prevent, Pick::Player(victim)) => {
                require(victim.index() < state.seats, "Nobody sits in that seat.")?;
                require(victim != state.turn, "Pick another player, not yourself.")
            }
            (Ask::Take, Pick::City(city)) => require(
                self.cities_on_board.without(state.racer(state.turn).cities).contains(city),
                "Pick a city on the board that is not yours.",
            ),
            _ => Err(ask.question().reminder.into()),
        }
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    /// Plays a card for the player on turn. Where a "next" card leads is part of the board, so `arrive` makes that move.
    pub fn play_card(&mut self, cell: Cell, card: Card<CityId>, die: u8) {
        self.sink.emit(Event::Drew { seat: self.state.turn, cell, card });
        if !self.carry_out(cell, card, die) {
            self.sink.emit(Event::Fizzled);
        }
    }

    /// Tells whether anything came of it.
    pub fn carry_out(&mut self, cell: Cell, card: Card<CityId>, die: u8) -> bool {
        let seat = self.state.turn;
        match card {
            Card::LoseCoins(amount) => self.lose(seat, amount),
            Card::Next(_) => self.board.square(cell).leads_to.is_some(),
            Card::Backward => self.affect_others(|turn, other| turn.push_back(other, die)),
            Card::Prevent => self.ask(Ask::Prevent),
            Card::Fire => self.affect_others(|turn, other| turn.burn(other, cell)),
            Card::Freeze { cells, turns } => self.affect_others(|turn, other| turn.freeze(other, cells, turns)),
            Card::City(city) => {
                self.visit(city);
                true
            }
            Card::TakeCity => self.ask(Ask::Take),
            Card::LoseCity => self.lose_dearest(),
            Card::ReturnMortgaged => self.return_cheapest(),
            Card::BenefitAll { turns } => {
                self.state.collector = Some(Collector { seat, rolls_left: turns });
                true
            }
        }
    }

    fn ask(&mut self, ask: Ask) -> bool {
        let has_answer = self.board.picks(self.state, ask).next().is_some();
        if has_answer {
            self.state.phase = Phase::Answer(ask);
        }
        has_answer
    }

    pub fn answer(&mut self, ask: Ask, pick: Pick) -> Result<(), Illegal> {
        let seat = self.state.turn;
        self.board.permits_pick(self.state, ask, pick)?;
        match (ask, pick) {
            (Ask::Prevent, Pick::Player(victim)) => {
                self.state.racer_mut(victim).prevented = true;
                self.sink.emit(Event::Prevented { seat, victim });
            }
            (Ask::Take, Pick::City(city)) => {
                self.state.set_owner(city, Some(seat));
                self.sink.emit(Event::Took { seat, city });
            }
            _ => unreachable!("`permits_pick` has refused it"),
        }
        self.end_turn();
        Ok(())
    }

    /// Goes round the table until someone wins, and tells whether anyone was affected.
    fn affect_others(&mut self, mut affect: impl FnMut(&mut Self, Seat) -> bool) -> bool {
        let mut any = false;
        for other in self.state.turn.others(self.state.seats) {
            any |= self.state.phase == Phase::Roll && affect(self, other);
        }
        any
    }

    fn lose(&mut self, seat: Seat, wanted: Coins) -> bool {
        let amount = self.state.racer_mut(seat).coins.take(wanted);
        if amount > Coins::NONE {
            self.sink.emit(Event::Lost { seat, amount });
        }
        amount > Coins::NONE
    }

    fn push_back(&mut self, seat: Seat, die: u8) -> bool {
        let from = self.state.racer(seat).cell;
        let to = Cell(from.0.saturating_sub(die.into())).max(self.board.design.first_cell());
        if to != from {
            self.move_to(seat, to, Motion::Pushed);
            self.arrive(seat, None);
        }
        to != from
    }

    fn burn(&mut self, seat: Seat, fire: Cell) -> bool {
        let design = &self.board.design;
        let places = design.pos(self.state.racer(seat).cell).zip(design.pos(fire));
        let in_line = places.is_some_and(|(pawn, fire)| pawn.row == fire.row || pawn.column == fire.column);
        if in_line {
            self.move_to(seat, design.first_cell(), Motion::Burnt);
            self.lose(seat, self.state.racer(seat).coins.percent(50));
        }
        in_line
    }

    fn freeze(&mut self, victim: Seat, cells: Parity, turns: u32) -> bool {
        let racer = self.state.racer_mut(victim);
        let caught = cells.holds(racer.cell);
        if caught {
            racer.frozen_turns = racer.frozen_turns.max(turns);
            self.sink.emit(Event::Froze { victim, turns: racer.frozen_turns });
        }
        caught
    }

    fn lose_dearest(&mut self) -> bool {
        let seat = self.state.turn;
        let owned = self.state.racer(seat).cities.iter();
        let Some(city) = owned.min_by_key(|&city| Reverse(self.board.design.city(city).price)) else { return false };
        let to = self.state.lender(city);
        self.state.set_owner(city, to);
        self.sink.emit(Event::Forfeited { seat, city, to });
        true
    }

    fn return_cheapest(&mut self) -> bool {
        let seat = self.state.turn;
        let mortgaged = self.state.racer(seat).cities.and(self.state.mortgaged).iter();
        let Some(city) = mortgaged.min_by_key(|&city| self.board.design.city(city).price) else { return false };
        self.state.set_lender(city, None);
        self.sink.emit(Event::Forgiven { seat, city });
        true
    }
}
