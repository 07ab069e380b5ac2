//! Makes a game of a list, or adds the list to one.

use super::{
    doubt::Doubt,
    note::Note,
    reading::{Reading, Skipped},
};
use crate::{
    engine::Refusal,
    games::{
        AnyDesign, Kind, Noted, pairs,
        race::{self, Question},
    },
    language::{Arg, Language, Message, message},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListKind {
    Questions,
    Pairs,
}

impl ListKind {
    /// What a design of this game can hold.
    pub fn held_by(game: Kind) -> Option<Self> {
        match game {
            Kind::Race => Some(Self::Questions),
            Kind::Pairs => Some(Self::Pairs),
            Kind::Mystery => None,
        }
    }

    /// “3 questions”.
    pub fn count(self, items: usize) -> Message {
        match self {
            Self::Questions => message!("list-questions", count = items),
            Self::Pairs => message!("list-pairs", count = items),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum ListError {
    Empty,
    NoneUsable(Skipped),
    Doubt(Doubt),
    NoColumns(Message),
    NoSuchColumn { wanted: usize, count: usize },
    WrongGame,
    NoRoom(Refusal),
}

impl ListError {
    pub fn message(&self) -> Message {
        match self {
            Self::Empty => message!("list-empty"),
            Self::NoneUsable(first) => message!("list-none-usable", place = first.place, flaw = first.flaw.message()),
            Self::Doubt(doubt) => doubt.message(),
            Self::NoColumns(format) => message!("list-no-columns", format = format.clone()),
            Self::NoSuchColumn { wanted, count } => {
                message!("list-no-such-column", wanted = Arg::label(wanted), count = *count)
            }
            Self::WrongGame => message!("list-wrong-game"),
            Self::NoRoom(refusal) => message!("list-no-room", why = Message::from(refusal)),
        }
    }
}

impl Reading {
    pub fn check(&self) -> Result<(), ListError> {
        if let Some(doubt) = self.doubt.clone().filter(|_| self.is_in_doubt) {
            return Err(ListError::Doubt(doubt));
        }
        match self.items.is_empty() {
            true => Err(self.skipped.first().cloned().map_or(ListError::Empty, ListError::NoneUsable)),
            false => Ok(()),
        }
    }

    /// A finished game, with notes of what did not fit in it.
    pub fn game(&self, kind: ListKind, title: &str, language: Language) -> Result<Noted<AnyDesign>, ListError> {
        self.check()?;
        Ok(match kind {
            ListKind::Questions => {
                let race = race::quiz::race_of(title, self.questions(language), language);
                Noted { value: AnyDesign::Race(race), notes: Vec::new() }
            }
            ListKind::Pairs => pairs::Design::of_word_pairs(title, &self.pairs(language))
                .map(|design| AnyDesign::Pairs(pairs::Design { language: language.into(), ..design })),
        })
    }

    pub fn added_to(&self, kind: ListKind, mut design: AnyDesign) -> Result<Noted<AnyDesign>, ListError> {
        self.check()?;
        let notes = match (kind, &mut design) {
            (ListKind::Questions, AnyDesign::Race(race)) => {
                race.add_questions(self.questions(race.language())).map_err(ListError::NoRoom)?;
                Vec::new()
            }
            (ListKind::Pairs, AnyDesign::Pairs(design)) => design.add_word_pairs(&self.pairs(design.language())),
            _ => return Err(ListError::WrongGame),
        };
        Ok(Noted { value: design, notes })
    }

    fn questions(&self, language: Language) -> Vec<Question> {
        (0..self.items.len()).map(|index| self.item(index, language)).collect()
    }

    fn pairs(&self, language: Language) -> Vec<(String, String)> {
        let pair = |item: Question| Some((item.text, item.right.into_iter().next()?));
        self.questions(language).into_iter().filter_map(pair).collect()
    }

    /// All that was guessed, repaired or left out.
    pub fn report(&self) -> Vec<Note> {
        self.notes.iter().cloned().chain(self.skipped.iter().map(Skipped::note)).collect()
    }
}
