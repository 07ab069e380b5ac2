//! Makes a game of a list, or adds the list to one.

use super::{
    doubt::Doubt,
    reading::{Reading, Skipped},
};
use crate::{
    engine::{Refusal, words},
    games::{AnyDesign, Kind, Noted, pairs, race},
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
    pub fn count(self, items: usize) -> String {
        words::count(words::thousands(items as u64), if self == Self::Questions { "question" } else { "pair" })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error("the list has no items")]
    Empty,
    #[error("no item of the list can be used; at {}, {}", .0.place, .0.flaw)]
    NoneUsable(Skipped),
    #[error("{0}")]
    Doubt(Doubt),
    #[error("it is {0}, which has no columns or headings to choose")]
    NoColumns(&'static str),
    #[error("it has no column {wanted}, but only {count}")]
    NoSuchColumn { wanted: usize, count: usize },
    #[error("questions go into a race, and pairs into a pairs design")]
    WrongGame,
    #[error("there is no room for the list: {}", .0.to_string().trim_end_matches('.'))]
    NoRoom(Refusal),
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
    pub fn game(&self, kind: ListKind, title: &str) -> Result<Noted<AnyDesign>, ListError> {
        self.check()?;
        Ok(match kind {
            ListKind::Questions => Noted {
                value: AnyDesign::Race(race::quiz::race_of(
                    title,
                    self.items.clone(),
                    crate::language::Language::english(),
                )),
                notes: Vec::new(),
            },
            ListKind::Pairs => pairs::Design::of_word_pairs(title, &self.pairs()).map(AnyDesign::Pairs),
        })
    }

    pub fn added_to(&self, kind: ListKind, mut design: AnyDesign) -> Result<Noted<AnyDesign>, ListError> {
        self.check()?;
        let notes = match (kind, &mut design) {
            (ListKind::Questions, AnyDesign::Race(race)) => {
                race.add_questions(self.items.clone()).map_err(ListError::NoRoom)?;
                Vec::new()
            }
            (ListKind::Pairs, AnyDesign::Pairs(design)) => design.add_word_pairs(&self.pairs()),
            _ => return Err(ListError::WrongGame),
        };
        Ok(Noted { value: design, notes: notes.into_iter().map(Into::into).collect() })
    }

    pub(super) fn pairs(&self) -> Vec<(String, String)> {
        self.items.iter().filter_map(|item| Some((item.text.clone(), item.right.first()?.clone()))).collect()
    }

    /// All that was guessed, repaired or left out.
    pub fn report(&self) -> Vec<String> {
        self.notes.iter().cloned().chain(self.skipped.iter().map(Skipped::to_string)).collect()
    }
}
