//! What undo does not take back in a race: the clock of the question being asked.

use crate::{
    engine::{Action, Illegal, Records, Seat, limits::is_default},
    games::race::{Board, Event, Outcome, Phase, Ruling, State},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    #[serde(skip_serializing_if = "is_default")]
    pub question_millis: u32,
    /// The player has given an open answer, and the table is looking at the right one.
    #[serde(skip_serializing_if = "is_default")]
    pub answer_shown: bool,
}

/// Stops the clock, so that the table can rule.
pub struct ShowAnswer;

impl Records for Board {
    type Record = Record;
    type RecordView = Record;
    type Note = ShowAnswer;

    fn record_view(&self, record: &Record, _: &State, _: Option<Seat>) -> Record {
        *record
    }

    fn record_note(&self, record: &mut Record, _: Seat, _: ShowAnswer) {
        record.answer_shown = true;
    }

    fn record_action(&self, record: &mut Record, _: &State, action: &Action<Self>) {
        if let Action::Outcome(Outcome::Question(_)) = action {
            *record = Record::default();
        }
    }

    fn record_undo(&self, record: &mut Record, _: &State) -> Result<(), Illegal> {
        *record = Record::default();
        Ok(())
    }

    fn is_timed(&self, state: &State) -> bool {
        self.design.rules.answer_seconds.is_some() && matches!(state.phase, Phase::Question { .. })
    }

    fn record_time(&self, record: &mut Record, state: &State, millis: u32) -> Option<Ruling> {
        let is_open =
            matches!(state.phase, Phase::Question { question, .. } if self.bank().choices(question).is_empty());
        let allowed = self.design.rules.answer_seconds.filter(|_| !(record.answer_shown && is_open))? * 1000;
        record.question_millis = record.question_millis.saturating_add(millis);
        (record.question_millis >= allowed).then_some(Ruling::Timeout)
    }

    fn cover(view: &mut State, events: &mut Vec<Event>) {
        if let Phase::Question { ask, .. } = view.phase {
            view.phase = Phase::Ask(ask);
            events.truncate(
                events.iter().rposition(|event| matches!(event, Event::Questioned { .. })).unwrap_or(events.len()),
            );
        }
    }
}
