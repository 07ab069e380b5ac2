//! Evens the seats' shares of the wins, by giving each seat one of a few levels of help.
//!
//! Help does not always help: a head start can miss a ladder. So games with levels given at random first show what each
//! level is worth. The smallest mix that should be even is then played until it is known to be or not to be, and those
//! games correct the next guess.

use super::{
    phrases::{digits, percent_to},
    playtest::Outcomes,
    strengths::Strengths,
    trials::Trials,
};
use crate::{
    engine::{Designed, Rng, Seat, Stream, rng_for},
    language::{Arg, Message, message},
};

pub use super::{
    evened::{Evened, Verdict},
    trials::Fair,
};

use rand::seq::IteratorRandom;

/// How far from an even share a seat may be.
pub const TOLERANCE: f64 = 0.01;
/// The most that one search may take.
pub const EFFORT: u64 = 240_000_000;
/// A trial that is this precise is taken at its word.
const FINEST_MARGIN: f64 = 0.0012;
/// The trials that show what the levels are worth, and the times that each level is played in them.
const SURVEY_TRIALS: u64 = 64;
const SURVEY_GAMES: u64 = 50_000;
/// The mixes that are judged: in all, of those that are not expected to be fair, and in search of a smaller one.
const MOST_GUESSES: usize = 16;
const MOST_LONG_SHOTS: usize = 3;
const MOST_SMALLER: usize = 6;

/// How the finished games of one design were won.
#[derive(Clone)]
pub struct Shares {
    /// By seat.
    pub wins: Vec<f64>,
    pub games: u64,
    has_unfinished: bool,
}

impl Shares {
    fn of(outcomes: &Outcomes, seats: usize) -> Self {
        let wins = Seat::all(seats).map(|seat| outcomes.win_share(seat).value).collect();
        Self { wins, games: outcomes.finished(), has_unfinished: outcomes.finished() < outcomes.games }
    }

    /// Games that nobody wins are no seat's.
    pub fn even(&self) -> f64 {
        self.wins.iter().sum::<f64>() / self.wins.len() as f64
    }

    /// How far from even the furthest seat is.
    pub fn gap(&self) -> f64 {
        self.wins.iter().map(|share| (share - self.even()).abs()).fold(0.0, f64::max)
    }

    /// Of one seat's share, at 95%.
    pub fn margin(&self) -> f64 {
        let even = 1.0 / self.wins.len() as f64;
        1.96 * (even * (1.0 - even) / self.games.max(1) as f64).sqrt()
    }

    pub fn is_fair(&self) -> bool {
        self.verdict() == Verdict::Even
    }

    fn verdict(&self) -> Verdict {
        match self.gap() {
            _ if self.wins.len() < 2 => Verdict::Even,
            gap if self.even() == 0.0 || gap - self.margin() > TOLERANCE => Verdict::Uneven,
            gap if gap + self.margin() <= TOLERANCE => Verdict::Even,
            _ => Verdict::Unsure,
        }
    }

    /// Whether it is surely nearer to even than the other, or fair where that is not.
    pub fn betters(&self, other: &Self) -> bool {
        let is_nearer = self.even() > 0.0 && self.gap() + self.margin().max(other.margin()) < other.gap();
        !other.is_fair() && (self.is_fair() || is_nearer)
    }

    pub fn best_seat(&self) -> Seat {
        Seat::all(self.wins.len())
            .max_by(|a, b| self.wins[a.index()].total_cmp(&self.wins[b.index()]))
            .unwrap_or_default()
    }

    pub fn worst_seat(&self) -> Seat {
        Seat::all(self.wins.len())
            .min_by(|a, b| self.wins[a.index()].total_cmp(&self.wins[b.index()]))
            .unwrap_or_default()
    }

    fn in_words(&self) -> Message {
        message!(
            "fair-shares",
            shares = Arg::and(self.wins.iter().map(|&share| percent_to(1, share))),
            has_unfinished = self.has_unfinished,
            margin = digits(self.margin() * 100.0, 1),
            even = percent_to(1, self.even())
        )
    }
}

/// The levels of help that there are to give.
pub struct Levels {
    /// By seat and level: how large a change it is, if that seat can have it.
    pub sizes: Vec<Vec<Option<u64>>>,
    /// Whether some seat must stay on the first level, which is no help at all.
    pub leaves_one_alone: bool,
    /// The most levels by which two seats are likely to differ.
    pub spread: usize,
    /// Finding what they are worth may take one of this many parts of the effort.
    pub survey_part: u64,
}

/// The search for one design's fairest form.
pub struct Search<'a, 'b, G: Designed> {
    trials: &'a mut Trials<'b>,
    rng: Rng,
    seats: usize,
    /// The fairest so far.
    pub design: G::Design,
    pub shares: Shares,
}

impl<'a, 'b, G: Fair> Search<'a, 'b, G> {
    pub fn new(design: G::Design, seats: usize, trials: &'a mut Trials<'b>) -> Self {
        let shares = Shares::of(&Outcomes::default(), seats);
        let mut search = Self { rng: rng_for(trials.seed, Stream::Search, 2), trials, seats, design, shares };
        search.shares = search.judge(&search.design.clone(), f64::INFINITY);
        search
    }

    /// Whether it is fair, or no change could be seen to help, or the effort is spent.
    pub fn is_over(&self) -> bool {
        let shares = &self.shares;
        shares.is_fair() || shares.even() == 0.0 || shares.gap() < 1.5 * shares.margin() || self.trials.is_spent()
    }

