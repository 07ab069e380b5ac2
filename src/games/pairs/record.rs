//! What undo does not take back in pairs: the clock, penalties and hints.

use super::MAX_STAGES;
use crate::engine::{limits, stats::slot};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    /// By stage: the time spent on it, over every try and with penalties.
    #[serde(deserialize_with = "limits::list::<_, _, MAX_STAGES>")]
    pub stage_millis: Vec<u32>,
    /// The time in this try, which a countdown runs against.
    pub try_millis: u32,
    /// In this try.
    pub hints_used: u32,
    /// The game cannot enter the leaderboard: it skipped stages, or has entered already.
    pub unranked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Penalty {
    Undo = 5,
    Hint = 10,
    Shuffle = 20,
}

impl Penalty {
    pub fn seconds(self) -> u32 {
        self as u32
    }
}

impl Record {
    pub fn tick(&mut self, stage: usize, millis: u32) {
        self.try_millis = self.try_millis.saturating_add(millis);
        self.add(stage, millis);
    }

    pub fn charge(&mut self, stage: usize, penalty: Penalty) {
        self.hints_used = self.hints_used.saturating_add((penalty == Penalty::Hint).into());
        self.add(stage, penalty.seconds() * 1000);
    }

    fn add(&mut self, stage: usize, millis: u32) {
        let spent = slot(&mut self.stage_millis, stage);
        *spent = spent.saturating_add(millis);
    }

    pub fn begin_try(&mut self) {
        (self.try_millis, self.hints_used) = (0, 0);
    }

    pub fn total_millis(&self) -> u64 {
        self.stage_millis.iter().copied().map(u64::from).sum()
    }
}
