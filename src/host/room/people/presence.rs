//! Who is there, and who plays for those who are not.

use crate::{
    engine::{Control, Illegal, Level, Seat, require},
    host::room::{Identity, Room, hosted::Hosted},
    language::message,
    store::hosting::Stage,
};
use std::time::Duration;

/// A program asks for news more often than this, and a page that is awake more often than that.
const SILENCE: Duration = Duration::from_secs(30);
const SILENCE_OF_A_PAGE: Duration = Duration::from_secs(15);

impl<G: Hosted> Room<G> {
    pub fn hear_from(&mut self, who: Identity) {
        let (Identity::Person(id), now) = (who, self.now) else { return };
        if let Ok(person) = self.person_mut(id) {
            person.last_heard = Some(now);
            self.note_answer_to_call(id);
        }
    }

    pub fn expect_heartbeats(&mut self, who: Identity) {
        self.people.iter_mut().filter(|person| who == Identity::Person(person.id)).for_each(|it| it.has_page = true);
    }

    pub fn notice_silences(&mut self) {
        let mut has_changed = false;
        for person in &mut self.people {
            let silence = if person.has_page { SILENCE_OF_A_PAGE } else { SILENCE };
            // After a restart everyone has a while to come back, before they are said to be away.
            let is_away = self.now >= person.last_heard.unwrap_or_default() + silence;
            let is_online = person.last_heard.is_some() && !is_away;
            has_changed |= (person.is_online, person.is_away) != (is_online, is_away);
            (person.is_online, person.is_away) = (is_online, is_away);
        }
        match has_changed {
            true if self.has_board_each() => self.changes += 1,
            true => self.seat_everyone(),
            false => {}
        }
        self.forget_old_knocks();
    }

    fn is_deserted(&self, seat: Seat) -> bool {
        self.team(seat).next().is_some() && self.team(seat).all(|person| person.is_away)
    }

    /// The seat that the game waits for in vain.
    pub(super) fn absent_seat(&self) -> Option<Seat> {
        let game = self.game.game();
        let seat = game.status().to_act().filter(|_| self.stage == Stage::Playing && !self.has_board_each())?;
        (game.player(seat).control == Control::Phone && self.is_deserted(seat)).then_some(seat)
    }

    /// A computer plays the seat until one of its people is back. They keep it meanwhile.
    pub fn stand_in_for(&mut self, seat: Seat) -> Result<(), Illegal> {
        self.require_seat(seat)?;
        require(self.is_deserted(seat), message!("refused-not-away"))?;
        let name = self.game.game().player(seat).name.clone();
        self.game.session.reseat(seat, name, Control::Computer(Level::default()));
        Ok(())
    }
}