    fn play(&mut self, design: &G::Design, effort: u64, enough: impl Fn(&Shares) -> bool) -> Shares {
        let seats = self.seats;
        let play =
            |board: std::sync::Arc<G>| self.trials.play(&*board, effort, |so_far| enough(&Shares::of(so_far, seats)));
        Shares::of(&G::check(design).board.map(play).unwrap_or_default(), seats)
    }

    /// A rough measure.
    pub fn glance(&mut self, design: &G::Design) -> Shares {
        self.play(design, self.trials.part(80), |shares| shares.games >= 10_000)
    }

    /// Plays until the design is surely fair, surely further from it than `rival`, or known closely enough to compare.
    pub fn judge(&mut self, design: &G::Design, rival: f64) -> Shares {
        self.play(design, self.trials.part(7), |shares| {
            let (gap, margin) = (shares.gap(), shares.margin());
            // It looks often and at many seats, so one margin is not sure enough.
            let (least, most) = (gap - 1.5 * margin, gap + 1.5 * margin);
            let is_known = most < TOLERANCE || least > rival.max(TOLERANCE) || (least > TOLERANCE && margin < 0.003);
            shares.wins.len() < 2 || (shares.games >= 100 && (is_known || margin < FINEST_MARGIN))
        })
    }

    /// Looks for the smallest fair mix of these levels, or else a fairer one. `apply` is given each seat's level.
    pub fn try_levels(&mut self, levels: &Levels, apply: impl Fn(&[usize]) -> G::Design) {
        let mut strengths = self.survey(levels, &apply);
        let (mut found, mut long_shots) = (None, 0);
        for _ in 0..MOST_GUESSES {
            // A mix on the edge takes the most games to judge, so the aim narrows as the effort runs out.
            let aim = (TOLERANCE - FINEST_MARGIN) * (1.0 - f64::from(self.trials.share_spent()).min(0.8));
            let guess = strengths.guess(aim, u64::MAX).filter(|guess| guess.gap < self.shares.gap());
            let Some(guess) = guess.filter(|_| !self.is_over() && long_shots < MOST_LONG_SHOTS) else { break };
            long_shots += usize::from(guess.gap > TOLERANCE);
            let design = apply(&guess.mix);
            let shares = self.judge(&design, self.shares.gap());
            strengths.settle(&guess.mix, &shares.wins, shares.games);
            if shares.betters(&self.shares) {
                (self.design, self.shares, found) = (design, shares, Some(guess.size));
            }
        }
        // The guesses are not exact, so a smaller mix that looks nearly as good may be as good.
        let good = self.shares.clone();
        for _ in 0..if good.is_fair() { MOST_SMALLER } else { 1 } {
            let aim = good.gap().max(TOLERANCE);
            let guess = found.and_then(|size| strengths.guess(aim, size)).filter(|guess| guess.gap <= aim + TOLERANCE);
            let Some(guess) = guess.filter(|_| !self.trials.is_spent()) else { break };
            let design = apply(&guess.mix);
            let shares = self.judge(&design, good.gap());
            strengths.settle(&guess.mix, &shares.wins, shares.games);
            if !good.betters(&shares) && !self.shares.betters(&shares) {
                (self.design, self.shares, found) = (design, shares, Some(guess.size));
            }
        }
    }

    fn survey<'l>(&mut self, levels: &'l Levels, apply: impl Fn(&[usize]) -> G::Design) -> Strengths<'l> {
        let (mut strengths, count) = (Strengths::new(&levels.sizes, levels.leaves_one_alone), levels.sizes[0].len());
        let games = SURVEY_GAMES * count as u64 / self.seats as u64 / SURVEY_TRIALS;
        for trial in 0..SURVEY_TRIALS as usize {
            if self.trials.is_spent() {
                break;
            }
            let lowest = trial % count.saturating_sub(levels.spread).max(1);
            let pick = |sizes: &Vec<Option<u64>>| {
                let near = (lowest..count).take(levels.spread + 1).filter(|&level| sizes[level].is_some());
                near.choose(&mut self.rng).unwrap_or(lowest)
            };
            let mix: Vec<_> = levels.sizes.iter().map(pick).collect();
            let effort = self.trials.part(levels.survey_part * SURVEY_TRIALS);
            let shares = self.play(&apply(&mix), effort, |shares| shares.games >= games);
            strengths.learn(&mix, &shares.wins, shares.games);
        }
        strengths
    }

    /// `change` says what was done, if anything, and `causes` why the seats are not even, in case they are not.
    pub fn finish(self, change: Option<Message>, causes: Vec<Message>) -> Evened<G::Design> {
        let Self { design, shares, seats, .. } = self;
        let verdict = shares.verdict();
        let figures = shares.in_words();
        let change = change.unwrap_or(match verdict {
            Verdict::Even => message!("fair-already"),
            _ => message!("fair-nothing-fairer"),
        });
        let sentences = match verdict {
            _ if seats < 2 => vec![message!("fair-one-player")],
            _ if shares.even() == 0.0 => vec![message!("fair-never-won")],
            Verdict::Even => vec![change, figures],
            Verdict::Unsure if shares.gap() <= TOLERANCE.max(1.5 * shares.margin()) => vec![change, figures],
            _ => {
                let remains = message!("fair-gap-remains", figures, gap = digits(shares.gap() * 100.0, 1));
                [change, remains].into_iter().chain(causes).collect()
            }
        };
        Evened { design, verdict, sentences }
    }
}
