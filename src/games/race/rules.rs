//! A turn of the race.
//!
//! - A player rolls one die. Every `recharge_every`th turn of theirs pays coins; any other moves them, unless moving
//!   needs coins and they have none.
//! - Stopping on a cell fires its object, and each object fires at most once in a move.
//! - The turn passes once the roll and any choice are settled. Frozen and prevented turns pass by themselves.
//! - The first to the last cell wins.
//!
//! The cards are in `effects`, and buying and lending in `cities`.

use super::{
    Board, Cell, Choice, Coins, Die, Event, Idle, JumpKind, Motion, Phase, State, Testing, Throw, board::Holding,
};
use crate::engine::{Illegal, Seat, Sink, require};

/// One action being carried out.
pub(super) struct Turn<'a, S> {
    pub board: &'a Board,
    pub state: &'a mut State,
    pub sink: &'a mut S,
}

/// Why nothing but what a phase asks for may be done in it.
#[cold]
fn out_of_phase(phase: Phase) -> Illegal {
    Illegal::from(match phase {
        Phase::Roll => "It is time to roll.",
        Phase::Buy(_) => "First buy the city or pass.",
        Phase::Offer { .. } => "First the offer must be accepted or declined.",
        Phase::Answer(ask) => ask.question().reminder,
        Phase::Over { .. } => "The game is over.",
    })
}

impl<S: Sink<Event>> Turn<'_, S> {
    #[inline]
    pub fn choose(&mut self, seat: Seat, choice: Choice) -> Result<Option<Throw>, Illegal> {
        self.state.status().admit(seat)?;
        match (self.state.phase, choice) {
            (Phase::Roll, Choice::Roll) => return Ok(Some(Throw)),
            (Phase::Answer(asked), Choice::Answer(ask, pick)) if ask == asked => self.answer(ask, pick)?,
            (Phase::Buy(city), Choice::Buy) => self.buy(city)?,
            (Phase::Buy(city), Choice::Pass) => self.pass(city),
            (Phase::Roll | Phase::Buy(_), Choice::Offer(city, lender)) => self.offer(city, lender)?,
            (Phase::Roll | Phase::Buy(_), Choice::Redeem(city)) => self.redeem(city)?,
            (Phase::Roll | Phase::Buy(_), Choice::Sell(city)) => self.sell(city)?,
            (Phase::Offer { city, lender, buying }, Choice::Accept | Choice::Decline) => {
                self.reply(city, lender, choice == Choice::Accept)?;
                self.state.phase = buying.map_or(Phase::Roll, Phase::Buy);
            }
            (phase, _) => return Err(out_of_phase(phase)),
        }
        Ok(None)
    }

    #[inline]
    pub fn throw(&mut self, Die(die): Die) -> Result<(), Illegal> {
        if self.state.phase != Phase::Roll {
            return Err(out_of_phase(self.state.phase));
        }
        require(Die::FACES.contains(&die), "A die shows 1 to 6.")?;
        self.roll(die);
        Ok(())
    }

    pub fn stop_early(&mut self) {
        if !self.state.status().is_over() {
            self.win(self.state.ranked(true)[0], true);
        }
    }

    pub fn test(&mut self, testing: Testing) -> Result<(), Illegal> {
        match (self.state.phase, testing) {
            (over @ Phase::Over { .. }, _) => Err(out_of_phase(over)),
            (_, Testing::Put(seat, cell)) => self.put(seat, cell),
            (_, Testing::Wallet(seat, amount)) => self.set_wallet(seat, amount),
        }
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
        let due = self.board.design.rules.is_recharge_due(*counted);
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
        self.state.phase = Phase::Over { winner: seat, stopped_early };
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
