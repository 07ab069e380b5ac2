//! A question as its list gives it, before its choices are sorted into right and wrong.

use super::{
    answer_key::Offer,
    reading::{Flaw, Place, Reading},
    text::labels::Series,
};
use crate::games::race::Question;

#[derive(Clone, Debug)]
pub struct Draft {
    pub place: Place,
    /// With any answers that are given as right or wrong.
    pub question: Question,
    /// Each in its place, so one may be blank.
    pub choices: Vec<String>,
    pub key: Key,
    /// How the choices are lettered or numbered.
    pub labels: Option<Series>,
    /// Its choices are the format's, and not words of its author.
    pub is_true_or_false: bool,
}

#[derive(Clone, Debug)]
pub enum Key {
    /// What the list says, if anything: “B”, “1,3” or “Lima”.
    Written(Vec<String>),
    /// The places of the right choices, from 0.
    Certain(Vec<usize>),
}

/// All that a format's reader found.
#[derive(Clone, Debug, Default)]
pub struct Drafts {
    pub drafts: Vec<Draft>,
    /// With no items yet.
    pub reading: Reading,
    /// It is a quiz program's own sheet, whose keys are places.
    pub is_template: bool,
}

impl Draft {
    pub fn new(place: Place, question: Question) -> Self {
        Self {
            place,
            question,
            choices: Vec::new(),
            key: Key::Certain(Vec::new()),
            labels: None,
            is_true_or_false: false,
        }
    }

    /// From Moodle, whose answers each earn a share of the marks, in percent.
    pub fn of_weighted(place: Place, question: Question, answers: Vec<(f64, String)>, is_open: bool) -> Self {
        // Beside an answer that earns full marks, a choice that earns some is a near miss.
        let has_full = answers.iter().any(|&(weight, _)| weight >= 100.0);
        let least = if !has_full {
            f64::MIN_POSITIVE
        } else if is_open {
            50.0
        } else {
            100.0
        };
        let kept = Vec::from_iter(answers.into_iter().filter(|&(weight, _)| !is_open || weight >= least));
        let key = Key::Certain((0..kept.len()).filter(|&place| kept[place].0 >= least).collect());
        Self { choices: kept.into_iter().map(|(_, text)| text).collect(), key, ..Self::new(place, question) }
    }

    pub fn has_choices(&self) -> bool {
        self.choices.iter().any(|choice| !choice.is_empty())
    }

    /// `None` unless it has choices and a written key.
    pub fn offer(&self) -> Option<Offer<'_>> {
        let Key::Written(keys) = &self.key else { return None };
        (!keys.is_empty() && self.has_choices()).then(|| Offer {
            keys: keys.iter().map(String::as_str).collect(),
            choices: self.choices.iter().map(String::as_str).collect(),
            labels: self.labels,
        })
    }

    pub fn lacks_key(&self) -> bool {
        self.has_choices() && matches!(&self.key, Key::Written(keys) if keys.is_empty())
    }
}

impl Drafts {
    pub fn add(&mut self, place: Place, text: &str, draft: Result<Draft, Flaw>) {
        match draft {
            Ok(draft) => self.drafts.push(draft),
            Err(flaw) => self.reading.skip(place, text, flaw),
        }
    }
}
