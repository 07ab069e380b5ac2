//! A checked design's questions, indexed for play.

use crate::{
    engine::{Fraction, Problems, words},
    games::race::{AnswerId, Design, Question, QuestionId},
    language::{Arg, message},
};
use rustc_hash::FxHashMap;

/// A set of questions, a bit to each.
pub type QuestionSet = Vec<u64>;

pub struct QuestionBank {
    /// Each different answer once, so that an action can name one without naming its question.
    answers: Vec<String>,
    ids: FxHashMap<String, AnswerId>,
    /// By question: its choices in their order, and whether each is right.
    choices: Vec<Vec<(AnswerId, bool)>>,
}

impl QuestionBank {
    pub fn new(questions: &[Question]) -> Self {
        let mut bank = Self { answers: Vec::new(), ids: FxHashMap::default(), choices: Vec::new() };
        for question in questions {
            let choice = |text| (bank.intern(text), question.right_answers().any(|right| right == text));
            let choices = question.choices().into_iter().map(choice).collect();
            bank.choices.push(choices);
        }
        bank
    }

    fn intern(&mut self, text: &str) -> AnswerId {
        *self.ids.entry(text.to_owned()).or_insert_with(|| {
            self.answers.push(text.to_owned());
            AnswerId(self.answers.len() as u32 - 1)
        })
    }

    pub fn text(&self, AnswerId(index): AnswerId) -> &str {
        &self.answers[index as usize]
    }

    pub fn find(&self, text: &str) -> Option<AnswerId> {
        let loosely =
            || words::find_name(self.answers.iter().map(String::as_str), text).map(|index| AnswerId(index as u32));
        self.ids.get(text).copied().or_else(loosely)
    }

    pub fn choices(&self, question: QuestionId) -> &[(AnswerId, bool)] {
        &self.choices[question.index()]
    }

    /// The question's own choice that reads as `answer`, and whether it is right.
    pub fn choice(&self, question: QuestionId, answer: AnswerId) -> Option<(AnswerId, bool)> {
        let choices = self.choices(question);
        let loosely =
            || Some(choices[words::find_name(choices.iter().map(|&(id, _)| self.text(id)), self.text(answer))?]);
        choices.iter().copied().find(|&(id, _)| id == answer).or_else(loosely)
    }
}

impl Design {
    pub fn question(&self, id: QuestionId) -> &Question {
        &self.questions[id.index()]
    }
}

/// The questions that one `ask` may draw.
pub struct Fitting {
    set: QuestionSet,
    list: Vec<QuestionId>,
}

impl Fitting {
    /// With no topic, all fit.
    pub fn new(design: &Design, topic: Option<&str>) -> Self {
        let all = (0..design.questions.len() as u16).map(QuestionId);
        let list = Vec::from_iter(all.filter(|&id| topic.is_none_or(|topic| design.question(id).topic == topic)));
        let mut set = vec![0; design.questions.len().div_ceil(64)];
        list.iter().for_each(|&question| add(&mut set, question));
        Self { set, list }
    }

    pub fn has(&self, question: QuestionId) -> bool {
        has(&self.set, question)
    }

    /// Makes them all fresh again if none is left, and tells so.
    #[inline]
    pub fn renew(&self, asked: &mut [u64]) -> bool {
        let ran_out = !asked.is_empty() && self.set.iter().zip(&*asked).all(|(fitting, asked)| fitting & !asked == 0);
        if ran_out {
            asked.iter_mut().zip(&self.set).for_each(|(asked, fitting)| *asked &= !fitting);
        }
        ran_out
    }

    /// It tries until it finds a fresh one. Over a whole set of n, that averages ln n tries.
    #[inline]
    pub fn draw(&self, asked: &[u64], mut luck: Fraction) -> QuestionId {
        loop {
            let question = self.list[luck.of(self.list.len())];
            if !has(asked, question) {
                return question;
            }
            luck = luck.another();
        }
    }
}

#[inline]
pub fn has(set: &[u64], question: QuestionId) -> bool {
    set.get(question.index() / 64).is_some_and(|word| word >> (question.index() % 64) & 1 == 1)
}

/// An empty set is no record, and stays empty.
#[inline]
pub fn add(set: &mut [u64], question: QuestionId) {
    if let Some(word) = set.get_mut(question.index() / 64) {
        *word |= 1 << (question.index() % 64);
    }
}

pub fn add_problems(design: &Design, problems: &mut Problems) {
    for (question, number) in design.questions.iter().zip(1..) {
        let both =
            question.right_answers().find(|right| question.wrong_answers().any(|wrong| wrong.trim() == right.trim()));
        if question.text.trim().is_empty() && question.picture.is_none() {
            problems.error(message!("check-question-no-text", number = Arg::label(number)), []);
        } else if question.right_answers().next().is_none() {
            problems.error(message!("check-question-no-answer", number = Arg::label(number)), []);
        } else if let Some(answer) = both {
            problems.error(message!("check-question-both", number = Arg::label(number), answer), []);
        } else if !question.has_sound_order() {
            problems.error(message!("check-question-order", number = Arg::label(number)), []);
        }
        if let Some(photo) = &question.picture {
            problems.require_sound(photo, message!("check-owner-question", number = Arg::label(number)));
        }
    }
    if !design.questions.is_empty() && !design.asks() {
        problems.warning(message!("check-questions-unasked"), []);
    }
}
