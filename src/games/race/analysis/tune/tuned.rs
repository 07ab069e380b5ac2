//! What tuning came to, and that in words.

use super::{
    goal::{Mean, Wish},
    measured::{Measured, TOLERANCE},
};
use crate::{
    engine::words,
    games::race::{Design, Jump},
};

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
    pub(super) wish: Wish,
}

impl Tuned {
    pub fn length(&self) -> String {
        let Some(Measured { rounds, minutes, longest, unfinished, is_mean_known, .. }) = self.measured else {
            let was_cut_short = self.shortfall == Some(Shortfall::OutOfTime);
            return if was_cut_short { "No game finished in time." } else { "No game finishes." }.into();
        };
        let Some(longest) = longest.filter(|_| is_mean_known) else {
            let share = words::capitalise(&words::percent(unfinished));
            return match longest {
                Some(longest) => format!("{share} of games never finish; 99 in 100 end within {longest:.0} rounds."),
                None => format!("{share} of games never finish."),
            };
        };
        let is_rough = rounds.margin() > rounds.value * TOLERANCE / 2.0;
        let margin = if is_rough { format!(" (give or take {:.1})", rounds.margin()) } else { String::new() };
        format!(
            "A game lasts {:.1} rounds{margin}, about {}; 99 in 100 end within {}.",
            rounds.value,
            words::count(minutes.round().max(1.0), "minute"),
            words::count(longest, "round")
        )
    }

    /// How far the mean is over the wish, as a logarithm.
    pub fn excess(&self) -> f64 {
        self.measured.map_or(f64::INFINITY, |it| it.excess(self.wish))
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
        let missed_mean = self.wish.mean.filter(|_| self.measured.is_none_or(|it| !it.has_mean(self.wish)));
        let wish = match (missed_mean, self.measured.and_then(|it| it.goal(self.wish).longest)) {
            (Some(Mean::Rounds(mean)), _) => format!("A length of {}", rounds(mean)),
            (Some(Mean::Minutes(mean)), _) => format!("A length of {}", words::count(mean, "minute")),
            (None, Some(longest)) => format!("A limit of {} on the longest games", rounds(longest)),
            (None, None) => "An end to the game".into(),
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
