//! How much players are seen to hold, in the whole game and at each choice.

use crate::{
    engine::{Seat, stats::Merge},
    games::race::{Coins, Phase, State, cards::program::ChoiceId},
};
use std::collections::BTreeMap;

/// A choice must come this often, or else this many games be played, to show that nobody comes to it with more.
const ENOUGH_TIMES: u64 = 30;
const ENOUGH_GAMES: u64 = 500;

#[derive(Clone, Copy, Default)]
struct Seen {
    times: u64,
    fullest: Coins,
}

#[derive(Default)]
pub struct Wallets {
    pub games: u64,
    emptiest: Option<Coins>,
    pub fullest: Coins,
    /// Of whoever is to choose. A choice with no option that they can pay for does not come at all.
    at_choices: BTreeMap<ChoiceId, Seen>,
}

impl Merge for Seen {
    fn merge(&mut self, other: &Self) {
        *self = Self { times: self.times + other.times, fullest: self.fullest.max(other.fullest) };
    }
}

impl Merge for Wallets {
    fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.emptiest = self.emptiest.into_iter().chain(other.emptiest).min();
        self.fullest = self.fullest.max(other.fullest);
        Merge::merge(&mut self.at_choices, &other.at_choices);
    }
}

impl Wallets {
    pub fn see(&mut self, state: &State) {
        for coins in Seat::all(state.seats).map(|seat| state.racer(seat).coins) {
            self.emptiest = Some(self.emptiest.map_or(coins, |emptiest| emptiest.min(coins)));
            self.fullest = self.fullest.max(coins);
        }
    }

    /// As `see`, once for each step that waits for a player.
    pub fn see_step(&mut self, state: &State) {
        self.see(state);
        if let Phase::Choose(id) = state.phase {
            self.at_choices.entry(id).or_default().merge(&Seen { times: 1, fullest: state.racer(state.turn).coins });
        }
    }

    /// Whether every wallet always holds the same.
    pub fn never_change(&self) -> bool {
        self.emptiest == Some(self.fullest)
    }

    /// Whether nobody comes to a choice with so much. `cheapest` is the least that any of its options costs.
    pub fn never_reach(&self, cost: Coins, choice: ChoiceId, cheapest: Coins) -> bool {
        cost > self.fullest
            || match self.at_choices.get(&choice) {
                Some(seen) => seen.times >= ENOUGH_TIMES && cost > seen.fullest,
                None => self.games >= ENOUGH_GAMES && cheapest > Coins::NONE,
            }
    }
}
