//! What a race is tuned to, and how far a length is from that.

/// How near a model's mean must come, so that real games are well within the tolerance.
const NEAR_ENOUGH: f64 = 0.005;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wish {
    pub mean: Option<Mean>,
    pub longest: Option<Longest>,
}

/// How long a game is to last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mean {
    Rounds(f64),
    /// As the playtest counts them.
    Minutes(f64),
}

/// What 99 games in 100 are to end within.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Longest {
    Rounds(u32),
    /// Times the mean length, which stays as it is unless another is wished for.
    TimesUsual(f64),
}

impl Wish {
    /// Holds the mean at the rounds that are `usual` now, if the longest games are measured by it.
    pub(super) fn holding(self, usual: Option<f64>) -> Self {
        let held = usual.filter(|_| matches!(self.longest, Some(Longest::TimesUsual(_))));
        Self { mean: self.mean.or(held.map(Mean::Rounds)), ..self }
    }

    pub(super) fn goal(self, minutes_per_round: f64) -> Goal {
        let mean = self.mean.map(|mean| match mean {
            Mean::Rounds(rounds) => rounds,
            Mean::Minutes(minutes) => minutes / minutes_per_round,
        });
        let longest = self.longest.and_then(|longest| match longest {
            Longest::Rounds(rounds) => Some(rounds.into()),
            Longest::TimesUsual(times) => mean.map(|mean| (mean * times).round().max(1.0)),
        });
        Goal { mean, longest }
    }
}

/// In rounds.
#[derive(Clone, Copy, Debug)]
pub struct Length {
    pub mean: f64,
    /// What 99 games in 100 end within.
    pub longest: f64,
}

impl Length {
    /// Not infinite, so that any way out of an endless race is a gain that can be weighed.
    pub const ENDLESS: Self = Self { mean: 1e9, longest: 1e9 };

    /// This length, changed in the proportion of `after` to `before`.
    pub fn scaled(self, before: Self, after: Self) -> Self {
        Self { mean: self.mean * after.mean / before.mean, longest: self.longest * after.longest / before.longest }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub mean: Option<f64>,
    pub longest: Option<f64>,
}

impl Goal {
    /// As logarithms: how far the mean is to either side, and how far the longest games are over.
    pub fn gaps(self, length: Length) -> (f64, f64) {
        (
            self.mean.map_or(0.0, |mean| (length.mean / mean).ln().abs()),
            self.longest.map_or(0.0, |longest| (length.longest / longest).ln().max(0.0)),
        )
    }

    /// 0 when it is met.
    pub fn miss(self, length: Length) -> f64 {
        let (mean, longest) = self.gaps(length);
        (mean - NEAR_ENOUGH).max(0.0).hypot(longest)
    }

    /// The goal in the terms of a model that gives `modelled` where real games give `real`.
    pub fn corrected(self, modelled: Length, real: Length) -> Self {
        Self {
            mean: self.mean.map(|mean| mean * modelled.mean / real.mean),
            longest: self.longest.map(|longest| longest * modelled.longest / real.longest),
        }
    }
}
