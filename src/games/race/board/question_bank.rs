//! A checked design's questions, indexed for play.

use crate::{
    engine::{Problems, words},
    games::race::{AnswerId, Design, Question, QuestionId},
    language::{Arg, message},
};
use rustc_hash::FxHashMap;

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
