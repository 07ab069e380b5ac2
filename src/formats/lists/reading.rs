//! What a list gave: its items, and those that could not be used.

use super::{
    doubt::{Doubt, KeyReading},
    text::tex,
};
use crate::{
    engine::words,
    games::race::{
        Question,
        limits::{MAX_ANSWERS, MAX_QUESTIONS},
    },
};
use std::fmt;

/// Where an item begins, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    #[error("two of its choices have the same letter")]
    LetterTwice,
    #[error("two different choices are each given as the right one")]
    TwoKeys,
    #[error("its order does not name each of its answers once, by letter")]
    BrokenOrder,
    #[error("one of its cells shows the error {0}")]
    FormulaError(String),
    #[error("its answer names a choice, and it has none")]
    NoChoices,
    #[error("it has neither choices nor a line like “Answer: …”")]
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
    #[error("it is a question of the kind “{}”", words::brief(.0))]
    OtherKind(String),
    #[error("the XML is damaged there, so nothing after it was read either")]
    BrokenXml,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// Where several sheets of a workbook are read.
    pub sheet: Option<String>,
    pub place: Place,
    /// How it begins.
    pub start: String,
    pub flaw: Flaw,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = if self.start.is_empty() { String::new() } else { format!(" (“{}”)", self.start) };
        let sheet = self.sheet.as_ref().map(|sheet| format!(" of “{sheet}”")).unwrap_or_default();
        write!(f, "Left out {}{sheet}{start}: {}.", self.place, self.flaw)
    }
}

/// What was made of a sheet's first row, where that was not certain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstRow {
    pub place: Place,
    pub start: String,
    pub is_heading: bool,
}

impl fmt::Display for FirstRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (place, start) = (words::capitalise(&self.place.to_string()), &self.start);
        match self.is_heading {
            true => write!(f, "{place} (“{start}”) was taken for headings."),
            false => write!(f, "{place} (“{start}”) was read as an item."),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub items: Vec<Question>,
    pub skipped: Vec<Skipped>,
    /// What was guessed or repaired.
    pub notes: Vec<String>,
    pub first_row: Option<FirstRow>,
    /// Two columns were taken of more.
    pub may_want_other_columns: bool,
    /// It stays once it is settled, so that it can be settled otherwise.
    pub doubt: Option<Doubt>,
    pub chosen: Option<KeyReading>,
    /// Until the doubt is settled there are no items.
    pub is_in_doubt: bool,
    /// The texts are our own export's, and are not tidied.
    pub(super) is_exact: bool,
    with_repeats: Vec<Place>,
    with_tex: Vec<Place>,
    with_media: Vec<Place>,
    past_the_limit: Option<Place>,
}

impl Reading {
    /// Trims the item, and keeps it if it can be asked.
    pub(super) fn add(&mut self, place: Place, mut item: Question) {
        let mut has_tex = false;
        let answers = item.right.iter_mut().chain(&mut item.wrong).chain(&mut item.order);
        for text in answers.chain([&mut item.text, &mut item.topic]) {
            if !self.is_exact && text.contains(['\\', '$', '[']) {
                let (shown, is_left) = tex::shown(text);
                (*text, has_tex) = (shown, has_tex || is_left);
            }
            *text = text.trim().to_owned();
        }
        let given = item.answers().count();
        let mut seen = rustc_hash::FxHashSet::default();
        for answers in [&mut item.right, &mut item.wrong] {
            answers.retain(|answer| !answer.is_empty() && seen.insert(answer.clone()));
        }
        let (repeats, mut unlisted) = (seen.len() < given, seen.clone());
        item.order.retain(|answer| unlisted.remove(answer) && (self.is_exact || !item.wrong.is_empty()));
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
            self.with_tex.extend(has_tex.then_some(place));
            self.items.push(item);
        }
    }

    pub(super) fn skip(&mut self, place: Place, text: &str, flaw: Flaw) {
        let start = Vec::from_iter(text.split_whitespace().take(20)).join(" ");
        self.skipped.push(Skipped { sheet: None, place, start: words::shorten(&start, 40), flaw });
    }

    /// The item names a picture or a sound, which is in another file.
    pub(super) fn loses_media(&mut self, place: Place) {
        self.with_media.push(place);
    }

    /// Adds the reading of a part, with the name of its sheet if there are several.
    pub(super) fn join(&mut self, mut part: Self, sheet: Option<&str>) {
        let sheet = sheet.map(|name| words::shorten(name, 40));
        let room = MAX_QUESTIONS - self.items.len();
        if part.items.len() > room {
            let limit = words::thousands(MAX_QUESTIONS as u64);
            part.notes.push(format!(
                "Left out the last {}: the limit is {limit}.",
                words::count(part.items.len() - room, "item")
            ));
            part.items.truncate(room);
        }
        let placed = |note: String| sheet.as_ref().map_or(note.clone(), |sheet| format!("{note} (In “{sheet}”.)"));
        self.notes.extend(part.notes.into_iter().map(placed));
        self.skipped.extend(part.skipped.into_iter().map(|skipped| Skipped { sheet: sheet.clone(), ..skipped }));
        self.items.append(&mut part.items);
        self.first_row = self.first_row.take().or(part.first_row);
        self.may_want_other_columns |= part.may_want_other_columns;
        if !self.is_in_doubt && (part.is_in_doubt || self.doubt.is_none()) {
            (self.doubt, self.chosen, self.is_in_doubt) = (part.doubt, part.chosen, part.is_in_doubt);
        }
        if self.is_in_doubt {
            self.items.clear();
        }
    }

    /// Sums up what happened to many items in one note each.
    pub(super) fn finished(mut self) -> Self {
        let summed = [
            ("A repeated answer counts once", std::mem::take(&mut self.with_repeats)),
            ("Pictures and sounds were left out", std::mem::take(&mut self.with_media)),
            ("Some TeX cannot be shown as a formula, and stands as it was typed", std::mem::take(&mut self.with_tex)),
        ];
        self.skipped.sort_by_key(|skipped| skipped.place);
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
