//! Everyone answers: a question is put to the whole room, and its seat then plays what most of its people gave.

use super::state::screen_id;
use crate::{
    engine::{Action, Illegal, Seat, Stop, require},
    host::room::{Identity, Person, Refusal, Room, hosted::Hosted},
    language::{Message, message},
    store::{
        hosting::Stage,
        lesson::{Answering, Ballot, MAX_BALLOTS, Marked, Poll},
        results::{Mark, Subject},
    },
};
use std::time::Duration;

/// After a restart, the phones have so long to come back before a question closes without them.
const TIME_TO_RETURN: Duration = Duration::from_secs(30);
const NO_QUESTION: Message = message!("refused-no-poll");

/// The choice that most gave, and of equals the one that was given first.
fn majority(choices: &[usize]) -> Option<usize> {
    choices.iter().rev().copied().max_by_key(|choice| choices.iter().filter(|&other| other == choice).count())
}

impl<G: Hosted> Room<G> {
    pub fn set_answering(&mut self, answering: Answering) {
        self.lesson.saved.answering = answering;
    }

    /// Unless the game has no questions.
    pub(super) fn everyone_answers(&self) -> Option<bool> {
        let is_on = match self.lesson.saved.answering {
            Answering::Seat => false,
            Answering::Everyone => true,
            Answering::Crowd => self.people.len() > self.stand_ins.len(),
        };
        (self.game.game().board().subject() == Some(Subject::Questions)).then_some(is_on)
    }

    pub fn open_poll(&self) -> Option<&Poll> {
        self.lesson.saved.poll.as_ref().filter(|poll| !poll.is_closed)
    }

    /// A computer's question waits for the class, and its next move until the spread has been seen.
    pub fn holds_computers(&self) -> bool {
        self.lesson.saved.poll.as_ref().is_some_and(|poll| !poll.is_closed || self.now < self.watched_until)
    }

    fn asked_seat(&self) -> Seat {
        self.game.game().status().to_act().unwrap_or_default()
    }

    /// The seat that is asked, if it is played at the host's screen.
    fn voter_at_screen(&self) -> Option<u32> {
        self.game.game().player(self.asked_seat()).is_person().then(|| screen_id(self.asked_seat()))
    }

    /// Everyone who has answered, or is waited for.
    pub(super) fn voters(&self, poll: &Poll) -> Vec<u32> {
        let is_early = self.lesson.first_tick.is_none_or(|first| self.now < first + TIME_TO_RETURN);
        let counts = |person: &&Person<G>| {
            person.is_online || (is_early && person.last_heard.is_none()) || poll.choice_of(person.id).is_some()
        };
        self.people.iter().filter(counts).map(|person| person.id).chain(self.voter_at_screen()).collect()
    }

    pub fn may_vote(&self, who: Identity) -> bool {
        let is_due = |poll: &Poll| matches!(who, Identity::Person(id) if poll.choice_of(id).is_none());
        self.stage == Stage::Playing && self.open_poll().is_some_and(is_due)
    }

    /// Opens a poll for a question that has come up, and drops one that the game has left behind.
    pub(super) fn follow_poll(&mut self) {
        let (asking, events) = (G::asking(self.game.game()), self.game.game().events().len());
        let is_stale = |poll: &mut Poll| match poll.is_closed {
            true => asking.is_some() || events <= poll.asking.event,
            false => asking != Some(poll.asking),
        };
        if let Some(left) = self.lesson.saved.poll.take_if(is_stale) {
            // A question that was undone has not been asked.
            if !left.is_closed && events > left.asking.event {
                self.mark_ballots(&left, &[]);
            }
            self.revise();
        }
        let has_class = self.stage != Stage::Lobby && !self.people.is_empty() && !self.game.session.is_unattended();
        if let Some(asking) = asking
            && self.lesson.saved.poll.is_none()
            && has_class
            && self.everyone_answers() == Some(true)
        {
            self.lesson.saved.poll = Some(Poll { asking, ballots: Vec::new(), is_closed: false, millis: 0 });
            self.revise();
        }
    }

    /// Takes an action as an answer to the open poll, and tells whether there is one.
    pub(in crate::host::room) fn vote(&mut self, who: Identity, step: u64, action: &str) -> Result<bool, Refusal> {
        let mover = self.person(who)?.map(|person| person.id);
        if self.open_poll().is_none() {
            self.lesson.mover = mover;
            return Ok(false);
        }
        if step != u64::from(self.game.step) {
            return Err(Refusal::Stale);
        }
        self.cast(mover, action)?;
        Ok(true)
    }

