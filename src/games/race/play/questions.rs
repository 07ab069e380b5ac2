//! Asking and answering questions.
//!
//! - A question is drawn by chance from those of its topic that have not been asked. Once none is left, all that fit
//!   are fresh again.
//! - With wrong answers it is multiple choice. Without, the table rules on what the player says.
//! - An answer that comes too late is wrong.

use super::turn::Turn;
use crate::{
    engine::{Illegal, Rng, Sink, require},
    games::race::{
        AnswerId, Board, Choice, Event, Phase, QuestionId, Reply,
        board::question_bank::{QuestionBank, fresh},
        cards::program::AskId,
    },
    language::message,
};
use rand::RngExt;

impl Board {
    /// It is made on first use, so that checking a design does not wait for it.
    pub fn bank(&self) -> &QuestionBank {
        self.bank.get_or_init(|| QuestionBank::new(&self.design.questions))
    }

    pub fn computer_reply(&self, question: QuestionId, rng: &mut Rng) -> Choice {
        let knows = rng.random_ratio(self.design.rules.know, 100);
        let mut alike = self.bank().choices(question).iter().filter(|&&(_, is_right)| is_right == knows);
        let place = rng.random_range(0..alike.clone().count().max(1) as u32);
        alike.nth(place as usize).map_or(Choice::Judge(knows), |&(answer, _)| Choice::Reply(answer))
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    pub fn begin_asking(&mut self, ask: AskId) {
        let fitting = &self.board.program.ask(ask).fitting;
        if fresh(fitting, &self.state.asked).all(|word| word == 0) {
            for (asked, fitting) in self.state.asked.iter_mut().zip(fitting.iter()) {
                *asked &= !fitting;
            }
            self.sink.emit(Event::QuestionsRanOut);
        }
        self.pause(Phase::Ask(ask));
    }

    pub fn put_question(&mut self, ask: AskId, question: QuestionId) -> Result<(), Illegal> {
        let (index, bit) = (question.index() / 64, 1 << (question.index() % 64));
        let fitting = &self.board.program.ask(ask).fitting;
        require(fitting.get(index).is_some_and(|word| word & bit != 0), message!("refused-topic"))?;
        require(
            fresh(fitting, &self.state.asked).nth(index).is_some_and(|word| word & bit != 0),
            message!("refused-asked"),
        )?;
        if let Some(asked) = self.state.asked.get_mut(index) {
            *asked |= bit;
        }
        self.state.phase = Phase::Question { ask, question };
        self.sink.emit(Event::Questioned { seat: self.state.turn, question });
        Ok(())
    }

    pub fn choose_answer(&mut self, ask: AskId, question: QuestionId, answer: AnswerId) -> Result<(), Illegal> {
        let (answer, is_right) = self.board.bank().choice(question, answer).ok_or(message!("refused-answer"))?;
        self.conclude(ask, question, Reply::Chose(answer), is_right);
        Ok(())
    }

    pub fn judge(&mut self, ask: AskId, question: QuestionId, is_right: bool) -> Result<(), Illegal> {
        require(self.board.bank().choices(question).is_empty(), message!("refused-judging"))?;
        self.conclude(ask, question, Reply::Said, is_right);
        Ok(())
    }

    pub fn time_out(&mut self) -> Result<(), Illegal> {
        let Phase::Question { ask, question } = self.state.phase else {
            return Err(message!("refused-no-question").into());
        };
        self.conclude(ask, question, Reply::TooLate, false);
        Ok(())
    }

    fn conclude(&mut self, ask: AskId, question: QuestionId, reply: Reply, is_right: bool) {
        self.sink.emit(Event::Answered { seat: self.state.turn, question, reply, is_right });
        self.follow_answer(ask, is_right);
    }

    /// Analysis comes here at once, since it matters only whether the answer is right.
    pub fn follow_answer(&mut self, ask: AskId, is_right: bool) {
        let ask = self.board.program.ask(ask);
        self.state.calls.call(if is_right { ask.right } else { ask.wrong });
        self.resume();
    }
}
