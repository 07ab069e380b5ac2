//! Who sits where.

use super::names::{self, are_alike};
use crate::{
    engine::{Control, Illegal, Seat, require},
    host::room::{Person, Room, chronicle::Seated, hosted::Hosted},
    language::message,
    store::hosting::Stage,
};

impl<G: Hosted> Room<G> {
    pub(super) fn person_mut(&mut self, id: u32) -> Result<&mut Person<G>, Illegal> {
        self.people.iter_mut().find(|person| person.id == id).ok_or_else(|| message!("refused-person-gone").into())
    }

    pub fn team(&self, seat: Seat) -> impl Iterator<Item = &Person<G>> {
        self.people.iter().filter(move |person| person.seat == Some(seat))
    }

    /// Whether a seat waits for a phone.
    pub fn is_free(&self, seat: Seat) -> bool {
        self.game.game().player(seat).control == Control::Phone && self.team(seat).next().is_none()
    }

    pub(super) fn free_seats(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.stage == Stage::Lobby && self.is_free(seat))
    }

    /// The one that someone of this name had, in a game that was under way before anyone was invited.
    pub(super) fn former_seat(&self, name: &str) -> Option<Seat> {
        let was_theirs = |seat: &Seat| {
            let before = &self.stand_ins[seat.index()];
            (before.is_person() || before.name != self.pawn_name(*seat)) && are_alike(&before.name, name)
        };
        self.free_seats().find(was_theirs).filter(|_| self.game.game().is_unfinished())
    }

    /// Names each seat for its phones. Outside the lobby, one that has none goes to its stand-in.
    pub fn seat_everyone(&mut self) {
        let (is_lobby, has_board_each) = (self.stage == Stage::Lobby, self.has_board_each());
        for seat in self.seats().filter(|_| !has_board_each) {
            if let Some((name, control)) = self.as_played_on_phones(seat) {
                self.game.session.reseat(seat, name, control);
            } else if self.is_free(seat) {
                self.give(seat, if is_lobby { Control::Phone } else { self.stand_ins[seat.index()].control });
            } else if self.chronicle.had_people(seat) && self.game.game().player(seat).is_computer() {
                self.give(seat, self.game.game().player(seat).control);
            }
        }
        // What the lobby does to a game that is under way is told when it goes on.
        if !self.has_board_each() && (!is_lobby || self.game.game().events().is_empty()) {
            let (seating, events) = (self.seating(), self.game.game().events().len());
            let language = self.language();
            self.chronicle.follow(seating, (!is_lobby).then_some(events), language);
        }
        self.revise();
    }

    /// A seat's name and who plays it, if it has people.
    fn as_played_on_phones(&self, seat: Seat) -> Option<(String, Control)> {
        let (first, player) = (self.team(seat).next()?, self.game.game().player(seat));
        let (team, has_begun) = (names::of_team(&self.pawn_name(seat), self.language()), self.stage != Stage::Lobby);
        let is_team = self.team(seat).count() > 1 || (has_begun && player.name == team);
        let is_stood_in_for = has_begun && player.is_computer() && self.team(seat).all(|person| !person.is_online);
        Some((
            if is_team { team } else { first.name.clone() },
            if is_stood_in_for { player.control } else { Control::Phone },
        ))
    }

    pub fn seating(&self) -> Vec<Seated> {
        let seated = |seat| Seated {
            player: self.game.game().player(seat).clone(),
            people: self.team(seat).map(|person| (person.id, person.name.clone())).collect(),
        };
        self.seats().map(seated).collect()
    }

    pub fn require_seat(&self, seat: Seat) -> Result<(), Illegal> {
        require(!self.has_board_each(), message!("refused-own-boards"))?;
        require(seat.index() < self.stand_ins.len(), message!("refused-no-seat"))
    }

    pub fn move_people(&mut self, ids: &[u32], seat: Option<Seat>) -> Result<(), Illegal> {
        self.require_seat(seat.unwrap_or_default())?;
        require(self.people.iter().any(|person| ids.contains(&person.id)), message!("refused-person-gone"))?;
        self.people.iter_mut().filter(|person| ids.contains(&person.id)).for_each(|person| person.seat = seat);
        Ok(())
    }

    /// Whoever had the seat watches from now on.
    pub fn hand_over(&mut self, seat: Seat, control: Control) -> Result<(), Illegal> {
        self.require_seat(seat)?;
        let has_people = self.team(seat).next().is_some();
        // They have most likely put their phone down to play on at the big screen.
        let keeps_name = has_people && !matches!(control, Control::Computer(_));
        let name = if keeps_name { self.game.game().player(seat).name.clone() } else { self.stand_in_name(seat) };
        if control == Control::Phone {
            require(self.stage == Stage::Lobby || has_people, message!("refused-fill-seat"))?;
        } else {
            for person in &mut self.people {
                person.seat.take_if(|held| *held == seat);
            }
        }
        self.game.session.reseat(seat, name, control);
        Ok(())
    }
}
