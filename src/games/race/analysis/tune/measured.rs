//! A length in real games, and how it stands against a wish.

use super::goal::{Goal, Length, Wish};
use crate::engine::{playtest::Outcomes, stats::Estimate};

/// How near the mean must come to the wish.
pub const TOLERANCE: f64 = 0.02;

#[derive(Clone, Copy, Debug)]
pub struct Measured {
    pub rounds: Estimate,
    pub minutes: f64,
    /// If not, so many games are given up that the means are only the least that they can be.
    pub is_mean_known: bool,
    /// What 99 games in 100 end within, if they do, and the most that this is likely to be in other games.
    pub longest: Option<f64>,
    longest_at_most: f64,
    pub unfinished: f64,
}

impl Measured {
    /// There is none if no game finished.
    pub fn of(outcomes: &Outcomes) -> Option<Self> {
        let (rounds, longest) = (outcomes.rounds, outcomes.longest());
        (outcomes.finished() > 0).then(|| Self {
            rounds: rounds.mean(),
            minutes: outcomes.minutes().value,
            is_mean_known: rounds.is_mean_known(),
            longest: longest.map(|longest| longest.value),
            longest_at_most: longest.map_or(rounds.given_up_after.into(), |longest| longest.high),
            unfinished: rounds.unfinished().value,
        })
    }

    pub(super) fn length(self) -> Length {
        Length { mean: self.rounds.value, longest: self.longest_at_most }
    }

    /// The wish in rounds, at the minutes that a round takes in these games.
    pub(super) fn goal(self, wish: Wish) -> Goal {
        wish.goal(self.minutes / self.rounds.value)
    }

    pub(super) fn gaps(self, wish: Wish) -> (f64, f64) {
        self.goal(wish).gaps(self.length())
    }

    /// How far the mean is over the wish, as a logarithm.
    pub fn excess(self, wish: Wish) -> f64 {
        let wished = self.goal(wish).mean;
        if self.is_mean_known { wished.map_or(0.0, |mean| (self.rounds.value / mean).ln()) } else { f64::INFINITY }
    }

    /// Whether enough games finish for the wished figure to exist.
    pub(super) fn can_be_judged(self, wish: Wish) -> bool {
        self.is_mean_known || (wish.mean.is_none() && self.longest.is_some() && self.goal(wish).longest.is_some())
    }

    pub(super) fn has_mean(self, wish: Wish) -> bool {
        self.excess(wish).exp_m1().abs() <= TOLERANCE
    }

    pub(super) fn meets(self, wish: Wish) -> bool {
        let Some(limit) = self.goal(wish).longest else { return self.has_mean(wish) };
        self.longest.is_some_and(|longest| longest <= limit) && (wish.mean.is_none() || self.has_mean(wish))
    }

    /// Whether other games would meet it too, as far as these can tell.
    pub(super) fn surely_meets(self, wish: Wish) -> bool {
        let ((mean, longest), margin) = (self.gaps(wish), self.rounds.margin() / self.rounds.value);
        self.meets(wish) && longest == 0.0 && mean <= (0.9 * TOLERANCE - 1.5 * margin).max(0.3 * TOLERANCE)
    }
}
