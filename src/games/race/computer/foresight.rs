//! How a computer judges a move, a choice or a pick: it plays out the rest of the turn, and scores where that leads.

use crate::{
    engine::Ignore,
    games::race::{Board, Choice, DeckId, Phase, State, play::steps::Step},
};
use std::convert::Infallible;

/// Scores positions for the player on turn.
pub trait Judge {
    /// The positions looked at for one option, and the pauses looked past.
    const BUDGET: u32;
    const DEPTH: u32;

    /// What it takes to reach one position and score it, in plain throws.
    fn effort(&self, state: &State) -> u64;

    fn copy(state: &State) -> State;

    /// Makes a copy like `state` again.
    fn renew(&self, copy: &mut State, state: &State) {
        *copy = Self::copy(state);
    }

    fn score(&mut self, state: &State) -> f64;

    /// The only decisions that are worth a look, the likeliest first, if it can tell.
    fn shortlist(&mut self, _state: &State) -> Option<[Choice; 2]> {
        None
    }

    /// What the draw that is due adds to the score, if it can tell without a look at each card.
    fn worth_of_draw(&mut self, _state: &State, _deck: DeckId) -> Option<f64> {
        None
    }
}

/// The decision that leads to the best score. Of equals it takes the first.
pub fn best_decision<J: Judge>(board: &Board, state: &State, judge: &mut J, effort: &mut u64) -> Choice {
    let (mut best, mut copy, shortlist) = ((Choice::Pass, f64::NEG_INFINITY), J::copy(state), judge.shortlist(state));
    let weigh = |choice| {
        if best.1 > f64::NEG_INFINITY {
            judge.renew(&mut copy, state);
        }
        board.take_step(&mut copy, Step::Choice(choice), &mut Ignore);
        let (score, positions) = outlook(board, &mut copy, judge);
        *effort += u64::from(positions) * judge.effort(state);
        if score > best.1 {
            best = (choice, score);
        }
    };
    match shortlist {
        Some(choices) => choices.into_iter().for_each(weigh),
        None => board.decisions(state).for_each(weigh),
    }
    best.0
}

/// The score that the rest of the turn leads to, and the positions looked at. It uses the state up.
pub fn outlook<J: Judge>(board: &Board, state: &mut State, judge: &mut J) -> (f64, u32) {
    let mut search = Search { board, judge, positions: 0 };
    (search.value(state, J::DEPTH), search.positions)
}

struct Search<'a, J> {
    board: &'a Board,
    judge: &'a mut J,
    positions: u32,
}

impl<J: Judge> Search<'_, J> {
    fn value(&mut self, state: &mut State, depth: u32) -> f64 {
        self.positions += 1;
        if depth == 0 || self.positions >= J::BUDGET || !state.is_mid_turn() || matches!(state.phase, Phase::Buy(_)) {
            return self.judge.score(state);
        }
        let presumed = match state.phase {
            Phase::Draw(deck) => self.judge.worth_of_draw(state, deck).map(|worth| (Step::Blank, worth)),
            _ => self.judge.shortlist(state).map(|[likeliest, _]| (Step::Choice(likeliest), 0.0)),
        };
        let Some((step, worth)) = presumed else { return self.value_of_every_step(state, depth) };
        self.board.take_step(state, step, &mut Ignore);
        worth + self.value(state, depth - 1)
    }

    #[inline(never)]
    fn value_of_every_step(&mut self, state: &State, depth: u32) -> f64 {
        let (board, mut copy) = (self.board, None);
        let is_chance = board.chance_due(state).is_some();
        let mut value = if is_chance { 0.0 } else { f64::MIN };
        let Ok(()) = board.each_step(state, &[], |step, chance| {
            copy.iter_mut().for_each(|copy| self.judge.renew(copy, state));
            let copy = copy.get_or_insert_with(|| J::copy(state));
            board.take_step(copy, step, &mut Ignore);
            let next = self.value(copy, depth - 1);
            value = if is_chance { value + chance * next } else { value.max(next) };
            Ok::<_, Infallible>(())
        });
        value
    }
}
