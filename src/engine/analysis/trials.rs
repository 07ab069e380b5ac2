//! Playtests for a search that has only so much effort to spend. `schedule` says how that is counted.

use super::{
    evened::Evened,
    playtest::{self, Outcomes, Playtest},
    stats::Merge,
};
use crate::engine::Stop;

/// A game with rounds and seats, which a search can try variants of.
pub trait Fair: Playtest {
    fn outcomes(tally: Self::Tally) -> Outcomes;

    /// After a stop the result is of no use.
    fn make_fair(&self, trials: &mut Trials<'_>) -> Evened<Self::Design>;
}

pub struct Trials<'a> {
    pub seed: u64,
    pub stop: &'a Stop,
    /// Told the share of the effort that is spent.
    progress: &'a dyn Fn(f32),
    allowed: u64,
    spent: u64,
    /// No game is played twice, so that a lucky trial does not vouch for the next.
    games: u64,
}

impl<'a> Trials<'a> {
    pub fn new(seed: u64, effort: u64, stop: &'a Stop, progress: &'a dyn Fn(f32)) -> Self {
        Self { seed, stop, progress, allowed: effort, spent: 0, games: 0 }
    }

    /// One of this many equal parts of all the effort.
    pub fn part(&self, parts: u64) -> u64 {
        self.allowed / parts
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.allowed || self.stop.requested()
    }

    pub fn share_spent(&self) -> f32 {
        (self.spent as f32 / self.allowed as f32).min(1.0)
    }

    pub fn spend(&mut self, effort: u64) {
        self.spent += effort;
        (self.progress)(self.share_spent());
    }

    /// Plays growing batches until they are `enough` or have taken about `effort`. A few games are played in any case.
    pub fn play<G: Fair>(&mut self, board: &G, effort: u64, enough: impl Fn(&Outcomes) -> bool) -> Outcomes {
        let (mut outcomes, mut batch) = (Outcomes::default(), 2);
        while batch > 0 && !self.stop.requested() {
            let played = G::outcomes(playtest::run(board, self.seed, self.games..self.games + batch, self.stop));
            self.games += batch;
            self.spend(played.effort);
            outcomes.merge(&played);
            if enough(&outcomes) || (outcomes.none_finished() && outcomes.games >= G::FIRST_GAMES.min(50)) {
                break;
            }
            let effort_left = effort.saturating_sub(outcomes.effort);
            let growth = if outcomes.games < 500 { outcomes.games * 2 } else { outcomes.games / 3 };
            batch = growth.min(effort_left * outcomes.games / outcomes.effort.max(1));
        }
        outcomes
    }
}
