//! A room whose people pass one device round. It shows the view of whoever should be holding it.

use super::{Device, Identity, Person, Refusal, Room, hosted::Hosted, orders::Order, people::names, secrets};
use crate::{
    engine::{Control, Illegal, Level, Player, Playthrough, Seat, Stop},
    store::{
        game_file::Fields,
        hosting::{Hosting, Marks},
    },
};
use std::time::Duration;

impl<G: Hosted> Room<G> {
    /// A game that has begun. If computers play every seat, someone watches.
    pub fn at_one_device(game: Playthrough<G>) -> Result<Self, Refusal> {
        let players = game.players().to_vec();
        let stand_in = |player: &Player| match player.control {
            Control::Computer(_) => player.clone(),
            _ => Player { control: Control::Computer(Level::default()), ..player.clone() },
        };
        let mut room = Self::with_code(game, players.iter().map(stand_in).collect(), secrets::new_code()?);
        room.device = Some(Device::default());
        for (seat, player) in room.seats().zip(&players).filter(|(_, player)| !player.is_computer()) {
            room.bring_in(names::tidy(&player.name).map_err(Refusal::BadJoin)?, Some(seat))?;
        }
        if room.people.is_empty() {
            room.bring_in(String::new(), None)?;
        }
        room.order(Order::Start)?;
        Ok(room)
    }

    /// This may take seconds.
    pub fn restore_at_one_device(game: Playthrough<G>, hosting: &Hosting<Fields>) -> Result<Self, Illegal> {
        Self::restored(game, hosting, Some(Device::default()), &Stop::default())
    }

    fn bring_in(&mut self, name: String, seat: Option<Seat>) -> Result<(), Refusal> {
        let board = self.has_board_each().then(|| self.new_board(0)).transpose()?;
        self.last_id += 1;
        self.people.push(Person::new(self.last_id, name, secrets::hash(""), seat, board, Marks::default()));
        Ok(())
    }

    /// Brings the time. Nobody at the device is ever away.
    pub fn tick_at(&mut self, now: Duration) {
        (self.now, self.watched_until) = (now, Duration::MAX);
        self.people.iter_mut().for_each(|person| person.last_heard = Some(now));
        self.tick();
        self.follow();
    }

    /// Whoever is looking at their secrets, or else is to act, or else had the device last.
    pub fn holder(&mut self) -> Identity {
        let wanted = self.unveiled().or(self.game.game().status().to_act());
        let place = self.people.iter().position(|person| wanted.is_some() && person.seat == wanted);
        let device = self.device.get_or_insert_default();
        device.holder = place.unwrap_or(device.holder);
        self.people.get(device.holder).map_or(Identity::Host, |person| Identity::Person(person.id))
    }

    pub fn is_over(&self) -> bool {
        self.people.iter().all(|person| person.board.as_ref().unwrap_or(&self.game).game().status().is_over())
    }

    pub fn unveil(&mut self, seat: Option<Seat>) {
        let seat = seat.filter(|&seat| self.team(seat).next().is_some());
        self.device.get_or_insert_default().unveiled = seat.map(|seat| (seat, self.game.step));
        self.revise();
    }

    /// Chooses as a computer would, for whoever is to act.
    pub fn delegate(&mut self, who: Identity, step: u64) -> Result<(), Refusal> {
        let (session, seat) = self.admit(who, Some(step))?;
        Ok(session.delegate(seat)?)
    }
}
