use super::photo::Damage;
use crate::{
    engine::{Photo, Pos, words},
    language::{Language, Message, message},
};
use serde::{Serialize, Serializer};
use std::{
    collections::HashSet,
    fmt::{self, Display},
    sync::Arc,
};

const MAX_MESSAGE_CHARACTERS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// The design cannot be played.
    Error,
    Warning,
}

/// Something wrong with a design, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub severity: Severity,
    #[serde(serialize_with = "in_english")]
    pub message: Message,
    #[serde(skip)]
    pub cells: Vec<Pos>,
    #[serde(skip)]
    pub page: usize,
}

impl Problem {
    pub fn words(&self, language: Language) -> String {
        words_of(&self.message, language)
    }
}

fn words_of(message: &Message, language: Language) -> String {
    words::abridge(&language.say(message), MAX_MESSAGE_CHARACTERS)
}

fn in_english<S: Serializer>(message: &Message, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&words_of(message, Language::english()))
}

/// In English, as the command line says it.
impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Language::english()))
    }
}

/// Collects the problems of one design.
#[derive(Default)]
pub struct Problems {
    list: Vec<Problem>,
    /// The page that problems are being added for.
    pub page: usize,
}

/// What checking a design gives: every problem, and a board unless one of them is an error.
pub struct Checked<B> {
    pub board: Option<Arc<B>>,
    pub problems: Vec<Problem>,
}

impl Problems {
    pub fn error(&mut self, message: impl Into<Message>, cells: impl IntoIterator<Item = Pos>) {
        self.add(Severity::Error, message.into(), cells.into_iter().collect());
    }

    pub fn warning(&mut self, message: impl Into<Message>, cells: impl IntoIterator<Item = Pos>) {
        self.add(Severity::Warning, message.into(), cells.into_iter().collect());
    }

    fn add(&mut self, severity: Severity, message: Message, cells: Vec<Pos>) {
        self.list.push(Problem { severity, message, cells, page: self.page });
    }

    /// Actions name cities and cards, so each needs a name of its own. `what` is card, deck, mark, token or city.
    pub fn require_distinct<'a>(&mut self, what: &str, names: impl IntoIterator<Item = &'a str>) {
        let mut seen = HashSet::new();
        for name in names {
            if name.trim().is_empty() {
                self.error(message!("problem-unnamed", what), []);
            } else if !seen.insert(name.trim()) {
                self.error(message!("problem-same-name", what, name), []);
            }
        }
    }

    /// The first problem that `add` finds.
    pub fn first(add: impl FnOnce(&mut Self)) -> Option<Problem> {
        let mut problems = Self::default();
        add(&mut problems);
        problems.list.into_iter().next()
    }

    /// `of` says whose picture it is.
    pub fn require_sound(&mut self, photo: &Photo, of: impl Into<Message>) {
        match photo.damage() {
            Some(Damage::CutOff) => self.error(message!("problem-picture-cut-off", of = of.into()), []),
            Some(Damage::Corrupt) => self.error(message!("problem-picture-damaged", of = of.into()), []),
            None => {}
        }
    }

    pub fn has_errors(&self) -> bool {
        self.list.iter().any(|problem| problem.severity == Severity::Error)
    }

    /// Builds the board if there is no error so far; building may add warnings.
    pub fn finish<B>(mut self, build: impl FnOnce(&mut Self) -> B) -> Checked<B> {
        let board = (!self.has_errors()).then(|| Arc::new(build(&mut self)));
        self.list.sort_by_key(|problem| problem.severity);
        Checked { board, problems: self.list }
    }
}
