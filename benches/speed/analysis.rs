//! The bounds that hold for the analysis of any design.

use crate::measure::{Target, checked, row, timed};
use gridsmith::internals::engine::{
    Levels, Stop, fairness,
    insight::{Inquiry, Insight},
    playtest,
    schedule::Games,
    trials::{Fair, Trials},
};
use std::{sync::Arc, time::Instant};

pub fn bound(name: &str, what: &str, millis: f64, most: f64) {
    row(&format!("{name}: {what}"), millis, "ms", Target::AtMost(most));
}

/// As the command line does it, from a design that has not been checked yet.
pub fn playtest<G: Insight>(name: &str, design: &G::Design) -> (Arc<G>, G::Tally) {
    let (began, games, stop) = (Instant::now(), Games::AtMost(G::FULL_GAMES), &Stop::default());
    let (board, millis) = (checked::<G>(design), || began.elapsed().as_secs_f64() * 1000.0);
    let (mut first, mut played) = (None, 0);
    let tally = playtest::run_in_batches(&*board, Levels::USUAL, 0, games, stop, |done, tally| {
        std::hint::black_box(board.report(tally, None));
        first.get_or_insert_with(millis);
        played = done.games;
    });
    board.solve(stop);
    bound(name, "first findings", first.unwrap_or(f64::NAN), 500.0);
    bound(name, &format!("a playtest, of {played} games"), millis(), 10_000.0);
    let explain = || board.explain(&tally, &Inquiry { seed: 0, games, stop, progress: &|_| () });
    bound(name, "what matters", timed(explain).1, 10_000.0);
    (board, tally)
}

pub fn make_fair(name: &str, board: &impl Fair) {
    let search = || board.make_fair(&mut Trials::new(0, fairness::EFFORT, &Stop::default(), &|_| ()));
    bound(name, "Make it fair", timed(search).1, 30_000.0);
}
