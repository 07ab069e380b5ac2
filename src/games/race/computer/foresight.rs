//! How a computer judges a move, a choice or a pick: it plays out the rest of the turn, and scores where that leads.

use crate::{
    engine::Ignore,
    games::race::{Board, Choice, Phase, State, play::steps::Step},
};
use std::convert::Infallible;

/// Scores positions for the player on turn.
pub trait Judge {
    /// The positions looked at for one option, and the pauses looked past.
    const BUDGET: u32;
    const DEPTH: u32;

    fn copy(state: &State) -> State;

    fn score(&mut self, state: &State) -> f64;
}

/// The decision that leads to the best score. Of equals it takes the first.
pub fn best_decision<J: Judge>(board: &Board, state: &State, judge: &mut J) -> Choice {
    let mut best = (Choice::Pass, f64::NEG_INFINITY);
    board.decisions(state).for_each(|choice| {
        let score = Search { board, judge, budget: J::BUDGET }.after(state, Step::Choice(choice), J::DEPTH);
        if score > best.1 {
            best = (choice, score);
        }
    });
    best.0
}

struct Search<'a, J> {
    board: &'a Board,
    judge: &'a mut J,
    budget: u32,
}

impl<J: Judge> Search<'_, J> {
    fn after(&mut self, before: &State, step: Step, depth: u32) -> f64 {
        let (board, mut state) = (self.board, J::copy(before));
        board.take_step(&mut state, step, &mut Ignore);
        self.budget = self.budget.saturating_sub(1);
        if depth == 0 || self.budget == 0 || !state.is_mid_turn() || matches!(state.phase, Phase::Buy(_)) {
            return self.judge.score(&state);
        }
        let is_chance = board.chance_due(&state).is_some();
        let mut value = if is_chance { 0.0 } else { f64::MIN };
        let Ok(()) = board.each_step(&state, &[], |step, chance| {
            let next = self.after(&state, step, depth - 1);
            value = if is_chance { value + chance * next } else { value.max(next) };
            Ok::<_, Infallible>(())
        });
        value
    }
}
