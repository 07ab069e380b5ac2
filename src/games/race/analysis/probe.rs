//! Asks the rules where a turn can lead, so that no analysis has to state a rule again.

use crate::{
    engine::{Seat, Sink},
    games::race::{
        Board, Cell, Coins, Dice, Event, State,
        cards::program::Address,
        play::{state::progress::Deeds, turn::Turn},
    },
};
use std::rc::Rc;

pub const MOVER: Seat = Seat(0);
/// The draws and choices within one turn that are followed.
const MOST_PAUSES: u32 = 40;

pub struct Probe<'a> {
    pub board: &'a Board,
    /// One of each kind of throw that the rules can tell apart, with its chance.
    throws: Rc<[(Dice, f64)]>,
    /// The actions that may still be tried.
    pub budget: usize,
    /// Some turn has offered more than one decision.
    pub has_chosen: bool,
}

/// There are more ways to follow than the budget allows.
pub struct TooManyWays;

impl Board {
    /// Puts a player's leading pawn on a cell, and does nothing else.
    pub fn put(&self, state: &mut State, seat: Seat, cell: Cell) {
        self.shift(state, seat, state.pawns.leading(seat), cell);
    }
}

impl<'a> Probe<'a> {
    pub fn new(board: &'a Board, budget: usize) -> Self {
        Self { board, throws: board.kinds_of_throw().into(), budget, has_chosen: false }
    }

    /// A lone player on a cell, just after a recharge, with money enough for anything and decks that stay full.
    pub fn lone(&self, cell: Cell) -> State {
        self.alone_in(MOVER, cell)
    }

    /// The same in any seat, with its start and its lanes.
    pub fn alone_in(&self, seat: Seat, cell: Cell) -> State {
        let mut state = State { turn: seat, playing: seat.into(), ..self.board.first_sketch(seat.index() + 1) };
        self.board.put(&mut state, seat, cell);
        state.racer_mut(seat).coins = Coins::MAX;
        state
    }

    /// Plays one turn in every way that it can go, and shows `found` each end with its chance. Options count as equally
    /// likely.
    pub fn each_turn(
        &mut self,
        from: &State,
        sink: &mut impl Sink<Event>,
        found: &mut impl FnMut(&State, f64),
    ) -> Result<(), TooManyWays> {
        self.follow(from, 1.0, 0, sink, found)
    }

    fn follow(
        &mut self,
        from: &State,
        chance: f64,
        pauses: u32,
        sink: &mut impl Sink<Event>,
        found: &mut impl FnMut(&State, f64),
    ) -> Result<(), TooManyWays> {
        let (board, throws) = (self.board, Rc::clone(&self.throws));
        let options = if board.chance_due(from).is_none() { board.decisions(from).count() as f64 } else { 1.0 };
        self.has_chosen |= options > 1.0;
        let mut go_on = |step, share: f64| {
            self.budget = self.budget.checked_sub(1).filter(|_| pauses < MOST_PAUSES).ok_or(TooManyWays)?;
            let (mut state, chance) = (from.sketch(), chance * share / options);
            board.take_step(&mut state, step, sink);
            if state.is_mid_turn() {
                return self.follow(&state, chance, pauses + 1, sink, found);
            }
            found(&state, chance);
            Ok(())
        };
        board.each_step(from, &throws, &mut go_on)
    }

    /// Shows `found` where a seat's pawn rests after a player right beside it has carried out a threat, with each throw.
    pub fn each_suffering(
        &mut self,
        seat: Seat,
        on: Cell,
        threat: Address,
        sink: &mut impl Sink<Event>,
        found: &mut impl FnMut(Cell),
    ) -> Result<(), TooManyWays> {
        self.budget = self.budget.checked_sub(self.throws.len() + 1).ok_or(TooManyWays)?;
        let (turn, seats) = (Seat((seat == MOVER).into()), seat.index().max(1) + 1);
        let mut before = State { turn, seats, playing: [turn, seat].into_iter().collect(), ..self.alone_in(seat, on) };
        self.board.put(&mut before, turn, on);
        before.racer_mut(turn).coins = Coins::MAX;
        let throws = self.throws.iter().map(|&(dice, _)| dice);
        for dice in throws.chain(self.board.turn_deck.map(|_| Dice::default())) {
            let mut state = before.sketch();
            state.progress.dice = dice;
            state.deeds = Deeds { at: threat, seats: seat.into(), ..Deeds::default() };
            Turn { board: self.board, state: &mut state, sink: &mut *sink }.do_deeds();
            found(state.cell(seat));
        }
        Ok(())
    }
}
