//! Getting a place back by name, from another browser.
//!
//! The page that has the place is called first. If it is silent the place is handed over. If it answers, or there are
//! secrets to be had, or the door is closed, the host decides.

use crate::{
    engine::Illegal,
    host::room::{Identity, Knock, Refusal, Room, hosted::Hosted, secrets},
    language::{Message, message},
    store::hosting::{Departed, Departure, Stage, TokenHash},
};
use std::time::Duration;

/// A page that is open answers a call within this.
const TIME_TO_ANSWER: Duration = Duration::from_secs(4);
/// A page that is still waiting asks again sooner than this.
const KNOCK_LASTS: Duration = Duration::from_secs(15);

impl<G: Hosted> Room<G> {
    /// Gives this token the person's place, or else tells what is being waited for.
    pub(super) fn claim(&mut self, id: u32, token: TokenHash) -> Result<Option<Message>, Refusal> {
        let is_mine = |knock: &Knock| knock.person == id && secrets::are_equal(&knock.token, &token);
        if self.knocks.iter().any(|knock| is_mine(knock) && knock.is_refused) {
            return Err(Refusal::Shut(message!("refused-not-let-in")));
        } else if self.knocks.iter().any(|knock| knock.person == id && !is_mine(knock) && !knock.is_refused) {
            return Err(Refusal::Shut(message!("refused-other-knock")));
        }
        let (now, is_guarded, is_away) = (self.now, self.is_guarded(id), self.person_mut(id)?.is_away);
        let index = self.knocks.iter().position(is_mine).unwrap_or(self.knocks.len());
        if index == self.knocks.len() {
            let (called_at, is_contested, is_refused) = (None, false, false);
            self.knocks.push(Knock { person: id, token, asked_at: now, called_at, is_contested, is_refused });
        }
        let knock = &mut self.knocks[index];
        self.changes += u64::from(knock.called_at.is_none());
        knock.asked_at = now;
        let is_silent = now >= *knock.called_at.get_or_insert(now) + TIME_TO_ANSWER || is_away;
        Ok(match (is_guarded, is_silent, knock.is_contested) {
            (true, ..) => Some(message!("knock-waiting")),
            (_, false, true) => Some(message!("knock-open-elsewhere")),
            (_, false, false) => Some(message!("knock-finding")),
            (_, true, _) => self.answer_knock(id, true).map(|()| None)?,
        })
    }

    /// Whether only the host can hand this person's place over.
    fn is_guarded(&self, id: u32) -> bool {
        let is_seated = self.people.iter().any(|person| person.id == id && person.seat.is_some());
        let is_dealt = self.stage != Stage::Lobby || self.game.game().steps() > 0;
        self.door.closed || (G::HAS_SECRETS && is_seated && is_dealt)
    }

    pub(super) fn knocks_for_the_host(&self) -> impl Iterator<Item = &Knock> {
        self.knocks.iter().filter(|knock| !knock.is_refused && (knock.is_contested || self.is_guarded(knock.person)))
    }

    pub fn answer_knock(&mut self, id: u32, is_admitted: bool) -> Result<(), Illegal> {
        let is_open = |knock: &Knock| knock.person == id && !knock.is_refused;
        let index = self.knocks.iter().position(is_open).ok_or(message!("refused-no-knock"))?;
        if !is_admitted {
            (self.knocks[index].is_refused, self.knocks[index].called_at) = (true, None);
            return Ok(());
        }
        let (new, now) = (self.knocks.remove(index).token, self.now);
        let is_in_use = self.people.iter().any(|person| secrets::are_equal(&person.token, &new));
        if is_in_use {
            return Err(message!("refused-joined-since").into());
        }
        self.door.departed.retain(|gone| gone.id != id || !secrets::are_equal(&gone.token, &new));
        let person = self.person_mut(id)?;
        let (name, token) = (person.name.clone(), std::mem::replace(&mut person.token, new));
        (person.last_heard, person.is_online, person.is_away) = (Some(now), true, false);
        self.remember(Departed { id, name, token, why: Departure::Replaced });
        self.seat_everyone();
        Ok(())
    }

    /// Whether a page's wait should end although there is no news: to show that it is still there, or because it is not.
    pub fn calls_for(&self, token: &TokenHash) -> bool {
        let is_called = |who| self.knocks.iter().any(|it| who == Identity::Person(it.person) && it.called_at.is_some());
        self.identify(token).is_none_or(is_called)
    }

    pub(super) fn note_answer_to_call(&mut self, id: u32) {
        for knock in self.knocks.iter_mut().filter(|knock| knock.person == id) {
            knock.called_at = None;
            self.changes += u64::from(!std::mem::replace(&mut knock.is_contested, true));
        }
    }

    pub(super) fn forget_old_knocks(&mut self) {
        let (before, now) = (self.knocks.len(), self.now);
        self.knocks.retain(|knock| now < knock.asked_at + KNOCK_LASTS);
        self.changes += u64::from(self.knocks.len() != before);
    }
}
