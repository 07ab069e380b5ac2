//! The results of one game: pupils by questions.

use super::score::{Mark, Score, Scores};
use crate::{
    engine::{limits, random_seed, stats::slot, words},
    games::{
        AnyDesign, pairs,
        race::{
            Question,
            limits::{MAX_ANSWERS, MAX_QUESTIONS},
            quiz,
        },
    },
    language::{Language, Message, message, say},
};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;

/// People come and go, so a game may have had more than a room holds.
const MAX_PUPILS: usize = 1000;
/// Of a title, a date, a name or a wrong answer.
const LONGEST_TEXT: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Questions,
    /// Each is kept as a question with its right answer.
    Pairs,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Results {
    /// Tells this game from every other, wherever its results are kept.
    pub id: u64,
    #[serde(deserialize_with = "short_text")]
    pub title: String,
    /// As 2031-04-28 09:41:07.
    #[serde(deserialize_with = "short_text")]
    pub date: String,
    pub subject: Subject,
    /// In the order in which they came up.
    #[serde(deserialize_with = "limits::list::<_, _, MAX_QUESTIONS>")]
    pub(super) items: Vec<Item>,
    #[serde(deserialize_with = "limits::list::<_, _, MAX_PUPILS>")]
    pub(super) people: Vec<Pupil>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Item {
    /// What its design knows it by.
    pub key: u32,
    pub question: Question,
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "limits::list::<_, _, MAX_ANSWERS>")]
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Mistake {
    #[serde(deserialize_with = "short_text")]
    pub answer: String,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pupil {
    id: u32,
    #[serde(deserialize_with = "short_text")]
    pub name: String,
    scores: Scores,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub standing: Option<Standing>,
}

/// How far a pupil came in pairs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standing {
    /// A time, the tiles that were left, or the pairs that were won.
    #[serde(deserialize_with = "short_text")]
    pub text: String,
    /// More is better.
    pub merit: u32,
}

/// As results are dated.
#[cfg(not(target_family = "wasm"))]
pub fn now() -> String {
    jiff::Zoned::now().strftime("%Y-%m-%d %H:%M:%S").to_string()
}

pub(super) fn short_text<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    limits::short::<_, LONGEST_TEXT>(from)
}

/// With room for the dots that end it.
pub(super) fn shortened(text: &str) -> String {
    words::shorten(text, LONGEST_TEXT - 1)
}

impl Mistake {
    pub fn remark(&self) -> Message {
        message!("report-mistake", answer = &self.answer, count = self.count)
    }
}

impl Pupil {
    pub fn at(&self, item: usize) -> Score {
        self.scores.0.get(item).copied().unwrap_or_default()
    }

    fn is_blank(&self) -> bool {
        self.scores.0.is_empty() && self.standing.is_none()
    }

    fn total(&self) -> Score {
        self.scores.0.iter().copied().sum()
    }
}

impl Results {
    /// The two then differ just as they did, and are quick to write out.
    pub(in crate::store) fn blank_what_is_shared(&mut self, other: &mut Self) {
        let items = self.items.iter_mut().zip(&mut other.items);
        for (one, other) in items.filter(|(one, other)| one.question == other.question) {
            (one.question, other.question) = Default::default();
        }
        let people = self.people.iter_mut().zip(&mut other.people);
        for (one, other) in people.filter(|(one, other)| one.scores == other.scores) {
            (one.scores, other.scores) = Default::default();
        }
    }

    pub fn new(title: &str, date: String, subject: Subject) -> Self {
        Self { id: random_seed(), title: shortened(title), date, subject, items: Vec::new(), people: Vec::new() }
    }

    /// The date, to the minute.
    pub fn minute(&self) -> String {
        self.date.chars().take("2031-04-28 09:41".len()).collect()
    }

    /// A date that was edited into something else is shown as it is.
    #[cfg(not(target_family = "wasm"))]
    pub fn day_and_time(&self, language: Language) -> String {
        self.date.parse().map_or_else(|_| self.minute(), |moment| language.day_and_time(moment))
    }

    pub fn total(&self) -> Score {
        self.people.iter().map(Pupil::total).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.people.iter().all(Pupil::is_blank)
    }

    pub(super) fn pupil(&self, id: u32) -> Option<&Pupil> {
        self.people.iter().find(|pupil| pupil.id == id)
    }

    pub fn total_of(&self, pupil: u32) -> Score {
        self.pupil(pupil).map(Pupil::total).unwrap_or_default()
    }

    fn place_of(&self, key: u32) -> Option<usize> {
        self.items.iter().position(|item| item.key == key)
    }

    pub fn score(&self, pupil: u32, key: u32) -> Score {
        self.pupil(pupil).zip(self.place_of(key)).map(|(pupil, item)| pupil.at(item)).unwrap_or_default()
    }

