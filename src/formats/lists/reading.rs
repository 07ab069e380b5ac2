//! What a list gave: its items, and those that could not be used.

use super::{
    doubt::{Doubt, KeyReading},
    note::Note,
    text::{tex, truth::STAND_INS},
};
use crate::{
    engine::words,
    games::race::{
        Question,
        limits::{MAX_ANSWERS, MAX_QUESTIONS},
    },
    language::{Arg, Language, Message, message, say},
};
use std::collections::BTreeSet;

/// Where an item begins, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Line(usize),
    Row(usize),
}

impl Place {
    /// The variant by which messages tell a line from a row, and its number.
    fn parts(self) -> (&'static str, Arg) {
        match self {
            Self::Line(number) => ("line", Arg::label(number)),
            Self::Row(number) => ("row", Arg::label(number)),
        }
    }

    /// “line 2, line 7 and 9 more”.
    pub fn some(places: Vec<Self>) -> Arg {
        Arg::some(places, 5)
    }
}

impl From<Place> for Arg {
    fn from(place: Place) -> Self {
        let (unit, number) = place.parts();
        message!("list-place", unit, number).into()
    }
}

/// Why an item cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoText,
    NoAnswer,
    NoneRight,
    NoSuchChoice(String),
    LetterTwice,
    TwoKeys,
    BrokenOrder,
    FormulaError(String),
    NoChoices,
    NoAnswerLine,
    TooManyAnswers,
    NoBraces,
    OpenBrace,
    SeveralGaps,
    UnmarkedAnswer,
    Matching,
    Essay,
    OtherKind(String),
    BrokenXml,
}

impl Flaw {
    pub fn message(&self) -> Message {
        match self {
            Self::NoText => message!("flaw-no-text"),
            Self::NoAnswer => message!("flaw-no-answer"),
            Self::NoneRight => message!("flaw-none-right"),
            Self::NoSuchChoice(answer) => message!("flaw-no-such-choice", answer = words::brief(answer)),
            Self::LetterTwice => message!("flaw-letter-twice"),
            Self::TwoKeys => message!("flaw-two-keys"),
            Self::BrokenOrder => message!("flaw-broken-order"),
            Self::FormulaError(error) => message!("flaw-formula-error", error),
            Self::NoChoices => message!("flaw-no-choices"),
            Self::NoAnswerLine => message!("flaw-no-answer-line"),
            Self::TooManyAnswers => message!("flaw-too-many-answers", limit = MAX_ANSWERS),
            Self::NoBraces => message!("flaw-no-braces"),
            Self::OpenBrace => message!("flaw-open-brace"),
            Self::SeveralGaps => message!("flaw-several-gaps"),
            Self::UnmarkedAnswer => message!("flaw-unmarked-answer"),
            Self::Matching => message!("flaw-matching"),
            Self::Essay => message!("flaw-essay"),
            Self::OtherKind(kind) => message!("flaw-other-kind", kind = words::brief(kind)),
            Self::BrokenXml => message!("flaw-broken-xml"),
        }
    }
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

impl Skipped {
    pub fn note(&self) -> Note {
        let mut place = Arg::from(self.place);
        if let Some(sheet) = &self.sheet {
            place = message!("list-place-of-sheet", place, sheet).into();
        }
        if !self.start.is_empty() {
            place = message!("list-place-and-start", place, start = &self.start).into();
        }
        Note::loss(message!("list-item-left-out", place, flaw = self.flaw.message()))
    }
}

/// What was made of a sheet's first row, where that was not certain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstRow {
    pub place: Place,
    pub start: String,
    pub is_heading: bool,
}

impl FirstRow {
    pub fn message(&self) -> Message {
        let ((unit, number), start) = (self.place.parts(), &self.start);
        match self.is_heading {
            true => message!("list-taken-for-headings", unit, number, start),
            false => message!("list-taken-for-item", unit, number, start),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub items: Vec<Question>,
    pub skipped: Vec<Skipped>,
    /// What was guessed or repaired.
    pub notes: Vec<Note>,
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
    /// The items whose choices are `STAND_INS`.
    pub(super) true_or_false: BTreeSet<usize>,
    with_repeats: Vec<Place>,
    with_tex: Vec<Place>,
    with_media: Vec<Place>,
    past_the_limit: Option<Place>,
}

impl Reading {
    /// As it stands in a design of this language.
    pub fn item(&self, index: usize, language: Language) -> Question {
        let item = self.items[index].clone();
        if !self.true_or_false.contains(&index) || language == Language::english() {
            return item;
        }
        let truth = |holds: bool| say!(language, "list-truth", holds);
        let [holds, fails] = STAND_INS.map(|answer| item.right == [answer]);
        if holds == fails {
            return item;
        }
        // Only the English “True” comes first by itself.
        Question {
            right: vec![truth(holds)],
            wrong: vec![truth(fails)],
            order: [true, false].map(truth).into(),
            ..item
        }
    }

    /// Trims the item, and keeps it if it can be asked.
    pub(super) fn add(&mut self, place: Place, mut item: Question) {
        let mut has_tex = false;
        let answers = item.right.iter_mut().chain(&mut item.wrong).chain(&mut item.order);
        for text in answers.chain([&mut item.text, &mut item.topic, &mut item.explanation]) {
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
            let count = part.items.len() - room;
            part.notes.push(Note::loss(message!("list-last-items-left-out", count, limit = MAX_QUESTIONS)));
            part.items.truncate(room);
        }
        let placed = |note: Note| match &sheet {
            Some(sheet) => Note { message: message!("list-note-in-sheet", note = note.message, sheet), ..note },
            None => note,
        };
        self.notes.extend(part.notes.into_iter().map(placed));
        self.skipped.extend(part.skipped.into_iter().map(|skipped| Skipped { sheet: sheet.clone(), ..skipped }));
        self.true_or_false.extend(part.true_or_false.iter().map(|index| index + self.items.len()));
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
        type Summary = fn(Arg) -> Message;
        let summed: [(_, Summary); 3] = [
            (&mut self.with_repeats, |places| message!("list-repeated-answers", places)),
            (&mut self.with_media, |places| message!("list-media-left-out", places)),
            (&mut self.with_tex, |places| message!("list-tex-as-typed", places)),
        ];
        for (places, message) in summed.into_iter().filter(|(places, _)| !places.is_empty()) {
            self.notes.push(Note::guess(message(Place::some(std::mem::take(places)))));
        }
        self.skipped.sort_by_key(|skipped| skipped.place);
        if let Some(place) = self.past_the_limit.take() {
            self.notes.push(Note::loss(message!("list-past-most-items", place, limit = MAX_QUESTIONS)));
        }
        self
    }
}
