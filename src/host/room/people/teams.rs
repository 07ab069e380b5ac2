//! Sharing people out among the seats.

use crate::{
    engine::{Control, Illegal, Player, Seat, Stream, require, rng_for},
    host::room::{
        Room,
        hosted::{Hosted, with_another},
    },
    language::message,
};
use rand::seq::SliceRandom;

impl<G: Hosted> Room<G> {
    /// Each watcher joins the smallest team.
    pub fn seat_watchers(&mut self) -> Result<(), Illegal> {
        self.require_seat(Seat(0))?;
        let is_for_phones = |seat: &Seat| self.game.game().player(*seat).control == Control::Phone;
        let seats: Vec<_> = self.seats().filter(is_for_phones).collect();
        require(!seats.is_empty(), message!("refused-no-phone-seat"))?;
        while let Some(watcher) = self.people.iter().position(|person| person.seat.is_none()) {
            self.people[watcher].seat = seats.iter().copied().min_by_key(|&seat| self.team(seat).count());
        }
        Ok(())
    }

    /// The seating for so many teams, or why there cannot be that many now.
    pub fn seating_for_teams(&self, count: usize) -> Result<Vec<Player>, Illegal> {
        let game = self.game.game();
        self.require_seat(Seat(0))?;
        require(!game.is_unfinished(), message!("refused-teams-now"))?;
        require(count <= self.people.len(), message!("refused-too-few"))?;
        let mut players: Vec<_> = game.players().iter().take(count).cloned().collect();
        while players.len() < count {
            players = with_another(&**game.board(), &players).ok_or(message!("refused-few-pawns"))?;
        }
        players.iter_mut().for_each(|player| player.control = Control::Phone);
        game.board().start(&players).map(|_| players)
    }

    /// The most teams that could be made now, or why not even two can.
    pub fn most_teams(&self) -> Result<usize, Illegal> {
        self.seating_for_teams(2)?;
        Ok((3..).take_while(|&count| self.seating_for_teams(count).is_ok()).last().unwrap_or(2))
    }

    /// At random, and evenly. Those who are away come last, so that no team is made of them alone.
    pub fn draw_teams(&mut self, seed: u64) {
        let seats = Seat::all(self.stand_ins.len()).cycle();
        let mut people: Vec<_> = self.people.iter_mut().collect();
        people.shuffle(&mut rng_for(seed, Stream::Chance, 0));
        people.sort_by_key(|person| person.is_away);
        people.into_iter().zip(seats).for_each(|(person, seat)| person.seat = Some(seat));
    }
}
