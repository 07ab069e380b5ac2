//! What tuning came to, and that in words.

use super::{
    goal::{Mean, Wish},
    measured::{Measured, TOLERANCE},
};
use crate::{
    engine::phrases::{both, digits, opening_percent},
    games::race::{Design, Jump},
    language::{Arg, Message, message},
};

/// Why a wish was not met.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// In a sentence: why no move could help.
    Obstacle(Message),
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
    pub fn length(&self) -> Message {
        let Some(Measured { rounds, minutes, longest, unfinished, is_mean_known, .. }) = self.measured else {
            let was_cut_short = self.shortfall == Some(Shortfall::OutOfTime);
            return if was_cut_short { message!("tuning-none-in-time") } else { message!("tuning-none-finish") };
        };
        let longest = longest.map(|rounds| message!("rounds", count = rounds.round() as u64));
        match (longest, is_mean_known) {
            (None, _) => message!("finding-some-never-finish", share = opening_percent(unfinished)),
            (Some(longest), false) => {
                message!("tuning-some-never-finish", share = opening_percent(unfinished), longest)
            }
            (Some(longest), true) => message!(
                "tuning-length",
                rounds = message!("rounds", count = Arg::decimal(rounds.value, 1)),
                is_rough = rounds.margin() > rounds.value * TOLERANCE / 2.0,
                margin = digits(rounds.margin(), 1),
                count = minutes.round().max(1.0) as u64,
                longest,
            ),
        }
    }

    /// How far the mean is over the wish, as a logarithm.
    pub fn excess(&self) -> f64 {
        self.measured.map_or(f64::INFINITY, |it| it.excess(self.wish))
    }

    pub fn describe(&self) -> Message {
        let ([up, down], themed) = (self.design.jump_plurals(), self.design.theme.is_some());
        let (moved, all) = (self.moved.len(), self.design.jumps().count());
        both(self.length(), message!("tuning-moved", themed, up, down, moved, all))
    }

    /// What was not reached and why, if anything was not.
    pub fn apology(&self) -> Option<Message> {
        let why = match self.shortfall.as_ref()? {
            Shortfall::Obstacle(why) => why.clone(),
            Shortfall::NoTidyMove => message!("tuning-no-tidy-move"),
            Shortfall::OutOfEffort => message!("tuning-out-of-effort"),
            Shortfall::OutOfTime => message!("tuning-out-of-time"),
        };
        let amount = |number: f64| {
            let tenths = (number * 10.0).round();
            Arg::decimal(tenths / 10.0, u8::from(tenths % 10.0 != 0.0))
        };
        let missed_mean = self.wish.mean.filter(|_| self.measured.is_none_or(|it| !it.has_mean(self.wish)));
        let wish = match (missed_mean, self.measured.and_then(|it| it.goal(self.wish).longest)) {
            (Some(Mean::Rounds(mean)), _) => message!("tuning-wish-rounds", count = amount(mean)),
            (Some(Mean::Minutes(mean)), _) => message!("tuning-wish-minutes", count = amount(mean)),
            (None, Some(longest)) => message!("tuning-wish-limit", count = amount(longest)),
            (None, None) => message!("tuning-wish-end"),
        };
        Some(message!("tuning-not-reached", wish, why))
    }

    /// Counts as moved whatever is not where it is in this design.
    pub fn since(self, original: &Design) -> Self {
        let before: rustc_hash::FxHashSet<_> = original.jumps().map(|(_, jump)| (jump.from.0, jump.to.0)).collect();
        let moved = self.design.jumps().map(|(_, jump)| jump).filter(|it| !before.contains(&(it.from.0, it.to.0)));
        Self { moved: moved.collect(), ..self }
    }
}
