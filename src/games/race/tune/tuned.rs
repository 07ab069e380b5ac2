//! What tuning came to, and that in words.

use super::goal::{Goal, Length, USUAL_GAMES};
use crate::{
    engine::{playtest::Outcomes, stats::Estimate, words},
    games::race::{Design, Jump, Tempo},
};

/// How near the mean must come to the wish.
const TOLERANCE: f64 = 0.02;

/// A length in real games.
#[derive(Clone, Copy, Debug)]
pub struct Measured {
    pub rounds: Estimate,
    /// What 99 games in 100 end within, and the most that this is likely to be in other games.
    pub longest: usize,
    longest_at_most: usize,
    pub(super) unfinished: f64,
}

impl Measured {
    /// There is none if no game finished.
    pub(super) fn of(outcomes: &Outcomes) -> Option<Self> {
        let games = outcomes.finished();
        (games > 0).then(|| Self {
            rounds: outcomes.rounds.mean(),
            longest: outcomes.rounds_within(USUAL_GAMES),
            longest_at_most: outcomes.rounds_within(Estimate::share((USUAL_GAMES * games as f64) as u64, games).high),
            unfinished: 1.0 - games as f64 / outcomes.games as f64,
        })
    }

    pub(super) fn length(self) -> Length {
        Length { mean: self.rounds.value, longest: self.longest_at_most as f64 }
    }

    fn has_mean(self, goal: Goal) -> bool {
        goal.mean.is_none_or(|mean| (self.rounds.value / mean - 1.0).abs() <= TOLERANCE)
    }

    pub(super) fn meets(self, goal: Goal) -> bool {
        self.has_mean(goal) && goal.longest.is_none_or(|longest| self.longest as f64 <= longest)
    }

    /// Whether other games would meet it too, as far as these can tell.
    pub(super) fn surely_meets(self, goal: Goal) -> bool {
        let ((mean, longest), margin) = (goal.gaps(self.length()), self.rounds.margin() / self.rounds.value);
        longest == 0.0 && mean <= (0.9 * TOLERANCE - 1.5 * margin).max(0.3 * TOLERANCE)
    }
}

/// Why a wish was not met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// In a sentence: why no move could help.
    Obstacle(&'static str),
    NoTidyMove,
    OutOfEffort,
    OutOfTime,
}

pub struct Tuned {
    pub design: Design,
    /// Unless no game finishes.
    pub(super) measured: Option<Measured>,
    pub shortfall: Option<Shortfall>,
    /// The ladders and snakes that moved, as they are now.
    pub moved: Vec<Jump>,
    pub(super) goal: Goal,
    pub(super) tempo: Tempo,
}

impl Tuned {
    pub fn length(&self) -> String {
        let Some(Measured { rounds, longest, .. }) = self.measured else {
            let was_cut_short = self.shortfall == Some(Shortfall::OutOfTime);
            return if was_cut_short { "No game finished in time." } else { "No game finishes." }.into();
        };
        let is_rough = rounds.margin() > rounds.value * TOLERANCE / 2.0;
        let margin = if is_rough { format!(" (give or take {:.1})", rounds.margin()) } else { String::new() };
        format!(
            "A game lasts {:.1} rounds{margin}, about {}; 99 in 100 end within {}.",
            rounds.value,
            words::count(self.tempo.minutes_of(rounds.value).round().max(1.0), "minute"),
            words::count(longest, "round")
        )
    }

    /// The mean length, unless no game finishes.
    pub fn rounds(&self) -> Option<f64> {
        self.measured.map(|it| it.rounds.value)
    }

    pub fn describe(&self) -> String {
        format!("{} Ladders and snakes moved: {} of {}.", self.length(), self.moved.len(), self.design.jumps().count())
    }

    /// What was not reached and why, if anything was not.
    pub fn apology(&self) -> Option<String> {
        let why = match self.shortfall? {
            Shortfall::Obstacle(why) => why,
            Shortfall::NoTidyMove => "No tidy move that was tried comes nearer.",
            Shortfall::OutOfEffort => "The search has used up its effort; tuning the result again may come nearer.",
            Shortfall::OutOfTime => "The search ran out of time, so the same seed may give another board.",
        };
        let rounds = |rounds: f64| words::count((rounds * 10.0).round() / 10.0, "round");
        let wish = match (self.goal.mean, self.goal.longest) {
            (Some(mean), _) if self.measured.is_none_or(|it| !it.has_mean(self.goal)) => {
                format!("A length of {}", rounds(mean))
            }
            (_, Some(longest)) => format!("A limit of {} on the longest games", rounds(longest)),
            _ => "An end to the game".into(),
        };
        Some(format!("{wish} could not be reached; this is the nearest result. {why}"))
    }

    /// Counts as moved whatever is not where it is in this design.
    pub fn since(self, original: &Design) -> Self {
        let before: rustc_hash::FxHashSet<_> = original.jumps().map(|(_, jump)| (jump.from.0, jump.to.0)).collect();
        let moved = self.design.jumps().map(|(_, jump)| jump).filter(|it| !before.contains(&(it.from.0, it.to.0)));
        Self { moved: moved.collect(), ..self }
    }
}
