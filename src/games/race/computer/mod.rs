//! The computer players. The race has no secrets, so their view is the whole state.

mod expert;
mod field;
mod foresight;
mod graph;
mod judge;
mod outlook;
mod pace;
mod prices;
mod routine;
pub mod skilled;
mod solution;
mod standing;
mod touched;

pub use skilled::choose;

use super::{Board, Choice, Phase, State};
use crate::engine::{Fraction, Level, Rng, Stop};
use rand::RngExt;

/// It adds the work that it does to `effort`, in plain throws.
#[inline(always)]
pub fn choose_as(level: Level, board: &Board, state: &State, rng: &mut Rng, effort: &mut u64, stop: &Stop) -> Choice {
    match level {
        Level::Novice => guess(board, state, rng),
        Level::Skilled => choose(board, state, rng, effort),
        Level::Expert => expert::choose(board, state, rng, effort, stop),
    }
}

/// Picks evenly among the legal choices, and proposes no deal.
#[inline(always)]
fn guess(board: &Board, state: &State, rng: &mut Rng) -> Choice {
    if let moves @ [_, ..] = state.moves() {
        let chosen = moves[Fraction::from_rng(rng).of(moves.len())];
        return Choice::Move(chosen.from, chosen.to.cell);
    }
    guess_otherwise(board, state, rng)
}

#[inline(never)]
fn guess_otherwise(board: &Board, state: &State, rng: &mut Rng) -> Choice {
    let mut either = |one, other| if rng.random() { one } else { other };
    match state.phase {
        Phase::Roll => skilled::opening(board),
        Phase::Buy(city) if state.racer(state.turn).coins < board.design.city(city).price => Choice::Pass,
        Phase::Buy(_) => either(Choice::Buy, Choice::Pass),
        Phase::Offer { .. } => either(Choice::Accept, Choice::Decline),
        Phase::Pick(_) | Phase::Choose(_) | Phase::Move(_) => {
            let place = rng.random_range(0..board.decisions(state).count().max(1));
            board.decisions(state).nth(place).unwrap_or(Choice::Pass)
        }
        Phase::Draw(_) | Phase::Ask(_) | Phase::Question { .. } | Phase::Over { .. } => {
            choose(board, state, rng, &mut 0)
        }
    }
}
