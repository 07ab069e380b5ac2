//! The expert. It plays a small game perfectly. In a larger one it plays on from each option many times with the same
//! luck, and departs from the skilled player's choice where another does clearly better.

use super::{skilled, solution::perfect_decision};
use crate::{
    engine::{Ignore, Rng, Stop, stats::Changes},
    games::race::{Board, Choice, Phase, State, analysis::luck::Luck},
};

/// For one decision, in plain throws: about a quarter of a second.
const EFFORT: u64 = 5_000_000;
const MOST_GAMES: u32 = 20_000;
/// The games between two looks at which options are still in the running.
const BATCH: u32 = 100;
/// In standard errors: the gain that is trusted, and the loss for which an option is dropped.
const TRUSTED: f64 = 1.0;
const HOPELESS: f64 = 3.0;
/// A win, which any number of seats can share evenly.
const WHOLE_WIN: i64 = 840;

pub fn choose(board: &Board, state: &State, rng: &mut Rng, effort: &mut u64, stop: &Stop) -> Choice {
    let usual = skilled::choose(board, state, rng, effort);
    let can_buy =
        matches!(state.phase, Phase::Buy(city) if state.racer(state.turn).coins >= board.design.city(city).price);
    let others = board.decisions(state).chain(can_buy.then_some(Choice::Buy)).filter(|&choice| choice != usual);
    let mut others = Vec::from_iter(others.map(|choice| (choice, Changes::default())));
    if others.is_empty() || matches!(usual, Choice::Offer(..)) {
        return usual;
    } else if let Some(perfect) = perfect_decision(board, state, effort) {
        return perfect;
    }
    let most_effort = *effort + EFFORT;
    for game in 1..=MOST_GAMES {
        let luck = Luck::new(rng);
        let mut play = |choice| score_after(board, state, choice, luck.clone(), effort, stop);
        let usual_score = play(usual);
        others.iter_mut().for_each(|(choice, gain)| gain.add(play(*choice) - usual_score));
        if game % BATCH == 0 {
            others.retain(|(_, gain)| above_by(gain, -HOPELESS) > 0.0);
        }
        let is_clear = game >= BATCH && matches!(&others[..], [(_, only)] if above_by(only, HOPELESS) > 0.0);
        if others.is_empty() || is_clear || *effort > most_effort || stop.requested() {
            break;
        }
    }
    let trusted =
        others.iter().map(|(choice, gain)| (*choice, above_by(gain, TRUSTED))).filter(|&(_, gain)| gain > 0.0);
    trusted.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(usual, |(choice, _)| choice)
}

/// The mean gain, less so many standard errors, of which its margin is about two.
fn above_by(gain: &Changes, errors: f64) -> f64 {
    let mean = gain.mean();
    mean.value - errors * mean.margin() / 2.0
}

/// The seat's share of the win. For a lone player, each round counts against it.
fn score_after(board: &Board, state: &State, choice: Choice, mut luck: Luck, effort: &mut u64, stop: &Stop) -> i64 {
    let mut after = state.clone();
    board.take(&mut after, choice, &mut Ignore);
    let played = board.play_out(&mut after, &mut luck, &mut (), &mut Ignore, stop);
    *effort += played.effort + 10;
    let winners = played.finish.winners;
    let sharing = if board.design.rules.together { 1 } else { winners.count() as i64 };
    let hurry = if state.seats == 1 { i64::from(after.rounds - state.rounds) } else { 0 };
    if winners.has(state.turn) { WHOLE_WIN / sharing - hurry.min(WHOLE_WIN / 2) } else { 0 }
}
