//! What a list gave: its items, and those that could not be used.

use crate::{
    engine::words,
    games::race::{
        Question,
        limits::{MAX_ANSWERS, MAX_QUESTIONS},
    },
};
use std::fmt;

/// Where an item begins, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Line(usize),
    Row(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "line {number}"),
            Self::Row(number) => write!(f, "row {number}"),
        }
    }
}

/// Why an item cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("its question, or first side, is empty")]
    NoText,
    #[error("it has no right answer, or second side")]
    NoAnswer,
    #[error("none of its choices is marked right")]
    NoneRight,
    #[error("its answer, “{}”, is none of its choices", words::brief(.0))]
    NoSuchChoice(String),
    #[error("two of its choices have the letter {0}")]
    LetterTwice(char),
    #[error("it has no choices that begin like “A.” or “A)”")]
    NoChoices,
    #[error("no line like “ANSWER: B” ends it")]
    NoAnswerLine,
    #[error("it has more than {MAX_ANSWERS} answers")]
    TooManyAnswers,
    #[error("it has no answers in braces")]
    NoBraces,
    #[error("its brace is not closed before the next blank line")]
    OpenBrace,
    #[error("it has several sets of answers; a blank line must part two questions")]
    SeveralGaps,
    #[error("its first answer begins with neither = nor ~")]
    UnmarkedAnswer,
    #[error("it is a matching question")]
    Matching,
    #[error("it is an essay question")]
    Essay,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub place: Place,
    /// How it begins.
    pub start: String,
    pub flaw: Flaw,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = if self.start.is_empty() { String::new() } else { format!(" (“{}”)", self.start) };
        write!(f, "Left out {}{start}: {}.", self.place, self.flaw)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub items: Vec<Question>,
    pub skipped: Vec<Skipped>,
    /// What was guessed or repaired.
    pub notes: Vec<String>,
    with_repeats: Vec<Place>,
    with_media: Vec<Place>,
    past_the_limit: Option<Place>,
}

impl Reading {
    /// Trims the item, and keeps it if it can be asked.
    pub(super) fn add(&mut self, place: Place, mut item: Question) {
        (item.text, item.topic) = (item.text.trim().to_owned(), item.topic.trim().to_owned());
        let (mut seen, mut repeats) = (rustc_hash::FxHashSet::default(), false);
        for answers in [&mut item.right, &mut item.wrong] {
            answers.retain_mut(|answer| {
                *answer = answer.trim().to_owned();
                let is_repeat = !answer.is_empty() && !seen.insert(answer.clone());
                repeats |= is_repeat;
                !answer.is_empty() && !is_repeat
            });
        }
        if item.text.is_empty() {
            self.skip(place, item.right.first().map_or("", String::as_str), Flaw::NoText);
        } else if item.right.is_empty() {
            self.skip(place, &item.text, if item.wrong.is_empty() { Flaw::NoAnswer } else { Flaw::NoneRight });
        } else if seen.len() > MAX_ANSWERS {
            self.skip(place, &item.text, Flaw::TooManyAnswers);
        } else if self.items.len() == MAX_QUESTIONS {
            self.past_the_limit.get_or_insert(place);
        } else {
            self.with_repeats.extend(repeats.then_some(place));
            self.items.push(item);
        }
    }

    pub(super) fn skip(&mut self, place: Place, text: &str, flaw: Flaw) {
        let start = Vec::from_iter(text.split_whitespace().take(20)).join(" ");
        self.skipped.push(Skipped { place, start: words::shorten(&start, 40), flaw });
    }

    /// The item names a picture or a sound, which is in another file.
    pub(super) fn loses_media(&mut self, place: Place) {
        self.with_media.push(place);
    }

    /// Sums up what happened to many items in one note each.
    pub(super) fn finished(mut self) -> Self {
        let summed = [
            ("A repeated answer counts once", std::mem::take(&mut self.with_repeats)),
            ("Pictures and sounds were left out", std::mem::take(&mut self.with_media)),
        ];
        for (what, places) in summed.into_iter().filter(|(_, places)| !places.is_empty()) {
            self.notes.push(format!("{what}, in {}.", words::list_some(places, 5)));
        }
        if let Some(place) = self.past_the_limit.take() {
            let limit = words::thousands(MAX_QUESTIONS as u64);
            self.notes.push(format!("Left out everything from {place} on: the limit is {limit} items."));
        }
        self
    }
}
