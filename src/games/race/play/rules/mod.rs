//! A turn of the race.
//!
//! - A player throws the dice, or draws from the turn's deck and plays the card. Every `recharge_every`th throw of
//!   theirs pays coins. Any other moves them, unless moving needs coins and they have none, they are waiting, or a
//!   special throw takes the move's place.
//! - Effects run in order, and pause for a draw or a choice. Only when all are done does the player stop on a cell.
//! - The turn passes once everything is settled.
//!
//! Moving and stopping are in `movement` and `meetings`, what cards do in `effects` and `picking`, questions in
//! `questions`, buying and lending in `cities`, paying in `debts`, the next turn in `passing`, and the ways to end in
//! `endings`.

mod cities;
mod debts;
mod effects;
mod endings;
mod meetings;
mod movement;
mod passing;
mod picking;
mod questions;
mod testing;

use super::{state::progress::TurnProgress, turn::Turn};
use crate::{
    engine::{Illegal, Seat, Sink},
    games::race::{
        Chance, Choice, Coins, DeckId, Dice, Errand, Event, Idle, Outcome, OwnCardId, Phase, cards::program::Address,
    },
    language::{Arg, message},
};
use movement::Stopped;

impl<S: Sink<Event>> Turn<'_, S> {
    /// Why nothing but what the phase asks for may be done in it.
    pub fn out_of_phase(&self) -> Illegal {
        Illegal::from(match self.state.phase {
            Phase::Roll if self.board.turn_deck.is_none() => message!("refused-roll-first"),
            Phase::Roll | Phase::Draw(_) => message!("refused-draw-first"),
            Phase::Choose(_) => message!("refused-choose-first"),
            Phase::Move(_) => message!("refused-move-first"),
            Phase::Ask(_) => message!("refused-ask-first"),
            Phase::Question { .. } => message!("refused-answer-first"),
            Phase::Buy(_) => message!("refused-buy-first"),
            Phase::Offer { .. } => message!("refused-reply-first"),
            Phase::Pick(purpose) => message!("refused-pick-first", purpose = purpose.verb()),
            Phase::Over { .. } => message!("game-over"),
        })
    }

    pub fn choose(&mut self, seat: Seat, choice: Choice) -> Result<Option<Chance>, Illegal> {
        self.state.status().admit(seat)?;
        match (choice, self.board.chance_due(self.state)) {
            (Choice::Roll, due @ Some(Chance::Throw))
            | (Choice::Draw, due @ Some(Chance::Draw(_)))
            | (Choice::Question, due @ Some(Chance::Question(_))) => Ok(due),
            _ => self.decide(choice).map(|()| None),
        }
    }

    pub fn decide(&mut self, choice: Choice) -> Result<(), Illegal> {
        if self.begin_deciding(choice)? {
            self.settle();
        }
        Ok(())
    }

    /// Tells whether the turn is then to go on, which after a deal it is not.
    #[inline(always)]
    pub fn begin_deciding(&mut self, choice: Choice) -> Result<bool, Illegal> {
        match (self.state.phase, choice) {
            (Phase::Move(errand), Choice::Move(from, to)) => self.choose_move(errand, from, to)?,
            (Phase::Buy(city), Choice::Buy | Choice::Pass) => self.buy_or_pass(city, choice == Choice::Buy)?,
            (Phase::Choose(options), Choice::Choose(option)) => self.apart().take_option(options, option)?,
            (Phase::Pick(asked), Choice::Pick(purpose, pick)) if purpose == asked => {
                self.apart().pick(purpose, pick)?
            }
            _ => return self.apart().answer_or_deal(choice),
        }
        Ok(true)
    }

    #[inline(never)]
    fn answer_or_deal(&mut self, choice: Choice) -> Result<bool, Illegal> {
        let is_answer = matches!(self.state.phase, Phase::Question { .. });
        match (self.state.phase, choice) {
            (Phase::Question { ask, question }, Choice::Reply(answer)) => self.choose_answer(ask, question, answer)?,
            (Phase::Question { ask, question }, Choice::Judge(is_right)) => self.judge(ask, question, is_right)?,
            (Phase::Roll | Phase::Buy(_), Choice::Offer(city, lender)) => self.offer(city, lender)?,
            (Phase::Roll | Phase::Buy(_), Choice::Redeem(city)) => self.redeem(city)?,
            (Phase::Roll | Phase::Buy(_), Choice::Sell(city)) => self.sell(city)?,
            (Phase::Offer { city, lender, buying }, Choice::Accept | Choice::Decline) => {
                self.reply(city, lender, choice == Choice::Accept)?;
                self.state.phase = buying.map_or(Phase::Roll, Phase::Buy);
            }
            _ => return Err(self.out_of_phase()),
        }
        Ok(is_answer)
    }

    pub fn chance(&mut self, outcome: Outcome) -> Result<(), Illegal> {
        match (outcome, self.board.chance_due(self.state)) {
            (Outcome::Dice(dice), Some(Chance::Throw)) => self.require_throw(dice).map(|()| self.throw(dice))?,
            (Outcome::Card(card), Some(Chance::Draw(deck))) => self.draw(deck, card)?,
            (Outcome::Question(question), Some(Chance::Question(ask))) => self.put_question(ask, question)?,
            _ => return Err(self.out_of_phase()),
        }
        self.settle();
        Ok(())
    }

    /// Begins the turn with a throw that the dice can show.
    #[inline(always)]
    pub fn throw(&mut self, dice: Dice) {
        let (seat, rules) = (self.state.turn, &self.board.design.rules);
        self.sink.emit(Event::Rolled { seat, dice });
        self.begin(dice);
        if self.count_roll() {
            let amount = self.state.racer_mut(seat).coins.put(rules.recharge_factor.times(dice.total().into()));
            self.sink.emit(Event::Recharged { seat, amount });
        } else if rules.needs_coins && self.state.racer(seat).coins == Coins::NONE {
            self.sink.emit(Event::Idled { seat, why: Idle::EmptyWallet });
        } else if self.try_to_leave(None) {
            self.move_by_throw(dice);
        }
    }

    fn require_throw(&self, dice: Dice) -> Result<(), Illegal> {
        let rules = &self.board.design.rules;
        if dice.faces().len() == rules.dice as usize && dice.faces().all(|face| rules.faces.contains(&face.into())) {
            return Ok(());
        }
        let faces =
            if rules.has_usual_faces() { message!("usual-faces").into() } else { Arg::or(rules.faces.iter().copied()) };
        Err(message!("refused-throw", count = rules.dice, faces).into())
    }

    #[inline(always)]
    fn move_by_throw(&mut self, dice: Dice) {
        let (seat, cell) = (self.state.turn, self.state.progress.pawn);
        match self.board.program.special_throw(dice, cell, self.state.nth) {
            Some((index, entry)) => {
                self.sink.emit(Event::Special { seat, index: index as u8 });
                self.state.calls.go_to(entry);
            }
            None => self.move_own(Errand::Count(dice.total().into())),
        }
    }

    fn draw(&mut self, deck: DeckId, card: OwnCardId) -> Result<(), Illegal> {
        let place = self.board.program.pile(deck).place_of(card, &self.state.undrawn);
        let place = place.ok_or(message!("refused-card"))?;
        if self.is_running() {
            self.open_with_card(deck, place)
        } else {
            self.draw_another(deck, place)
        }
        Ok(())
    }

    /// Begins the turn with a draw, by its place among the cards that are left.
    #[inline(always)]
    pub fn open_with_card(&mut self, deck: DeckId, place: usize) {
        let card = self.turn_over(deck, place);
        self.begin(Dice::default());
        self.count_roll();
        if self.try_to_leave(Some(card)) {
            self.state.calls.go_to(self.board.program.entry(card));
        }
    }

    /// The same for a draw that a card has called for.
    #[inline(always)]
    pub fn draw_another(&mut self, deck: DeckId, place: usize) {
        let card = self.turn_over(deck, place);
        self.state.calls.call(self.board.program.entry(card));
        self.state.phase = Phase::Roll;
    }

    #[inline(always)]
    fn turn_over(&mut self, deck: DeckId, place: usize) -> OwnCardId {
        let card = self.board.program.pile(deck).take(place, &mut self.state.undrawn);
        self.sink.emit(Event::Turned { seat: self.state.turn, deck, card });
        card
    }

    #[inline(always)]
    fn begin(&mut self, dice: Dice) {
        let (seat, state) = (self.state.turn, &mut *self.state);
        let (pawn, began_laps) = (state.pawns.leading(seat), state.racer(seat).laps);
        let has_pawn = !state.pawns.are_several();
        state.progress = TurnProgress { pawn, began_on: pawn, began_laps, dice, has_pawn, ..TurnProgress::default() };
        state.fired.clear();
    }

    /// Counts a roll, or a prevented turn, and tells whether it is a recharge.
    #[inline(always)]
    pub fn count_roll(&mut self) -> bool {
        let seat = self.state.turn;
        self.state.turns += 1;
        if !self.board.counts_rolls {
            return false;
        }
        if let Some(collector) = self.state.collector.as_mut().filter(|collector| collector.seat == seat) {
            collector.rolls_left -= 1;
        }
        let counted = &mut self.state.racer_mut(seat).since_recharge;
        let due = *counted + 1 == self.board.recharge_every;
        *counted = if due { 0 } else { *counted + 1 };
        due
    }

    /// Tells whether the turn's throw or draw is played, which for a waiting player it must fit.
    #[inline(always)]
    fn try_to_leave(&mut self, drawn: Option<OwnCardId>) -> bool {
        let (seat, dice) = (self.state.turn, self.state.progress.dice);
        let Some(waiting) = &mut self.state.racer_mut(seat).waiting else { return true };
        let fits = self.board.program.wait(waiting.wait).is_met_by(dice, drawn);
        if !fits {
            waiting.tries_left = waiting.tries_left.map(|tries| tries - 1);
            self.sink.emit(Event::Idled { seat, why: Idle::Waiting });
        }
        if fits || waiting.tries_left == Some(0) {
            self.apart().free(seat);
        }
        fits
    }

    #[cold]
    pub fn free(&mut self, seat: Seat) {
        self.state.racer_mut(seat).waiting = None;
        self.sink.emit(Event::Freed { seat });
    }

    /// Whether the turn has neither paused nor ended the game.
    #[inline(always)]
    pub fn is_running(&self) -> bool {
        matches!(self.state.phase, Phase::Roll)
    }

    #[inline(always)]
    pub fn pause(&mut self, phase: Phase) {
        self.state.phase = phase;
        self.state.progress.pauses += 1;
    }

    /// Goes on as if nothing had come of what the turn has paused for.
    pub fn skip_pause(&mut self) {
        self.state.phase = Phase::Roll;
        self.settle();
    }

    /// As `go_on`, for all callers but the one that has it inlined.
    #[inline(never)]
    pub fn settle(&mut self) {
        self.go_on();
    }

    /// From a throw, a draw or a decision, until the turn pauses or all is settled.
    #[inline(always)]
    pub fn go_on(&mut self) {
        while self.is_running() {
            if self.state.calls.is_at_an_end() && !self.state.calls.go_back() {
                match self.stop() {
                    Stopped::Settled | Stopped::OnCard(Address::END) => return self.end_turn(),
                    Stopped::MovedOn => continue,
                    Stopped::OnCard(entry) => self.state.calls.go_to(entry),
                }
            }
            let instruction = self.state.calls.step(&self.board.program);
            self.carry_out(instruction);
        }
        if self.state.status().is_over() {
            self.close_turn(self.state.cell(self.state.turn));
        }
    }
}
