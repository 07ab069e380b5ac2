//! Asking and answering questions.
//!
//! - A question is drawn by chance from those of its topic that have not been asked. Once none is left, all that fit
//!   are fresh again.
//! - With wrong answers it is multiple choice. Without, the table rules on what the player says.
//! - An answer that comes too late is wrong.

use crate::games::race::play::turn::Turn;
use crate::{
    engine::{Fraction, Illegal, Rng, Sink, require},
    games::race::{
        AnswerId, Board, Choice, Event, Phase, QuestionId, Reply,
        board::question_bank::QuestionBank,
        cards::{program::AskId, question_piles::Fresh},
    },
    language::message,
};
use rand::RngExt;

impl Board {
    /// It is made on first use, so that checking a design does not wait for it.
    pub fn bank(&self) -> &QuestionBank {
        self.bank.get_or_init(|| QuestionBank::new(&self.design.questions))
    }

    #[inline]
    pub fn computer_knows(&self, luck: Fraction) -> bool {
        luck.of(100) < self.design.rules.know as usize
    }

    pub fn computer_reply(&self, question: QuestionId, rng: &mut Rng) -> Choice {
        let knows = self.computer_knows(Fraction::from_rng(rng));
        let mut alike = self.bank().choices(question).iter().filter(|&&(_, is_right)| is_right == knows);
        let place = rng.random_range(0..alike.clone().count().max(1) as u32);
        alike.nth(place as usize).map_or(Choice::Judge(knows), |&(answer, _)| Choice::Reply(answer))
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    #[inline(always)]
    pub fn begin_asking(&mut self, ask: AskId) {
        let program = &self.board.program;
        if program.questions.renew(program.ask(ask).fitting, &mut self.state.unasked) {
            self.sink.emit(Event::QuestionsRanOut);
        }
        self.pause(Phase::Ask(ask));
    }

    pub fn put_question(&mut self, ask: AskId, question: QuestionId) -> Result<(), Illegal> {
        let program = &self.board.program;
        let found = program.questions.find(program.ask(ask).fitting, &self.state.unasked, question);
        self.ask(ask, found.ok_or(message!("refused-topic"))?.ok_or(message!("refused-asked"))?);
        Ok(())
    }

    /// Asks a question that is due, and fits.
    #[inline(always)]
    pub fn ask(&mut self, ask: AskId, fresh: Fresh) -> QuestionId {
        let question = self.board.program.questions.take(fresh, &mut self.state.unasked);
        self.state.phase = Phase::Question { ask, question };
        self.sink.emit(Event::Questioned { seat: self.state.turn, question });
        question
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
        self.settle();
        Ok(())
    }

    #[inline(always)]
    pub fn conclude(&mut self, ask: AskId, question: QuestionId, reply: Reply, is_right: bool) {
        self.sink.emit(Event::Answered { seat: self.state.turn, question, reply, is_right });
        self.follow_answer(ask, is_right);
    }

    /// Analysis comes here at once, since it matters only whether the answer is right.
    #[inline(always)]
    pub fn follow_answer(&mut self, ask: AskId, is_right: bool) {
        let ask = self.board.program.ask(ask);
        self.state.calls.go_to(if is_right { ask.right } else { ask.wrong });
        self.state.phase = Phase::Roll;
    }
}
