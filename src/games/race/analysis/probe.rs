//! Asks the rules where a turn can lead, so that no analysis has to state a rule again.

use crate::{
    engine::{Seat, Sink},
    games::race::{
        Board, Cell, Chance, Choice, Coins, Dice, Event, Outcome, Phase, State,
        cards::program::{Address, AskId},
        play::{progress::Deeds, turn::Turn},
    },
};
use std::collections::BTreeMap;

pub const MOVER: Seat = Seat(0);
const RIVAL: Seat = Seat(1);
/// The draws and choices within one turn that are followed.
const MOST_PAUSES: u32 = 40;

pub struct Probe<'a> {
    board: &'a Board,
    /// One of each kind of throw that the rules can tell apart, with its chance.
    throws: Vec<(Dice, f64)>,
    /// The actions that may still be tried.
    budget: usize,
}

/// There are more ways to follow than the budget allows.
pub struct TooManyWays;

enum Step {
    Chance(Outcome),
    Choice(Choice),
    Answer { ask: AskId, is_right: bool },
}

impl Board {
    /// One of each kind of throw that the rules can tell apart, with its chance.
    pub fn kinds_of_throw(&self) -> Vec<(Dice, f64)> {
        let rules = &self.design.rules;
        let mut throws = BTreeMap::from([(Dice::default(), 1.0)]);
        for _ in 0..rules.dice {
            for (dice, chance) in std::mem::take(&mut throws) {
                for &face in &rules.faces {
                    *throws.entry(dice.and(face as u8).sorted()).or_default() += chance / rules.faces.len() as f64;
                }
            }
        }
        let mut kinds = BTreeMap::new();
        for (dice, chance) in throws {
            let kind = (dice.total(), dice.is_double(), self.program.names_faces(dice).then_some(dice));
            kinds.entry(kind).or_insert((dice, 0.0)).1 += chance;
        }
        kinds.into_values().collect()
    }

    /// Puts a player's leading pawn on a cell, and does nothing else.
    pub fn put(&self, state: &mut State, seat: Seat, cell: Cell) {
        self.shift(state, seat, state.pawns.leading(seat), cell);
    }

    /// The decisions that a paused turn offers, deals aside. A city is always passed over.
    pub fn decisions<'a>(&'a self, state: &'a State) -> impl Iterator<Item = Choice> + 'a {
        let (options, purpose) = match state.phase {
            Phase::Choose(options) => (Some(options), None),
            Phase::Pick(purpose) => (None, Some(purpose)),
            _ => (None, None),
        };
        let options = options.into_iter().flat_map(|options| self.open_options(state, options).map(Choice::Choose));
        let picks = purpose
            .into_iter()
            .flat_map(|purpose| self.picks(state, purpose).map(move |pick| Choice::Pick(purpose, pick)));
        let moves = state.moves().iter().map(|it| Choice::Move(it.from, it.to.cell));
        options.chain(picks).chain(moves).chain(matches!(state.phase, Phase::Buy(_)).then_some(Choice::Pass))
    }
}

impl<'a> Probe<'a> {
    pub fn new(board: &'a Board, budget: usize) -> Self {
        Self { board, throws: board.kinds_of_throw(), budget }
    }

    /// A lone player on a cell, just after a recharge, with money enough for anything and decks that stay full.
    pub fn lone(&self, cell: Cell) -> State {
        let mut state = self.board.first_sketch(1);
        self.board.put(&mut state, MOVER, cell);
        state.racer_mut(MOVER).coins = Coins::MAX;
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
        let board = self.board;
        let mut go_on = |probe: &mut Self, share: f64, step: Step| {
            probe.budget = probe.budget.checked_sub(1).filter(|_| pauses < MOST_PAUSES).ok_or(TooManyWays)?;
            let mut state = from.sketch();
            let mut turn = Turn { board, state: &mut state, sink: &mut *sink };
            let applied = match step {
                Step::Chance(outcome) => turn.chance(outcome),
                Step::Answer { ask, is_right } => {
                    turn.follow_answer(ask, is_right);
                    Ok(())
                }
                Step::Choice(choice) => turn.choose(MOVER, choice).map(drop),
            };
            debug_assert!(applied.is_ok());
            if matches!(state.phase, Phase::Roll | Phase::Over { .. }) {
                found(&state, chance * share);
                return Ok(());
            }
            probe.follow(&state, chance * share, pauses + 1, sink, found)
        };
        match board.chance_due(from) {
            Some(Chance::Throw) => {
                for index in 0..self.throws.len() {
                    let (dice, share) = self.throws[index];
                    go_on(self, share, Step::Chance(Outcome::Dice(dice)))?;
                }
            }
            Some(Chance::Draw(deck)) => {
                let size = f64::from(board.program.pile(deck).size);
                for (card, copies) in board.cards_left(from, deck) {
                    go_on(self, f64::from(copies) / size, Step::Chance(Outcome::Card(card)))?;
                }
            }
            Some(Chance::Question(ask)) => {
                let knows = f64::from(board.design.rules.know) / 100.0;
                go_on(self, knows, Step::Answer { ask, is_right: true })?;
                go_on(self, 1.0 - knows, Step::Answer { ask, is_right: false })?;
            }
            None => {
                let share = 1.0 / board.decisions(from).count() as f64;
                for choice in board.decisions(from) {
                    go_on(self, share, Step::Choice(choice))?;
                }
            }
        }
        Ok(())
    }

    /// Shows `found` where a pawn rests after a player right beside it has carried out a threat, with each throw.
    pub fn each_suffering(
        &mut self,
        on: Cell,
        threat: Address,
        sink: &mut impl Sink<Event>,
        found: &mut impl FnMut(Cell),
    ) -> Result<(), TooManyWays> {
        self.budget = self.budget.checked_sub(self.throws.len() + 1).ok_or(TooManyWays)?;
        let mut before = State { seats: 2, playing: Seat::all(2).collect(), ..self.lone(on) };
        self.board.put(&mut before, RIVAL, on);
        let throws = self.throws.iter().map(|&(dice, _)| dice);
        for dice in throws.chain(self.board.turn_deck.map(|_| Dice::default())) {
            let mut state = before.sketch();
            state.progress.dice = dice;
            state.progress.deeds = Deeds { at: threat, seats: RIVAL.into(), ..Deeds::default() };
            Turn { board: self.board, state: &mut state, sink: &mut *sink }.do_deeds();
            found(state.cell(RIVAL));
        }
        Ok(())
    }
}
