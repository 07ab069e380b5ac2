//! Plays many games on all cores. Each game is seeded from its index and results are sums of integers, so one seed
//! gives one result on any number of threads.

use super::{
    Action, Fault, Game, Illegal, Level, Problem, Rng, Seat, Sink, Status, Stop, Stream, computer_choice,
    report::{Chart, Figure, Finding, Report, Section, Tone, Unit},
    rng_for,
    stats::{Estimate, Merge, Moments, slot},
    words,
};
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

    /// The games in the first, quick result, and in a full one.
    const FIRST_GAMES: u64;
    const FULL_GAMES: u64;

    fn solve(&self, stop: &Stop) -> Self::Solved;

    /// Plays game number `game` with computers in every seat.
    fn play_one(&self, game: u64, rng: &mut Rng, tally: &mut Self::Tally, stop: &Stop);

    /// Whether these games show that more would tell nothing.
    fn is_futile(_tally: &Self::Tally) -> bool {
        false
    }

    fn report(&self, tally: &Self::Tally, solved: Option<&Self::Solved>) -> Report;

    /// This game's own fields in the command line's JSON.
    fn fields(&self, tally: &Self::Tally, solved: &Self::Solved) -> serde_json::Value;
}

/// Has a computer choose for `seat`, or draws the set-up that is due, and applies the result.
///
/// # Panics
/// If the rules refuse it. To count such a game as unfinished would put our own fault into a designer's figures.
#[inline(always)]
pub fn play_step<G: Game>(
    board: &G,
    state: &mut G::State,
    seat: Seat,
    rng: &mut Rng,
    sink: &mut impl Sink<G::Event>,
    stop: &Stop,
) {
    #[cold]
    fn refused<G: Game>(board: &G, action: Action<G>, why: Illegal) -> ! {
        panic!("{}", Fault::new(board, &action, why))
    }
    let chance = board.set_up(state).or_else(|| {
        let choice = computer_choice(board, state, seat, Level::default(), rng, stop);
        board.apply(state, seat, &choice, sink).unwrap_or_else(|why| refused(board, Action::Choice(choice), why))
    });
    if let Some(chance) = chance {
        let outcome = board.draw_outcome(state, chance, rng, stop);
        board.apply_outcome(state, &outcome, sink).unwrap_or_else(|why| refused(board, Action::Outcome(outcome), why));
    }
}

/// Plays the games with these numbers. After a stop the result is partial.
pub fn run<G: Playtest>(board: &G, seed: u64, games: Range<u64>, stop: &Stop) -> G::Tally {
    let (count, threads) = (games.end - games.start, rayon::current_num_threads() as u64);
    // Threads claim a few games at a time, so that they finish together even if one runs slower.
    let (claim, next) = ((count / threads / 64).clamp(1, 256), AtomicU64::new(games.start));
    // One tally to a thread, so memory does not grow with the games.
    let play_claims = |_| {
        let mut tally = G::Tally::default();
        let claimed =
            std::iter::repeat_with(|| next.fetch_add(claim, Ordering::Relaxed)).flat_map(|first| first..first + claim);
        for game in claimed.take_while(|&game| game < games.end && !stop.requested()) {
            board.play_one(game, &mut rng_for(seed, Stream::Playtest, game), &mut tally, stop);
        }
        tally
    };
    (0..threads.min(count)).into_par_iter().map(play_claims).reduce(G::Tally::default, |mut all, part| {
        all.merge(&part);
        all
    })
}

/// Plays `total` games in growing batches, and shows `progress` the count and the tally after each.
/// It stops short if the first batch is futile.
pub fn run_in_batches<G: Playtest>(
    board: &G,
    seed: u64,
    total: u64,
    stop: &Stop,
    mut progress: impl FnMut(u64, &G::Tally),
) -> G::Tally {
    let (mut tally, mut done) = (G::Tally::default(), 0);
    while done < total && !G::is_futile(&tally) {
        let batch = (done * 4).clamp(G::FIRST_GAMES, (total / 10).max(G::FIRST_GAMES)).min(total - done);
        tally.merge(&run(board, seed, done..done + batch, stop));
        if stop.requested() {
            break;
        }
        done += batch;
        progress(done, &tally);
    }
    tally
}

#[derive(Hash)]
enum Measure {
    Rounds,
    Minutes,
    Unfinished,
    Wins(Seat),
}

/// How games with rounds and seats ended. Lengths and wins count finished games only.
#[derive(Clone, Debug, Default)]
pub struct Outcomes {
    pub games: u64,
    pub turns: u64,
    pub rounds: Moments,
    finished_turns: Moments,
    games_by_rounds: Vec<u64>,
    wins: Vec<u64>,
}

impl Outcomes {
    pub fn add(&mut self, status: Status, rounds: u32, turns: u32) {
        self.games += 1;
        self.turns += u64::from(turns);
        if let Status::Over { winner } = status {
            self.rounds.add(rounds.into());
            self.finished_turns.add(turns.into());
            *slot(&mut self.games_by_rounds, rounds as usize) += 1;
            if let Some(seat) = winner {
                *slot(&mut self.wins, seat.index()) += 1;
            }
        }
    }

    pub fn finished(&self) -> u64 {
        self.rounds.count
    }

