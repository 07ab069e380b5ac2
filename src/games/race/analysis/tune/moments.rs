//! The mean and variance of a lone pawn's turns in the chain. They give a rough length for a board of any size, and
//! foretell in a few steps what moving a jump would do.

use super::{chain::Chain, goal::Length};
use crate::games::race::{Jump, MAX_PLAYERS};

/// A sweep along the track follows a pawn as far as its next snake.
const MAX_SWEEPS: u64 = 200;

/// By players, for that many standard normal numbers: the mean, the variance and the 99th percentile of the least.
const LEAST_OF: [(f64, f64, f64); MAX_PLAYERS as usize] = [
    (0.0, 1.0, 2.326),
    (-0.564, 0.682, 1.282),
    (-0.846, 0.559, 0.788),
    (-1.029, 0.492, 0.478),
    (-1.163, 0.448, 0.258),
    (-1.267, 0.416, 0.090),
    (-1.352, 0.392, -0.045),
    (-1.424, 0.373, -0.157),
];

pub struct Moments<'a> {
    chain: &'a Chain,
    /// By place: how often a pawn lands on it in one game, and the turns still to come for a pawn that rests there.
    landings: Vec<f64>,
    turns_left: Vec<f64>,
    mean: f64,
    variance: f64,
    /// The share of pawns that the sweeps saw to the finish.
    finished: f64,
    pub passes: u64,
}

impl<'a> Moments<'a> {
    pub fn new(chain: &'a Chain, rests: &[u32]) -> Self {
        let finish = chain.moves.len();
        let [mut waiting, mut visits, mut landings, mut turns_left] = [(); 4].map(|()| vec![0.0_f64; finish + 1]);
        waiting[chain.start] = 1.0;
        let mut sweeps = 0;
        while sweeps < MAX_SWEEPS && waiting[finish] < 0.998 {
            sweeps += 1;
            for (place, onward) in chain.moves.iter().enumerate() {
                let share = std::mem::take(&mut waiting[place]);
                if share > 1e-12 {
                    visits[place] += share;
                    onward.iter().for_each(|&(to, chance)| waiting[rests[to as usize] as usize] += share * chance);
                }
            }
        }
        for (place, onward) in (0..sweeps).flat_map(|_| chain.moves.iter().enumerate().rev()) {
            let after = onward.iter().rev().map(|&(to, chance)| chance * turns_left[rests[to as usize] as usize]);
            turns_left[place] = 1.0 + after.sum::<f64>();
        }
        let mut variance = 0.0;
        for (place, onward) in chain.moves.iter().enumerate() {
            for &(to, chance) in onward {
                let surprise = 1.0 + turns_left[rests[to as usize] as usize] - turns_left[place];
                landings[to as usize] += visits[place] * chance;
                variance += visits[place] * chance * surprise.powi(2);
            }
        }
        let (mean, finished) = (visits.iter().sum(), waiting[finish]);
        Self { chain, landings, turns_left, mean, variance, finished, passes: 2 * sweeps + 2 }
    }

    pub fn length(&self) -> Length {
        if self.finished < 1e-6 {
            return Length::ENDLESS;
        }
        // Those that were not seen to finish are taken to start again.
        let mean = self.mean / self.finished;
        self.fitted(mean, self.variance + (1.0 - self.finished) * mean.powi(2))
    }

    /// The length until the first pawn finishes, if each one's turns are log-normal.
    fn fitted(&self, mean: f64, variance: f64) -> Length {
        let (least, its_variance, longest) = LEAST_OF[self.chain.players as usize - 1];
        let log_variance = (variance / mean.powi(2)).ln_1p();
        let (median, spread) = (mean * (-log_variance / 2.0).exp(), log_variance.sqrt());
        Length {
            mean: median * (spread * least + log_variance * its_variance / 2.0).exp(),
            longest: median * (spread * longest).exp(),
        }
    }

    /// To first order, what a length of `now` becomes when one jump takes the place of another.
    pub fn foretell(&self, now: Length, old: Jump, new: Jump) -> Length {
        let effect = |jump| {
            self.chain.places(jump).fold((0.0, 0.0), |(mean, variance), (from, to)| {
                let lost = self.turns_left[to] - self.turns_left[from];
                // A pawn misses most jumps, so the variance is less than it would be for a rare one.
                (mean + self.landings[from] * lost, variance + 0.7 * self.landings[from] * lost.powi(2))
            })
        };
        let changed = |value: f64, by: f64| if by < 0.0 { value * (by / value).max(-5.0).exp() } else { value + by };
        let (old, new) = (effect(old), effect(new));
        let mean = changed(self.mean, new.0 - old.0);
        let variance = changed(self.variance + 1e-9, new.1 - old.1) * mean / self.mean;
        now.scaled(self.fitted(self.mean, self.variance), self.fitted(mean, variance))
    }
}
