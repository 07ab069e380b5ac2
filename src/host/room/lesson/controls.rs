//! What the rest of the room, and whoever hosts it, does to a lesson.

use super::state::LessonOrder;
use crate::{
    engine::{Illegal, random_seed, require},
    host::room::{Room, hosted::Hosted},
    language::message,
    store::lesson::Answering,
};

const MAX_MINUTES: u32 = 600;

impl<G: Hosted> Room<G> {
    pub(in crate::host::room) fn follow_lesson(&mut self) {
        self.follow_poll();
        self.follow_results();
    }

    /// Before another game takes this one's place. Answers that have been given still count.
    pub(in crate::host::room) fn end_lesson_game(&mut self) {
        if let Some(poll) = self.lesson.saved.poll.take().filter(|poll| !poll.is_closed) {
            self.mark_ballots(&poll, &[]);
        }
        self.file_results();
        self.lesson.saved.played_millis = 0;
    }

    pub(in crate::host::room) fn order_lesson(&mut self, order: LessonOrder) -> Result<(), Illegal> {
        match order {
            LessonOrder::EveryoneAnswers(is_on) => {
                self.set_answering(if is_on { Answering::Everyone } else { Answering::Seat })
            }
            LessonOrder::Minutes(minutes) => {
                let is_in_range = minutes.is_none_or(|minutes| (1..=MAX_MINUTES).contains(&minutes));
                require(is_in_range, message!("refused-minutes"))?;
                self.lesson.saved.minutes = minutes;
            }
            LessonOrder::CloseQuestion => self.close_poll()?,
            LessonOrder::CarryOn => drop(self.lesson.saved.poll.take_if(|poll| poll.is_closed)),
            LessonOrder::DeleteResults(id) => self.delete_results(id),
            LessonOrder::Practise(id) => {
                let results = self.results_of(id).ok_or(message!("refused-results-gone"))?;
                let design = G::unwrap(results.practice(self.language()).ok_or(message!("refused-no-misses"))?);
                let board = design.and_then(|design| G::check(&design).board).ok_or(message!("refused-no-practice"))?;
                self.rematch(board, random_seed())?;
            }
        }
        Ok(())
    }
}
