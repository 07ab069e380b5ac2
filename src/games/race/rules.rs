//! A turn of the race.
//!
//! - A player throws the dice, or draws from the turn's deck and plays the card. Every `recharge_every`th throw of
//!   theirs pays coins. Any other moves them, unless moving needs coins and they have none, they are waiting, or a
//!   special throw takes the move's place.
//! - Effects run in order, and pause for a draw or a choice. Only when all are done does the player stop on a cell.
//! - The turn passes once everything is settled. Turns that are missed or prevented pass by themselves.
//!
//! Moving and stopping are in `movement`, the original cards in `effects`, the designer's own in `own_effects`,
//! questions in `asking`, buying and lending in `cities`, paying in `debts`, and the ways to end in `endings`.

use super::{
    Cell, Chance, Choice, Coins, DeckId, Dice, Ending, Event, Idle, Motion, Outcome, OwnCardId, Phase, Testing,
    limits::MAX_TURNS_IN_A_ROW, own::Until, program::Wait, progress::Progress, turn::Turn,
};
use crate::engine::{Illegal, Seat, Sink, require, words};

impl<S: Sink<Event>> Turn<'_, S> {
    /// Why nothing but what the phase asks for may be done in it.
    #[cold]
    fn out_of_phase(&self) -> Illegal {
        Illegal::from(match self.state.phase {
            Phase::Roll if self.board.turn_deck.is_none() => "It is time to roll.",
            Phase::Roll | Phase::Draw(_) => "It is time to draw a card.",
            Phase::Choose(_) => "First choose one of the card's options.",
            Phase::Ask(_) => "It is time for a question.",
            Phase::Question { .. } => "First answer the question.",
            Phase::Buy(_) => "First buy the city or pass.",
            Phase::Offer { .. } => "First the offer must be accepted or declined.",
            Phase::Answer(ask) => ask.wording().reminder,
            Phase::Over { .. } => "The game is over.",
        })
    }

    #[inline]
    pub fn choose(&mut self, seat: Seat, choice: Choice) -> Result<Option<Chance>, Illegal> {
        self.state.status().admit(seat)?;
        match (choice, self.board.chance_due(self.state)) {
            (Choice::Roll, due @ Some(Chance::Throw))
            | (Choice::Draw, due @ Some(Chance::Draw(_)))
            | (Choice::Question, due @ Some(Chance::Question(_))) => Ok(due),
            _ => self.decide(choice).map(|()| None),
        }
    }

    fn decide(&mut self, choice: Choice) -> Result<(), Illegal> {
        match (self.state.phase, choice) {
            (Phase::Choose(options), Choice::Choose(option)) => self.take_option(options, option)?,
            (Phase::Answer(asked), Choice::Answer(ask, pick)) if ask == asked => self.answer(ask, pick)?,
            (Phase::Question { ask, question }, Choice::Reply(answer)) => {
                return self.choose_answer(ask, question, answer);
            }
            (Phase::Question { ask, question }, Choice::Judge(is_right)) => return self.judge(ask, question, is_right),
            (Phase::Buy(city), Choice::Buy) => self.buy(city)?,
            (Phase::Buy(city), Choice::Pass) => self.sink.emit(Event::Passed { seat: self.state.turn, city }),
            (Phase::Roll | Phase::Buy(_), Choice::Offer(city, lender)) => return self.offer(city, lender),
            (Phase::Roll | Phase::Buy(_), Choice::Redeem(city)) => return self.redeem(city),
            (Phase::Roll | Phase::Buy(_), Choice::Sell(city)) => return self.sell(city),
            (Phase::Offer { city, lender, buying }, Choice::Accept | Choice::Decline) => {
                self.reply(city, lender, choice == Choice::Accept)?;
                self.state.phase = buying.map_or(Phase::Roll, Phase::Buy);
                return Ok(());
            }
            _ => return Err(self.out_of_phase()),
        }
        self.resume();
        Ok(())
    }

    #[inline]
    pub fn chance(&mut self, outcome: Outcome) -> Result<(), Illegal> {
        match (outcome, self.board.chance_due(self.state)) {
            (Outcome::Dice(dice), Some(Chance::Throw)) => self.throw(dice),
            (Outcome::Card(card), Some(Chance::Draw(deck))) => self.draw(deck, card),
            (Outcome::Question(question), Some(Chance::Question(ask))) => self.put_question(ask, question),
            _ => Err(self.out_of_phase()),
        }
    }

    pub fn test(&mut self, testing: Testing) -> Result<(), Illegal> {
        match (self.state.phase, testing) {
            (Phase::Over { .. }, _) => Err(self.out_of_phase()),
            (_, Testing::Put(seat, cell)) => self.put(seat, cell),
            (_, Testing::Wallet(seat, amount)) => self.set_wallet(seat, amount),
        }
    }

    #[inline]
    fn throw(&mut self, dice: Dice) -> Result<(), Illegal> {
        let (seat, board, rules) = (self.state.turn, self.board, &self.board.design.rules);
        if dice.faces().len() != rules.dice as usize || !dice.faces().iter().all(|&face| board.has_face[face as usize])
        {
            return Err(self.not_a_throw());
        }
        self.sink.emit(Event::Rolled { seat, dice });
        let recharges = self.begin(dice);
        let racer = self.state.racer_mut(seat);
        if recharges {
            let amount = racer.coins.put(rules.recharge_factor.times(dice.total().into()));
            self.sink.emit(Event::Recharged { seat, amount });
        } else if rules.needs_coins && racer.coins == Coins::NONE {
            self.sink.emit(Event::Idled { seat, why: Idle::EmptyWallet });
        } else if racer.waiting.is_none() || self.try_to_leave(None) {
            self.move_by_throw(dice);
        }
        self.run();
        Ok(())
    }

    #[cold]
    fn not_a_throw(&self) -> Illegal {
        let rules = &self.board.design.rules;
        let faces = if rules.has_usual_faces() { "1 to 6".into() } else { rules.faces_in_words() };
        match rules.dice {
            1 => format!("A die shows {faces}.").into(),
            dice => format!("A throw has {}, and a die shows {faces}.", words::count(dice, "number")).into(),
        }
    }

    #[inline]
    fn move_by_throw(&mut self, dice: Dice) {
        let seat = self.state.turn;
        match self.board.program.special_throw(dice, self.state.racer(seat).cell, self.state.nth) {
            Some((index, entry)) => {
                self.sink.emit(Event::Special { seat, index: index as u8 });
                self.state.calls.call(entry);
            }
            None => self.walk(seat, dice.total().into()),
        }
    }

    fn draw(&mut self, deck: DeckId, card: OwnCardId) -> Result<(), Illegal> {
        let (seat, program) = (self.state.turn, &self.board.program);
        let is_there = program.pile(deck).left(&self.state.drawn).any(|(held, _)| held == card);
        require(is_there, "That card is not among those left in the deck.")?;
        program.pile(deck).take(card, &mut self.state.drawn);
        let opens_turn = self.is_running();
        self.sink.emit(Event::Turned { seat, deck, card });
        if opens_turn {
            self.begin(Dice::default());
        }
        if !opens_turn || self.try_to_leave(Some(card)) {
            self.state.calls.call(program.entry(card));
        }
        self.resume();
        Ok(())
    }

    /// Tells whether the turn is a recharge.
    #[inline]
    fn begin(&mut self, dice: Dice) -> bool {
        let racer = self.state.racer(self.state.turn);
        self.state.progress = Progress { began: (racer.cell, racer.laps), dice, ..Progress::default() };
        self.state.fired.clear();
        self.count_roll()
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

    /// Tells whether the turn's throw or draw is played, which for a waiting player it must fit.
    fn try_to_leave(&mut self, drawn: Option<OwnCardId>) -> bool {
        let (seat, dice) = (self.state.turn, self.state.progress.dice);
        let Some(waiting) = &mut self.state.racer_mut(seat).waiting else { return true };
        let fits = self.board.program.wait(waiting.wait).is_met_by(dice, drawn);
        if !fits {
            waiting.tries_left = waiting.tries_left.map(|tries| tries - 1);
            self.sink.emit(Event::Idled { seat, why: Idle::Waiting });
        }
        if fits || waiting.tries_left == Some(0) {
            self.free(seat);
        }
        fits
    }

    pub fn free(&mut self, seat: Seat) {
        self.state.racer_mut(seat).waiting = None;
        self.sink.emit(Event::Freed { seat });
    }

    /// Whether the turn has neither paused nor ended the game.
    #[inline]
    pub fn is_running(&self) -> bool {
        matches!(self.state.phase, Phase::Roll)
    }

    pub fn pause(&mut self, phase: Phase) {
        self.state.phase = phase;
        self.state.progress.pauses = self.state.progress.pauses.saturating_add(1);
    }

    /// Goes on after a pause.
    pub fn resume(&mut self) {
        if !self.state.status().is_over() {
            self.state.phase = Phase::Roll;
        }
        self.run();
    }

    /// Plays on until the turn pauses or is over.
    #[inline]
    fn run(&mut self) {
        while self.is_running() {
            if let Some(at) = self.state.calls.step() {
                self.carry_out_op(self.board.program.op(at));
            } else if std::mem::take(&mut self.state.progress.stop_is_due) {
                self.stop();
            } else {
                return self.end_turn();
            }
        }
        if self.state.status().is_over() {
            self.report_turn_ended();
        }
    }

    #[inline]
    fn report_turn_ended(&mut self) {
        let seat = self.state.turn;
        self.sink.emit(Event::TurnEnded { seat, cell: self.state.racer(seat).cell });
    }

    #[inline]
    fn end_turn(&mut self) {
        self.report_turn_ended();
        self.state.offered = Default::default();
        self.state.collector.take_if(|collector| collector.rolls_left == 0);
        if self.has_enough_coins() {
            self.end(Ending::Coins);
        } else if self.state.progress.plays_again && self.may_play_again() {
            self.state.nth += 1;
            self.sink.emit(Event::Again { seat: self.state.turn });
        } else if self.board.has_meetings && self.state.in_play().all(|seat| self.awaits_relief(seat)) {
            self.end(Ending::AllWaiting);
        } else {
            self.pass_turn();
        }
    }

    fn may_play_again(&self) -> bool {
        let racer = self.state.racer(self.state.turn);
        racer.frozen_turns == 0 && racer.waiting.is_none() && !racer.is_out && self.state.nth < MAX_TURNS_IN_A_ROW
    }

    #[inline]
    pub fn awaits_relief(&self, seat: Seat) -> bool {
        let is_relief = |wait: &Wait| matches!(wait.until, Until::Relieved);
        self.state.racer(seat).waiting.is_some_and(|waiting| is_relief(self.board.program.wait(waiting.wait)))
    }

    /// To the next player who has a roll to make.
    #[inline]
    fn pass_turn(&mut self) {
        self.state.nth = 1;
        loop {
            let seat = self.state.turn.next(self.state.seats);
            let begins_round = seat == Seat(0);
            if self.board.design.rules.ends.rounds == Some(self.state.rounds) && begins_round {
                return self.end(Ending::Rounds);
            }
            self.state.turn = seat;
            self.state.rounds += u32::from(begins_round);
            let awaits_relief = self.awaits_relief(seat);
            let racer = self.state.racer_mut(seat);
            let why = if racer.is_out {
                continue;
            } else if awaits_relief {
                self.state.turns += 1;
                Idle::Unrelieved
            } else if racer.frozen_turns > 0 {
                racer.frozen_turns -= 1;
                self.state.turns += 1;
                Idle::Frozen
            } else if std::mem::take(&mut racer.prevented) {
                self.count_roll();
                self.state.collector.take_if(|collector| collector.rolls_left == 0);
                Idle::Prevented
            } else {
                return;
            };
            self.sink.emit(Event::Idled { seat, why });
            self.report_turn_ended();
        }
    }

    fn put(&mut self, seat: Seat, cell: Cell) -> Result<(), Illegal> {
        self.state.require_player(seat)?;
        let track = self.board.track;
        let is_open = (track.first..=track.last).contains(&cell) && Some(cell) != track.finish();
        require(is_open, "Pick a cell of the track, before any finish.")?;
        self.move_to(seat, cell, Motion::Put);
        Ok(())
    }

    fn set_wallet(&mut self, seat: Seat, amount: Coins) -> Result<(), Illegal> {
        self.state.require_player(seat)?;
        self.state.racer_mut(seat).coins = amount;
        self.sink.emit(Event::WalletSet { seat, amount });
        if matches!(self.state.phase, Phase::Choose(options) if self.board.affordable(self.state, options).count() == 0)
        {
            self.resume();
        }
        Ok(())
    }
}
