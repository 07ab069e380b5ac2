//! How a computer judges a move, a choice or a pick: it plays out the rest of the turn, and scores where that leads.

use super::touched::Touched;
use crate::games::race::{Board, Choice, DeckId, Phase, State, play::steps::Step};
use std::convert::Infallible;

/// Scores positions for the player on turn.
pub trait Judge {
    /// The positions looked at for one option, and the pauses looked past.
    const BUDGET: u32;
    const DEPTH: u32;

    /// What it takes to reach one position and score it, in plain throws.
    fn effort(&self, state: &State) -> u64;

    /// Makes `copy` like `state`, in all that it looks at.
    fn renew(&self, copy: &mut State, state: &State);

    fn score(&mut self, state: &State, touched: Touched) -> f64;

    /// The only decisions that are worth a look, the likeliest first, if it can tell.
    fn shortlist(&mut self, _state: &State, _touched: Touched) -> Option<[Choice; 2]> {
        None
    }

    /// What the draw that is due adds to the score, if it can tell without a look at each card.
    fn worth_of_draw(&mut self, _state: &State, _deck: DeckId) -> Option<f64> {
        None
    }
}

/// The decision that leads to the best score. Of equals it takes the first.
pub fn best_decision<J: Judge>(board: &Board, state: &State, judge: &mut J, effort: &mut u64) -> Choice {
    let (mut best, shortlist) = ((Choice::Pass, f64::NEG_INFINITY), judge.shortlist(state, Touched::default()));
    let mut positions = 0;
    board.with_spare(|copy| {
        let weigh = |choice| {
            judge.renew(copy, state);
            let (score, seen) = outlook(board, copy, Some(choice), judge);
            positions += u64::from(seen);
            if score > best.1 {
                best = (choice, score);
            }
        };
        match shortlist {
            Some(choices) => choices.into_iter().for_each(weigh),
            None => board.decisions(state).for_each(weigh),
        }
    });
    *effort += positions * judge.effort(state);
    best.0
}

/// The score that a choice and the rest of the turn lead to, and the positions looked at. It uses the state up.
#[inline]
pub fn outlook<J: Judge>(board: &Board, state: &mut State, choice: Option<Choice>, judge: &mut J) -> (f64, u32) {
    let (mut search, mut touched) = (Search { board, judge, positions: 0 }, Touched::default());
    if let Some(choice) = choice {
        board.take_step(state, Step::Choice(choice), &mut touched);
    }
    (search.value(state, touched, J::DEPTH), search.positions)
}

struct Search<'a, J> {
    board: &'a Board,
    judge: &'a mut J,
    positions: u32,
}

impl<J: Judge> Search<'_, J> {
    fn value(&mut self, state: &mut State, mut touched: Touched, depth: u32) -> f64 {
        self.positions += 1;
        if depth == 0 || self.positions >= J::BUDGET || !state.is_mid_turn() || matches!(state.phase, Phase::Buy(_)) {
            return self.judge.score(state, touched);
        }
        let presumed = match state.phase {
            Phase::Draw(deck) => self.judge.worth_of_draw(state, deck).map(|worth| (Step::Blank, worth)),
            _ => self.judge.shortlist(state, touched).map(|[likeliest, _]| (Step::Choice(likeliest), 0.0)),
        };
        let Some((step, worth)) = presumed else { return self.value_of_every_step(state, touched, depth) };
        self.board.take_step(state, step, &mut touched);
        worth + self.value(state, touched, depth - 1)
    }

    #[inline(never)]
    fn value_of_every_step(&mut self, state: &State, touched: Touched, depth: u32) -> f64 {
        let (board, is_chance) = (self.board, self.board.chance_due(state).is_some());
        let mut value = if is_chance { 0.0 } else { f64::MIN };
        let Ok(()) = board.with_spare(|copy| {
            board.each_step(state, &[], |step, chance| {
                self.judge.renew(copy, state);
                let mut touched = touched;
                board.take_step(copy, step, &mut touched);
                let next = self.value(copy, touched, depth - 1);
                value = if is_chance { value + chance * next } else { value.max(next) };
                Ok::<_, Infallible>(())
            })
        });
        value
    }
}
