//! What players play for, which decides what a finding about a design can sensibly say.

use crate::{
    engine::{
        Seat,
        phrases::{more_or_fewer, rounds_in_words},
        playtest::Finish,
    },
    games::race::{
        Board, Design, Winner,
        cards::{Deed, Effect, Until},
    },
    language::{Message, message},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// To beat the others.
    Rivalry,
    /// To beat the game, alone or together.
    Chance,
    /// To finish soon, since the game cannot be lost.
    Time,
}

/// What tells who is ahead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lead {
    Along,
    Wealth,
    Points,
    /// There are no rivals, or no one number tells.
    Unclear,
}

impl Design {
    pub fn stakes(&self) -> Stakes {
        let rules = &self.rules;
        let loses = |effect: &Effect| match effect {
            Effect::Wait { until: Until::Relieved, .. } => rules.together,
            _ => matches!(effect, Effect::For(_, Deed::Out)),
        };
        match () {
            () if rules.players > 1 && !rules.together => Stakes::Rivalry,
            () if !rules.ends.lost.is_empty() || self.effects_in_play().any(loses) => Stakes::Chance,
            () if rules.together && (rules.ends.rounds.is_some() || (rules.bankrupt && self.can_cost())) => {
                Stakes::Chance
            }
            () => Stakes::Time,
        }
    }

    /// Whether some rule depends on a token's count.
    pub fn reads_token(&self, name: &str) -> bool {
        let multiplies = |effect: &Effect| match effect {
            Effect::For(_, Deed::Move(_, per) | Deed::Coins(_, per) | Deed::Collect(_, _, per)) => {
                per.as_deref() == Some(name)
            }
            _ => false,
        };
        self.ends_by_token(name)
            || self.conditions().flat_map(|when| when.tokens()).any(|token| token == name)
            || self.effects_in_play().any(multiplies)
    }

    /// Whether the game is won or lost by a token's count.
    pub fn ends_by_token(&self, name: &str) -> bool {
        let (ends, token) = (&self.rules.ends, self.token_id(name).map(|id| self.token(id)));
        ends.won.tokens().chain(ends.lost.tokens()).any(|token| token == name)
            || (self.rules.winner == Winner::Points && token.is_some_and(|token| !token.shared && token.points != 0))
    }
}

impl Board {
    pub(super) fn lead(&self) -> Lead {
        let (design, rules) = (&self.design, &self.design.rules);
        let has_other_goal = !rules.ends.won.is_empty() || design.effects_in_play().any(|it| *it == Effect::Finish);
        let is_a_race = match self.has_finish {
            // Pawns go round until a gate opens, and the nearest to it is no nearer to that.
            true => !rules.is_loop || self.track.gated == 0,
            false => rules.pawns > 0 && rules.ends.laps.or(rules.ends.rounds).is_some(),
        };
        match () {
            () if design.stakes() != Stakes::Rivalry => Lead::Unclear,
            () if rules.winner == Winner::Points => Lead::Points,
            () if rules.money_wins() => Lead::Wealth,
            () if is_a_race && !has_other_goal => Lead::Along,
            () => Lead::Unclear,
        }
    }
}

impl Stakes {
    /// A game won, or the rounds that it took, below 0.
    pub fn score(self, finish: Finish, seat: Seat) -> i64 {
        match self {
            Self::Time => -i64::from(finish.rounds),
            Self::Rivalry | Self::Chance => i64::from(finish.winners.has(seat)),
        }
    }

    /// What a gain in the mean score is to a player: "wins 4.2 more games in 100".
    pub fn gain_in_words(self, gain: f64) -> Message {
        match self {
            Self::Time => {
                message!("finding-gain-in-rounds", rounds = rounds_in_words(gain), is_sooner = gain > 0.0)
            }
            Self::Rivalry | Self::Chance => message!("finding-gain-in-wins", change = more_or_fewer(gain)),
        }
    }
}
