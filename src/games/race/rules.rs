//! A turn of the race.
//!
//! - A player rolls one die. Every `recharge_every`th turn of theirs pays coins; any other moves them, unless moving
//!   needs coins and they have none.
//! - Stopping on a cell fires its object, and each object fires at most once in a move.
//! - The turn passes once the roll and any choice are settled. Frozen and prevented turns pass by themselves.
//! - The first to the last cell wins.
//!
//! The cards are in `effects`, and buying and lending in `cities`.

use super::{Action, Board, Cell, Coins, Event, Idle, JumpKind, Motion, Phase, State, board::Holding};
use crate::engine::{Ignore, Illegal, Seat, Sink, require};

/// One action being carried out.
pub(super) struct Turn<'a, S> {
    pub board: &'a Board,
    pub state: &'a mut State,
    pub sink: &'a mut S,
}

impl Board {
    /// Why an action is not allowed now, if it is not.
    pub fn refusal(&self, state: &State, action: Action) -> Option<Illegal> {
        let action = if action == Action::Roll(None) { Action::Roll(Some(1)) } else { action };
        Turn { board: self, state: &mut state.clone(), sink: &mut Ignore }.apply(action).err()
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    #[inline]
    pub fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        match (self.state.phase, action) {
            (Phase::Roll, Action::Roll(Some(die @ 1..=6))) => self.roll(die),
            (Phase::Over { .. }, Action::Stop) => {}
            (Phase::Over { .. }, _) => return Err("The game is over.".into()),
            (Phase::Roll, Action::Roll(_)) => return Err("A die shows 1 to 6.".into()),
            (_, Action::Stop) => self.win(self.state.richest(), true),
            (_, Action::Put(seat, cell)) => self.put(seat, cell)?,
            (_, Action::Wallet(seat, amount)) => self.set_wallet(seat, amount)?,
            (Phase::Prevent, Action::Prevent(victim)) => self.prevent(victim)?,
            (Phase::Take, Action::Take(city)) => self.take_city(city)?,
            (Phase::Buy(city), Action::Buy) => self.buy(city)?,
            (Phase::Buy(city), Action::Pass) => self.pass(city),
            (Phase::Roll | Phase::Buy(_), Action::Offer(city, lender)) => self.offer(city, lender)?,
            (Phase::Roll | Phase::Buy(_), Action::Redeem(city)) => self.redeem(city)?,
            (Phase::Roll | Phase::Buy(_), Action::Sell(city)) => self.sell(city)?,
            (Phase::Offer { city, lender, buying }, Action::Accept | Action::Decline) => {
                self.answer(city, lender, action == Action::Accept)?;
                self.state.phase = buying.map_or(Phase::Roll, Phase::Buy);
            }
            (Phase::Roll, _) => return Err("It is time to roll.".into()),
            (Phase::Buy(_), _) => return Err("First buy the city or pass.".into()),
            (Phase::Offer { .. }, _) => return Err("First the offer must be accepted or declined.".into()),
            (Phase::Prevent, _) => return Err("First pick a player to prevent.".into()),
            (Phase::Take, _) => return Err("First pick a city to take.".into()),
        }
        Ok(())
    }

    #[inline]
    fn roll(&mut self, die: u8) {
        let (seat, design) = (self.state.turn, &self.board.design);
        self.sink.emit(Event::Rolled { seat, die });
        let recharges = self.count_roll();
        let racer = self.state.racer_mut(seat);
        if recharges {
            let amount = Coins(design.rules.recharge_factor.0 * u64::from(die));
            racer.coins += amount;
            self.sink.emit(Event::Recharged { seat, amount });
        } else if design.rules.needs_coins && racer.coins == Coins::NONE {
            self.sink.emit(Event::Idled { seat, why: Idle::EmptyWallet });
        } else if let Some(to) = design.landing(racer.cell, die) {
            self.move_to(seat, to, Motion::Walk { steps: die });
            self.arrive(seat, Some(die));
        } else {
            self.sink.emit(Event::Idled { seat, why: Idle::Overshoot });
        }
        if self.state.phase == Phase::Roll {
            self.end_turn();
        }
    }

