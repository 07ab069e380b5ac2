//! What undo does not take back in pairs: the clock, penalties and hints, and whether a time may be ranked.

use super::state::require_live;
use crate::{
    engine::{Action, Illegal, Records, Seat, limits, require, stats::slot},
    games::pairs::{Board, Chance, Choice, Event, MAX_STAGES, Phase, Ruling, State, View},
    language::message,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    /// By stage: the time spent on it, over every try of one deal and with penalties.
    #[serde(deserialize_with = "limits::list::<_, _, MAX_STAGES>")]
    pub stage_millis: Vec<u32>,
    /// The time in this try, which a countdown runs against.
    pub try_millis: u32,
    /// In this try.
    pub hints_used: u32,
    /// A hint has been paid for, and not yet followed.
    #[serde(skip_serializing_if = "limits::is_default")]
    pub hinted: bool,
    /// The game cannot enter the leaderboard: it skipped stages, or has entered already.
    pub unranked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Penalty {
    /// A wrong match of two-sided pairs.
    Mistake,
    Undo,
    Hint,
    Shuffle,
}

impl Penalty {
    pub fn seconds(self) -> u32 {
        match self {
            Self::Mistake | Self::Undo => 5,
            Self::Hint => 10,
            Self::Shuffle => 20,
        }
    }
}

/// The record, as it bears on the stage being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub total_millis: u64,
    pub stage_millis: u32,
    /// What is left of a countdown.
    pub millis_left: Option<u64>,
    pub hints_left: u32,
    /// Whether its times may enter the leaderboard.
    pub is_ranked: bool,
}

/// The player has put their time on the leaderboard, or does not wish to.
pub struct LeaveRanking;

impl Record {
    fn charge(&mut self, stage: usize, penalty: Penalty) {
        self.add(stage, penalty.seconds() * 1000);
    }

    fn add(&mut self, stage: usize, millis: u32) {
        let spent = slot(&mut self.stage_millis, stage);
        *spent = spent.saturating_add(millis);
    }

    fn begin_try(&mut self) {
        (self.try_millis, self.hints_used) = (0, 0);
    }

    pub fn total_millis(&self) -> u64 {
        self.stage_millis.iter().copied().map(u64::from).sum()
    }
}

impl Records for Board {
    type Record = Record;
    type RecordView = Score;
    type Note = LeaveRanking;

    fn record_view(&self, record: &Record, State { whole, .. }: &State, _: Option<Seat>) -> Score {
        let stage = &self.design.stages[whole.stage];
        Score {
            total_millis: record.total_millis(),
            stage_millis: record.stage_millis.get(whole.stage).copied().unwrap_or(0),
            millis_left: stage
                .seconds
                .map(|seconds| (u64::from(seconds) * 1000).saturating_sub(record.try_millis.into())),
            hints_left: stage.hints.saturating_sub(record.hints_used),
            is_ranked: !record.unranked,
        }
    }

    fn record_note(&self, record: &mut Record, _: Seat, _: LeaveRanking) {
        record.unranked = true;
    }

    fn record_action(&self, record: &mut Record, State { whole, .. }: &State, action: &Action<Self>) {
        record.hinted = false;
        match action {
            Action::Outcome(outcome) if outcome.chance == Chance::Shuffle => {
                record.charge(whole.stage, Penalty::Shuffle)
            }
            Action::Outcome(_) | Action::Ruling(Ruling::Restart) => record.begin_try(),
            &Action::Ruling(Ruling::Stage(stage)) => {
                // Anything but a new deal of the stage in play picks where the game goes.
                record.unranked |= stage != whole.stage || matches!(whole.phase, Phase::Dealing { .. });
                if let Some(spent) = record.stage_millis.get_mut(stage) {
                    *spent = 0;
                }
                record.begin_try();
            }
            _ => {}
        }
    }

    fn record_refusal(&self, record: &mut Record, state: &State, choice: &Choice) -> bool {
        self.wrong_match(state, choice).map(|_| record.charge(state.whole.stage, Penalty::Mistake)).is_some()
    }

    fn record_undo(&self, record: &mut Record, State { whole, .. }: &State) -> Result<(), Illegal> {
        require(whole.is_live(), message!("refused-stage-over"))?;
        record.charge(whole.stage, Penalty::Undo);
        record.hinted = false;
        Ok(())
    }

    fn record_hint(&self, record: &mut Record, state: &State) -> Result<(), Illegal> {
        require_live(state.whole.phase)?;
        require(!self.design.takes_turns(), message!("refused-hints-in-turns"))?;
        require(state.whole.phase == Phase::Playing, message!("pairs-stuck"))?;
        require(self.record_view(record, state, None).hints_left > 0, message!("refused-no-hint"))?;
        if state.whole.is_face_down {
            let turned = state.whole.turned.ok_or(message!("refused-turn-first"))?;
            require(state.whole.tiles.partners(turned).next().is_some(), message!("refused-no-partner"))?;
        }
        (record.hints_used, record.hinted) = (record.hints_used + 1, true);
        record.charge(state.whole.stage, Penalty::Hint);
        Ok(())
    }

    fn has_hint(record: &Record) -> bool {
        record.hinted
    }

    fn is_timed(&self, state: &State) -> bool {
        state.whole.is_live() && !self.design.takes_turns()
    }

    /// Penalties count towards the total, but not against a countdown.
    fn record_time(&self, record: &mut Record, state: &State, millis: u32) -> Option<Ruling> {
        record.try_millis = record.try_millis.saturating_add(millis);
        record.add(state.whole.stage, millis);
        (self.record_view(record, state, None).millis_left == Some(0)).then_some(Ruling::Timeout)
    }

    fn cover(view: &mut View, _: &mut Vec<Event>) {
        view.hide_all_but(None);
    }
}