    pub fn enrol(&mut self, id: u32, name: &str) {
        if self.pupil(id).is_none() && self.people.len() < MAX_PUPILS {
            self.people.push(Pupil { id, name: shortened(name), scores: Scores::default(), standing: None });
        }
    }

    /// Enrols these people, and lets go of any other who was asked nothing.
    pub fn take_the_roll(&mut self, names: &BTreeMap<u32, &str>) {
        self.people.retain(|pupil| names.contains_key(&pupil.id) || !pupil.is_blank());
        for (&id, name) in names {
            self.enrol(id, name);
        }
    }

    /// With the names that its people have now, unless that changes nothing.
    pub fn renamed(&self, names: &BTreeMap<u32, &str>) -> Option<Self> {
        let new_name = |pupil: &Pupil| names.get(&pupil.id).filter(|name| **name != pupil.name);
        let mut renamed = self.people.iter().any(|pupil| new_name(pupil).is_some()).then(|| self.clone())?;
        for pupil in &mut renamed.people {
            pupil.name = new_name(pupil).map_or(pupil.name.clone(), |name| shortened(name));
        }
        Some(renamed)
    }

    /// Makes a question known, so that answers to it can be marked.
    pub fn add_item(&mut self, key: u32, question: impl FnOnce() -> Option<Question>) {
        if self.place_of(key).is_none() && self.items.len() < MAX_QUESTIONS {
            self.items.extend(question().map(|question| Item { key, question, mistakes: Vec::new() }));
        }
    }

    fn score_mut(&mut self, pupil: u32, key: u32) -> Option<&mut Score> {
        let item = self.place_of(key)?;
        self.people.iter_mut().find(|other| other.id == pupil).map(|pupil| slot(&mut pupil.scores.0, item))
    }

    /// `given` is the answer, where it is known.
    pub fn mark(&mut self, pupil: u32, key: u32, mark: Mark, given: Option<&str>) {
        let is_marked = self.add_score(pupil, key, mark.into());
        if let Some(answer) = given.filter(|_| is_marked && mark == Mark::Wrong) {
            self.add_mistake(key, Mistake { answer: shortened(answer), count: 1 });
        }
    }

    /// Tells whether the pupil and the question are known.
    pub(super) fn add_score(&mut self, pupil: u32, key: u32, more: Score) -> bool {
        self.score_mut(pupil, key).map(|score| *score = score.plus(more)).is_some()
    }

    pub(super) fn add_mistake(&mut self, key: u32, Mistake { answer, count }: Mistake) {
        let Some(item) = self.place_of(key) else { return };
        let mistakes = &mut self.items[item].mistakes;
        match mistakes.iter().position(|mistake| mistake.answer == answer) {
            Some(known) => mistakes[known].count = mistakes[known].count.saturating_add(count),
            None if mistakes.len() < MAX_ANSWERS => mistakes.push(Mistake { answer, count }),
            None => {}
        }
    }

    pub fn set_standing(&mut self, id: u32, standing: Standing) {
        if let Some(pupil) = self.people.iter_mut().find(|pupil| pupil.id == id) {
            pupil.standing = Some(standing);
        }
    }

    /// Turns one answer that was marked the other way.
    pub fn overrule(&mut self, pupil: u32, key: u32, is_right: bool) {
        if let Some(score) = self.score_mut(pupil, key) {
            score.right = score.right.saturating_add_signed(if is_right { 1 } else { -1 }).min(score.answered);
        }
    }

    pub(super) fn class_score(&self, item: usize) -> Score {
        self.people.iter().map(|pupil| pupil.at(item)).sum()
    }

    /// A game of what was missed, if anything was.
    pub fn practice(&self, language: Language) -> Option<AnyDesign> {
        let missed = self.items.iter().enumerate().filter(|&(place, _)| self.class_score(place).is_missed());
        let missed =
            Some(Vec::from_iter(missed.map(|(_, item)| item.question.clone()))).filter(|all| !all.is_empty())?;
        let title = say!(
            language,
            "practice-title",
            title = self.title.trim_end_matches(&say!(language, "practice-title", title = ""))
        );
        Some(match self.subject {
            Subject::Questions => AnyDesign::Race(quiz::race_of(&title, missed, language)),
            Subject::Pairs => {
                let words = Vec::from_iter(missed.iter().map(|pair| (pair.text.clone(), pair.solution(language))));
                let mut design = pairs::Design::of_word_pairs(&title, &words).value;
                design.language = language.into();
                for face in design.faces.values_mut() {
                    let pair = missed.iter().find(|pair| matches!(face, pairs::Face::Text(text) if *text == pair.text));
                    if let Some(photo) = pair.and_then(|pair| pair.picture.clone()) {
                        *face = pairs::Face::Picture(photo);
                    }
                }
                AnyDesign::Pairs(design)
            }
        })
    }
}