    /// Counts a roll, or a prevented turn, and tells whether it is a recharge.
    #[inline]
    fn count_roll(&mut self) -> bool {
        let seat = self.state.turn;
        self.state.turns += 1;
        if let Some(collector) = self.state.collector.as_mut().filter(|collector| collector.seat == seat) {
            collector.rolls_left -= 1;
        }
        let counted = &mut self.state.racer_mut(seat).since_recharge;
        let due = *counted + 1 == self.board.design.rules.recharge_every;
        *counted = if due { 0 } else { *counted + 1 };
        due
    }

    #[inline]
    pub fn move_to(&mut self, seat: Seat, to: Cell, how: Motion) {
        let from = std::mem::replace(&mut self.state.racer_mut(seat).cell, to);
        self.sink.emit(Event::Moved { seat, from, to, how });
        if self.board.square(to).has_caption {
            self.sink.emit(Event::Read { seat, cell: to });
        }
    }

    /// Fires what a pawn has stopped on, and what that leads to. One that was pushed has no die and takes no card.
    #[inline]
    pub fn arrive(&mut self, seat: Seat, die: Option<u8>) {
        let mut cell = self.state.racer(seat).cell;
        let mut hops_left = self.board.square(cell).hops;
        while let Some(holding) = self.board.square(cell).holds {
            let onward = self.board.square(cell).leads_to;
            if onward.is_some() && hops_left == 0 {
                return;
            }
            let how = match (holding, die) {
                (Holding::Jump(JumpKind::Ladder), _) => Motion::Climb,
                (Holding::Jump(JumpKind::Snake), _) => Motion::Slide,
                (Holding::Coins(amount), _) => {
                    self.state.racer_mut(seat).coins += amount;
                    return self.sink.emit(Event::Found { seat, cell, amount });
                }
                (Holding::Card(card), Some(die)) => {
                    self.play_card(cell, card, die);
                    Motion::Skip
                }
                (Holding::Card(_), None) => return,
            };
            let Some(to) = onward else { return };
            self.move_to(seat, to, how);
            (cell, hops_left) = (to, hops_left - 1);
        }
        if cell == self.board.design.last_cell() {
            self.win(seat, false);
        }
    }

    fn win(&mut self, seat: Seat, stopped_early: bool) {
        self.state.phase = Phase::Over { winner: seat };
        self.sink.emit(Event::Won { seat, stopped_early });
    }

    /// Passes to the next player who has a roll to make.
    #[inline]
    pub fn end_turn(&mut self) {
        self.state.phase = Phase::Roll;
        self.state.offered = Default::default();
        loop {
            self.state.collector.take_if(|collector| collector.rolls_left == 0);
            let seat = self.state.turn.next(self.state.seats);
            self.state.turn = seat;
            self.state.rounds += u32::from(seat == Seat(0));
            let racer = self.state.racer_mut(seat);
            let why = if racer.frozen_turns > 0 {
                racer.frozen_turns -= 1;
                self.state.turns += 1;
                Idle::Frozen
            } else if std::mem::take(&mut racer.prevented) {
                self.count_roll();
                Idle::Prevented
            } else {
                return;
            };
            self.sink.emit(Event::Idled { seat, why });
        }
    }

    pub fn require_seat(&self, seat: Seat) -> Result<(), Illegal> {
        require(seat.index() < self.state.seats, "Nobody sits in that seat.")
    }

    fn put(&mut self, seat: Seat, cell: Cell) -> Result<(), Illegal> {
        self.require_seat(seat)?;
        let design = &self.board.design;
        require((design.first_cell()..design.last_cell()).contains(&cell), "Pick a cell before the finish.")?;
        self.move_to(seat, cell, Motion::Put);
        Ok(())
    }

    fn set_wallet(&mut self, seat: Seat, amount: Coins) -> Result<(), Illegal> {
        self.require_seat(seat)?;
        self.state.racer_mut(seat).coins = amount;
        self.sink.emit(Event::WalletSet { seat, amount });
        Ok(())
    }
}
