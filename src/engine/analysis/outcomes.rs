//! How games with rounds and seats ended. A game that was given up is longer than any that finished.

use super::stats::{Estimate, Histogram, Merge, Moments, slot};
use crate::engine::{Seat, Seats, Status};

/// The share of games that are not counted among the longest.
pub const USUAL_GAMES: f64 = 0.99;
/// A mean tells of the game, and not of when it is given up, while unfinished games hold less of its rounds than this.
const NEGLIGIBLE: f64 = 0.02;

/// How one game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Finish {
    /// Of an unfinished game, those after which games are given up.
    pub rounds: u32,
    pub is_over: bool,
    pub winners: Seats,
}

impl Finish {
    #[inline]
    pub fn new(status: Status, rounds: u32, most_rounds: u32) -> Self {
        let is_over = status.is_over();
        Self { rounds: if is_over { rounds } else { most_rounds }, is_over, winners: status.winners() }
    }

    pub fn is_won(self) -> bool {
        self.winners != Seats::NONE
    }

    /// A seat's share of the win, in parts of a `WHOLE_WIN`.
    pub fn parts_of(self, seat: Seat) -> u64 {
        if self.winners.has(seat) { WHOLE_WIN / self.winners.count() as u64 } else { 0 }
    }
}

/// Up to eight who share a win each get a whole number of its parts.
pub const WHOLE_WIN: u64 = 840;

/// The rounds of many games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lengths {
    all: Moments,
    unfinished: u64,
    pub given_up_after: u32,
}

impl Lengths {
    pub fn add(&mut self, finish: Finish) {
        self.all.add(finish.rounds.into());
        if !finish.is_over {
            (self.unfinished, self.given_up_after) = (self.unfinished + 1, finish.rounds);
        }
    }

    /// With unfinished games, the least that it can be.
    pub fn mean(self) -> Estimate {
        self.all.mean()
    }

    /// Whether the mean can be given as the length of a game.
    pub fn is_mean_known(self) -> bool {
        self.unfinished().value * f64::from(self.given_up_after) < NEGLIGIBLE * self.mean().value
    }

    pub fn finished(self) -> u64 {
        self.all.count - self.unfinished
    }

    pub fn unfinished(self) -> Estimate {
        Estimate::share(self.unfinished, self.all.count)
    }
}

impl Merge for Lengths {
    fn merge(&mut self, other: &Self) {
        self.all.merge(&other.all);
        self.unfinished += other.unfinished;
        self.given_up_after = self.given_up_after.max(other.given_up_after);
    }
}

#[derive(Clone, Debug, Default)]
pub struct Outcomes {
    pub games: u64,
    pub turns: u64,
    /// What they took to play, in the units of `schedule`.
    pub effort: u64,
    pub rounds: Lengths,
    seconds: Moments,
    /// The finished games, by their rounds and by their minutes begun.
    pub(super) by_rounds: Histogram,
    by_minutes: Histogram,
    /// By seat, in parts of a `WHOLE_WIN`.
    wins: Vec<u64>,
    /// The games with more than one winner.
    shared: u64,
    /// The game that was last added.
    pub latest: Finish,
}

impl Outcomes {
    /// `seconds` is how long people would have taken.
    pub fn add(&mut self, finish: Finish, turns: u32, seconds: u64) {
        self.games += 1;
        self.latest = finish;
        self.turns += u64::from(turns);
        self.rounds.add(finish);
        self.seconds.add(seconds);
        if finish.is_over {
            self.by_rounds.add(finish.rounds as usize);
            self.by_minutes.add(seconds.div_ceil(60) as usize);
        }
        for seat in finish.winners.iter() {
            *slot(&mut self.wins, seat.index()) += finish.parts_of(seat);
        }
        self.shared += u64::from(finish.winners.count() > 1);
    }

    pub fn finished(&self) -> u64 {
        self.rounds.finished()
    }

    pub fn none_finished(&self) -> bool {
        self.games > 0 && self.finished() == 0
    }

    fn games_won(&self) -> u64 {
        self.wins.iter().sum::<u64>() / WHOLE_WIN
    }

    /// This and the next two are shares of the finished games: that anyone won, that nobody did, and that several did.
    pub fn won(&self) -> Estimate {
        Estimate::share(self.games_won(), self.finished())
    }

    pub fn drawn(&self) -> Estimate {
        Estimate::share(self.finished() - self.games_won(), self.finished())
    }

    pub fn shared(&self) -> Estimate {
        Estimate::share(self.shared, self.finished())
    }

    /// Of the finished games. A shared win is split evenly.
    pub fn win_share(&self, seat: Seat) -> Estimate {
        let parts = self.wins.get(seat.index()).copied().unwrap_or(0);
        let value = parts as f64 / (WHOLE_WIN * self.finished().max(1)) as f64;
        Estimate { value, ..Estimate::share((parts + WHOLE_WIN / 2) / WHOLE_WIN, self.finished()) }
    }

    pub fn minutes(&self) -> Estimate {
        self.seconds.mean().times(1.0 / 60.0)
    }

    pub fn minutes_per_round(&self) -> f64 {
        self.minutes().value / self.rounds.mean().value
    }

    /// The fewest rounds within which this share of all games end, unless too few do.
    pub fn rounds_within(&self, share: f64) -> Option<usize> {
        self.by_rounds.covering(share * self.games as f64)
    }

    pub fn minutes_within(&self, share: f64) -> Option<usize> {
        self.by_minutes.covering(share * self.games as f64)
    }

    /// The rounds that only the longest games go past, unless more than those are unfinished.
    pub fn longest(&self) -> Option<Estimate> {
        let value = self.rounds_within(USUAL_GAMES)? as f64;
        let share = Estimate::share((USUAL_GAMES * self.games as f64) as u64, self.games);
        let [low, high] = [share.low, share.high]
            .map(|share| self.rounds_within(share).map_or(self.rounds.given_up_after.into(), |rounds| rounds as f64));
        Some(Estimate { value, low, high: high.max(value) })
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
}

impl Merge for Outcomes {
    fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.turns += other.turns;
        self.effort += other.effort;
        self.rounds.merge(&other.rounds);
        self.seconds.merge(&other.seconds);
        self.by_rounds.merge(&other.by_rounds);
        self.by_minutes.merge(&other.by_minutes);
        self.wins.merge(&other.wins);
        self.shared += other.shared;
    }
}
