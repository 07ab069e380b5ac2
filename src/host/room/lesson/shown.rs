//! What the screens are told of a lesson. Only the host's is told how many have answered, so an answer changes no other view.

use crate::{
    engine::words,
    host::room::{Identity, Room, hosted::Hosted},
    language::{Language, Message, message, say},
    store::results::{Score, Subject},
};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::BTreeSet;

const USUAL_MINUTES: [u32; 10] = [3, 5, 10, 15, 20, 25, 30, 40, 45, 60];

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Lesson")]
pub struct LessonView {
    /// Everyone is answering the question on the screen.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_polling: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turnout: Option<Turnout>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spread: Option<Spread>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_left: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings: Option<LessonSettings>,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct Turnout {
    pub answered: usize,
    pub of: usize,
}

/// How the class answered a question that has closed.
#[derive(Serialize, JsonSchema)]
pub struct Spread {
    #[serde(skip)]
    pub item: u32,
    pub text: String,
    pub answers: Vec<AnswerCount>,
    pub explanation: String,
    /// What the seat that was asked made of it.
    pub outcome: String,
}

#[derive(Serialize, JsonSchema)]
pub struct AnswerCount {
    pub label: String,
    pub count: usize,
    pub is_right: bool,
}

impl AnswerCount {
    /// For a screen reader.
    pub fn message(&self) -> Message {
        message!(
            "hosting-answer-count",
            label = words::brief(&self.label),
            is_right = self.is_right,
            count = self.count
        )
    }
}

#[derive(Serialize, JsonSchema)]
pub struct LessonSettings {
    /// Unless the game has no questions.
    pub everyone_answers: Option<bool>,
    pub minutes: Option<u32>,
    /// The lengths to choose from, with their names.
    pub lengths: Vec<(Option<u32>, String)>,
    /// What happens when the time is up.
    pub length_note: String,
    pub has_results: bool,
}

/// One pupil's own. It travels in the header `Gridsmith-Own`, so that a class still shares a few views.
#[derive(Serialize, JsonSchema)]
pub struct OwnScore {
    #[serde(flatten)]
    score: Score,
    /// The place of their answer to the question on the screen.
    choice: Option<usize>,
}

impl<G: Hosted> Room<G> {
    pub fn lesson_view(&self, is_host: bool) -> LessonView {
        LessonView {
            is_polling: self.open_poll().is_some(),
            turnout: is_host.then(|| self.turnout()).flatten(),
            spread: self.spread(),
            time_left: self.time_left(),
            settings: is_host.then(|| self.lesson_settings(self.language())),
        }
    }

    pub fn turnout(&self) -> Option<Turnout> {
        let poll = self.open_poll()?;
        let voters = self.voters(poll);
        Some(Turnout { answered: voters.iter().filter(|&&id| poll.choice_of(id).is_some()).count(), of: voters.len() })
    }

    pub fn spread(&self) -> Option<Spread> {
        let poll = self.lesson.saved.poll.as_ref().filter(|poll| poll.is_closed)?;
        let (game, item) = (self.game.game(), poll.asking.item);
        let (board, events) = (game.board(), game.events());
        let answered = (poll.asking.event..events.len()).find(|&last| !board.verdicts(&events[..=last]).is_empty());
        let outcome = answered.and_then(|event| board.describe(&G::redact(&events[event], None), game.players()));
        let count = |place| poll.ballots.iter().filter(|ballot| ballot.choice == place).count();
        let answers = board.options(item).into_iter().enumerate();
        let answers = answers
            .map(|(place, it)| AnswerCount { label: it.label.to_owned(), count: count(place), is_right: it.is_right })
            .collect();
        let question = board.item(item)?;
        Some(Spread { item, text: question.text, answers, explanation: question.explanation, outcome: outcome? })
    }

    pub fn has_results(&self) -> bool {
        self.game.game().board().subject().is_some() || self.results().next().is_some()
    }

    pub fn lesson_settings(&self, language: Language) -> LessonSettings {
        let minutes = self.lesson.saved.minutes;
        let lengths = BTreeSet::from_iter(USUAL_MINUTES.map(Some).into_iter().chain([None, minutes]));
        let name = |minutes: u32| say!(language, "minutes", count = minutes);
        LessonSettings {
            everyone_answers: self.everyone_answers(),
            minutes,
            lengths: lengths
                .into_iter()
                .map(|length| (length, length.map_or(say!(language, "host-no-limit"), name)))
                .collect(),
            length_note: match G::LAST_ROUND {
                Some(_) => say!(language, "host-time-ends"),
                None => say!(language, "host-time-pauses"),
            },
            has_results: self.has_results(),
        }
    }

    /// Those with which the open poll is answered.
    pub(in crate::host::room) fn poll_choices(&self) -> Vec<G::Choice> {
        let board = self.game.game().board();
        let options = self.open_poll().into_iter().flat_map(|poll| board.options(poll.asking.item));
        options.map(|option| option.choice).collect()
    }

    pub fn own_score(&self, who: Identity) -> Option<OwnScore> {
        let (Identity::Person(id), saved) = (who, &self.lesson.saved) else { return None };
        let results = saved.present.as_ref().filter(|results| results.subject == Subject::Questions)?;
        Some(OwnScore { score: results.total_of(id), choice: saved.poll.as_ref().and_then(|poll| poll.choice_of(id)) })
    }
}
