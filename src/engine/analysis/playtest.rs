//! Plays many games on all cores. Each game is seeded from its index and results are sums of integers, so one seed
//! gives one result on any number of threads.

pub use super::outcomes::{Finish, Lengths, Outcomes, USUAL_GAMES, WHOLE_WIN};

use super::{
    report::Report,
    schedule::{Games, Progress},
    stats::Merge,
};
use crate::engine::{Action, Fault, Game, Illegal, Levels, Rng, Seat, Sink, Stop, Stream, rng_for};
use rayon::prelude::*;
use std::{
    ops::Range,
    sync::atomic::{AtomicU64, Ordering},
};

/// A game that can be measured by playing it.
pub trait Playtest: Game {
    type Tally: Merge + Default + Send;
    /// What is worked out once, not sampled.
    type Solved: Send + Sync;

    /// The games in the first, quick result, and in a full one, unless they are slow.
    const FIRST_GAMES: u64;
    const FULL_GAMES: u64;

    /// What these games took, in the units of `schedule`.
    fn effort(tally: &Self::Tally) -> u64;

    fn solve(&self, stop: &Stop) -> Self::Solved;

    /// Plays game number `game` with computers in every seat.
    fn play_one(&self, game: u64, levels: &Levels, rng: &mut Rng, tally: &mut Self::Tally, stop: &Stop);

    /// A part of the first `games`, if even they would be long in coming.
    fn foretaste(&self, _seed: u64, _games: u64, _stop: &Stop) -> Option<Self::Tally> {
        None
    }

    /// Whether these games show that more would tell nothing.
    fn is_futile(_tally: &Self::Tally) -> bool {
        false
    }

    fn report(&self, tally: &Self::Tally, solved: Option<&Self::Solved>) -> Report<Self::Design>;

    /// This game's own fields in the command line's JSON.
    fn fields(&self, tally: &Self::Tally, solved: &Self::Solved) -> serde_json::Value;
}

/// Has a computer choose for `seat`, and applies that. Returns what is then to be drawn, or the set-up that is due.
///
/// # Panics
/// If the rules refuse it. To count such a game as unfinished would put our own fault into a designer's figures.
#[inline(always)]
pub fn choose_step<G: Game>(
    board: &G,
    state: &mut G::State,
    seat: Seat,
    choose: impl FnOnce(&G::State) -> G::Choice,
    sink: &mut impl Sink<G::Event>,
) -> Option<G::Chance> {
    board.set_up(state).or_else(|| {
        let choice = choose(state);
        board.apply(state, seat, &choice, sink).unwrap_or_else(|why| refused(board, Action::Choice(choice), why))
    })
}

/// Draws it, and applies the outcome.
#[inline(always)]
pub fn chance_step<G: Game>(
    board: &G,
    state: &mut G::State,
    chance: G::Chance,
    rng: &mut Rng,
    sink: &mut impl Sink<G::Event>,
    stop: &Stop,
) {
    let outcome = board.draw_outcome(state, chance, rng, stop);
    board.apply_outcome(state, &outcome, sink).unwrap_or_else(|why| refused(board, Action::Outcome(outcome), why));
}

#[cold]
pub fn refused<G: Game>(board: &G, action: Action<G>, why: Illegal) -> ! {
    panic!("{}", Fault::new(board, &action, why))
}

/// Plays the games with these numbers. After a stop the result is partial.
pub fn run<G: Playtest>(board: &G, seed: u64, games: Range<u64>, stop: &Stop) -> G::Tally {
    run_at(board, Levels::USUAL, seed, games, stop)
}

pub fn run_at<G: Playtest>(board: &G, levels: &Levels, seed: u64, games: Range<u64>, stop: &Stop) -> G::Tally {
    let rng = |game| rng_for(seed, Stream::Playtest, game);
    add_up(games, stop, |game, tally| board.play_one(game, levels, &mut rng(game), tally, stop))
}

/// Has `play` add each of these games to a tally, on all cores.
pub fn add_up<T: Merge + Default + Send>(games: Range<u64>, stop: &Stop, play: impl Fn(u64, &mut T) + Sync) -> T {
    let (count, threads) = (games.end - games.start, rayon::current_num_threads() as u64);
    // Threads claim a few games at a time, so that they finish together even if one runs slower.
    let (claim, next) = ((count / threads / 64).clamp(1, 256), AtomicU64::new(games.start));
    // One tally to a thread, so memory does not grow with the games.
    let play_claims = |_| {
        let mut tally = T::default();
        let claimed =
            std::iter::repeat_with(|| next.fetch_add(claim, Ordering::Relaxed)).flat_map(|first| first..first + claim);
        for game in claimed.take_while(|&game| game < games.end && !stop.requested()) {
            play(game, &mut tally);
        }
        tally
    };
    (0..threads.min(count)).into_par_iter().map(play_claims).reduce(T::default, |mut all, part| {
        all.merge(&part);
        all
    })
}

/// Whether a design is played no further after so many games.
pub fn is_given_up<G: Playtest>(games: u64, tally: &G::Tally) -> bool {
    games >= G::FIRST_GAMES && G::is_futile(tally)
}

/// Plays in growing batches, and shows `progress` how far it has come and the tally. It stops short if the first
/// findings are futile.
pub fn run_in_batches<G: Playtest>(
    board: &G,
    levels: &Levels,
    seed: u64,
    games: Games,
    stop: &Stop,
    mut progress: impl FnMut(Progress, &G::Tally),
) -> G::Tally {
    let (mut tally, mut done) = (G::Tally::default(), Progress { first_games: G::FIRST_GAMES, ..Progress::default() });
    if let (Games::AtMost(_), first) = (games, games.next_batch(done))
        && let Some(part) = board.foretaste(seed, first, stop).filter(|_| !stop.requested())
    {
        progress(Progress { games: first, ..done }, &part);
    }
    while let batch @ 1.. = games.next_batch(done) {
        tally.merge(&run_at(board, levels, seed, done.games..done.games + batch, stop));
        if stop.requested() {
            break;
        }
        done = Progress { games: done.games + batch, effort: G::effort(&tally), ..done };
        if games.is_worth_showing(done) {
            progress(done, &tally);
        }
        if is_given_up::<G>(done.games, &tally) {
            break;
        }
    }
    tally
}