    pub fn none_finished(&self) -> bool {
        self.games > 0 && self.finished() == 0
    }

    /// The share of the finished games that nobody won.
    pub fn drawn(&self) -> Estimate {
        Estimate::share(self.finished() - self.wins.iter().sum::<u64>(), self.finished())
    }

    fn win_share(&self, seat: Seat) -> Estimate {
        Estimate::share(self.wins.get(seat.index()).copied().unwrap_or(0), self.finished())
    }

    /// The fewest rounds within which this share of the finished games end.
    fn rounds_within(&self, share: f64) -> usize {
        let mut ended = 0;
        let enough = |games: &u64| {
            ended += games;
            ended as f64 >= share * self.finished() as f64
        };
        self.games_by_rounds.iter().position(enough).unwrap_or(0)
    }

    pub fn fields(&self, seats: usize) -> serde_json::Value {
        serde_json::json!({
            "games": self.games,
            "finished": self.finished(),
            "turns": self.turns,
            "mean_rounds": (self.finished() > 0).then(|| self.rounds.mean().value),
            "wins": Seat::all(seats).map(|seat| self.win_share(seat).value).collect::<Vec<_>>(),
        })
    }

    /// Starts a report with the length, the fairness and the unfinished games. If none finished, `obstacle` is asked why.
    pub fn report(&self, seats: usize, seconds_per_turn: f64, obstacle: impl FnOnce() -> Option<Problem>) -> Report {
        let mut report = Report::default();
        let unfinished = Estimate::share(self.games - self.finished(), self.games);
        if self.none_finished() {
            let (why, cells) = obstacle()
                .map_or(("Each was given up as too long.".to_owned(), Vec::new()), |problem| {
                    (problem.message, problem.cells)
                });
            let text = format!(
                "No game finishes, so the playtest stopped after {}. {why}",
                words::count(words::thousands(self.games), "game")
            );
            report.findings.push(Finding::new(Tone::Concern, text).at(cells));
        } else if self.finished() < self.games {
            let text = format!("{} of games never finish.", Unit::Share.format(unfinished.value));
            report.findings.push(Finding::new(Tone::Concern, text));
        }
        let mut length = Section::new("Length");
        if self.finished() > 0 {
            let minutes = self.finished_turns.mean().times(seconds_per_turn / 60.0);
            let text = format!(
                "A game lasts about {} ({}); 9 in 10 end within {}.",
                words::count(minutes.value.round().max(1.0), "minute"),
                words::count(self.rounds.mean().value.round(), "round"),
                words::count(
                    (self.rounds_within(0.9) as f64 * minutes.value / self.rounds.mean().value).ceil(),
                    "minute"
                ),
            );
            report.findings.push(Finding::new(Tone::Fact, text));
            length.figures.push(Figure::new(Measure::Rounds, "Rounds", self.rounds.mean(), Unit::Number));
            length.figures.push(Figure::new(Measure::Minutes, "Minutes", minutes, Unit::Number));
            length.note = Some(format!("Minutes assume {seconds_per_turn} seconds a turn."));
            length.chart = Some(self.length_chart());
        }
        length.figures.push(Figure::new(Measure::Unfinished, "Unfinished games", unfinished, Unit::Share));
        report.sections.push(length);
        if seats > 1 && self.finished() > 0 {
            report.findings.push(self.fairness(seats));
            let mut wins = Section::new("Wins by seat");
            let share =
                |seat| Figure::new(Measure::Wins(seat), format!("Seat {seat}"), self.win_share(seat), Unit::Share);
            wins.figures.extend(Seat::all(seats).map(share));
            report.sections.push(wins);
        }
        report
    }

    fn length_chart(&self) -> Chart {
        let shown = &self.games_by_rounds[..=self.rounds_within(0.995)];
        let width = shown.len().div_ceil(60);
        let bar = |(index, games): (usize, &[u64])| {
            ((index * width) as f64, Estimate::share(games.iter().sum(), self.finished()).times(100.0))
        };
        Chart { x: "Rounds", y: "% of games", bars: true, points: shown.chunks(width).enumerate().map(bar).collect() }
    }

    /// A seat is called favoured when it surely wins a tenth more often than it should.
    fn fairness(&self, seats: usize) -> Finding {
        let fair = (1.0 - self.drawn().value) / seats as f64;
        let shares = Seat::all(seats).map(|seat| (seat, self.win_share(seat)));
        let (seat, best) = shares.max_by(|a, b| a.1.value.total_cmp(&b.1.value)).unwrap_or_default();
        let facts = format!("wins {:.0}% of games; {:.0}% would be fair.", best.value * 100.0, fair * 100.0);
        if best.low > fair * 1.1 {
            Finding::new(Tone::Concern, format!("Seat {seat} {facts}"))
        } else if best.high <= fair * 1.1 {
            Finding::new(Tone::Good, format!("The seats are close to even. The best, seat {seat}, {facts}"))
        } else {
            Finding::new(Tone::Fact, format!("Seat {seat} may have a slight edge: it {facts}"))
        }
    }
}

impl Merge for Outcomes {
    fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.turns += other.turns;
        self.rounds.merge(&other.rounds);
        self.finished_turns.merge(&other.finished_turns);
        self.games_by_rounds.merge(&other.games_by_rounds);
        self.wins.merge(&other.wins);
    }
}