    /// For the seat that is asked.
    pub fn vote_at_screen(&mut self, action: &str) -> Result<(), Illegal> {
        self.cast(self.voter_at_screen(), action)
    }

    pub fn may_vote_at_screen(&self) -> bool {
        self.voter_at_screen().is_some_and(|id| self.may_vote(Identity::Person(id)))
    }

    fn cast(&mut self, voter: Option<u32>, action: &str) -> Result<(), Illegal> {
        let person = voter.ok_or(message!("refused-host-answers"))?;
        require(self.stage == Stage::Playing, message!("game-paused"))?;
        let (board, poll) = (self.game.game().board(), self.lesson.saved.poll.as_mut().ok_or(NO_QUESTION)?);
        require(!poll.is_closed && poll.ballots.len() < MAX_BALLOTS, NO_QUESTION)?;
        require(poll.choice_of(person).is_none(), message!("refused-answered"))?;
        let choice = match board.parse(action) {
            Ok(Action::Choice(given)) => board.options(poll.asking.item).iter().position(|it| it.choice == given),
            _ => None,
        };
        poll.ballots.push(Ballot { person, choice: choice.ok_or(message!("refused-that"))? });
        // No other pupil's view changes, so none is made again.
        (self.changes, self.computer_moves_running) = (self.changes + 1, 0);
        self.close_poll_if_all_are_in()
    }

    /// With nobody there, only a computer's question closes.
    pub(super) fn close_poll_if_all_are_in(&mut self) -> Result<(), Illegal> {
        let Some(poll) = self.open_poll() else { return Ok(()) };
        let voters = self.voters(poll);
        let may_close = !voters.is_empty() || self.game.game().player(self.asked_seat()).is_computer();
        let are_all_in = voters.len() <= poll.ballots.len() && voters.iter().all(|&id| poll.choice_of(id).is_some());
        if may_close && are_all_in { self.close_poll() } else { Ok(()) }
    }

    pub(super) fn close_poll(&mut self) -> Result<(), Illegal> {
        let mut poll = self.open_poll().ok_or(NO_QUESTION)?.clone();
        require(self.stage == Stage::Playing, message!("game-paused"))?;
        let voters = self.voters(&poll);
        poll.ballots.retain(|ballot| voters.contains(&ballot.person));
        self.answer_for_the_seat(&poll)?;
        self.mark_ballots(&poll, &voters);
        self.lesson.saved.poll = Some(Poll { is_closed: true, millis: 0, ..poll });
        self.revise();
        Ok(())
    }

    /// A computer gives its own answer.
    fn answer_for_the_seat(&mut self, poll: &Poll) -> Result<(), Illegal> {
        let (seat, board) = (self.asked_seat(), self.game.game().board().clone());
        let is_in_team = |ballot: &&Ballot| {
            ballot.person == screen_id(seat)
                || self.people.iter().any(|it| it.id == ballot.person && it.seat == Some(seat))
        };
        let chosen = majority(&Vec::from_iter(poll.ballots.iter().filter(is_in_team).map(|ballot| ballot.choice)));
        let chosen = chosen.and_then(|place| board.options(poll.asking.item).into_iter().nth(place));
        let session = &mut self.game.session;
        match (session.work().filter(|_| session.playthrough().player(seat).is_computer()), chosen) {
            (Some(work), _) => session.complete(work.run(&Stop::default())).map_err(|fault| fault.message().into()),
            (None, Some(option)) => session.choose(seat, option.choice),
            (None, None) => session.rule(G::TIMEOUT.ok_or(NO_QUESTION)?),
        }
    }

    /// Those of `voters` who gave no answer are marked so.
    pub(super) fn mark_ballots(&mut self, poll: &Poll, voters: &[u32]) {
        if self.note_marked(Marked { asking: poll.asking, ruling: None }).is_some() {
            return;
        }
        let (board, item) = (self.game.game().board().clone(), poll.asking.item);
        let options = board.options(item);
        let answers = poll.ballots.iter().filter_map(|ballot| Some((ballot.person, Some(options.get(ballot.choice)?))));
        let silences = voters.iter().filter(|&&id| poll.choice_of(id).is_none()).map(|&id| (id, None));
        for (pupil, option) in answers.chain(silences) {
            let mark = option.map_or(Mark::Unanswered, |option| Mark::of(option.is_right));
            if let Some(results) = self.sheet_for(pupil, item) {
                results.mark(pupil, item, mark, option.map(|option| option.label));
            }
        }
    }
}
