//! Joining a room, and who sits where.

use super::{Identity, Person, Refusal, Room, hosted::Hosted, live::Live, secrets};
use crate::{
    engine::{Control, Illegal, Seat, require, words},
    picture::font,
    store::hosting::{MAX_PEOPLE, Stage},
};
use serde::Serialize;
use std::time::Duration;

const LONGEST_NAME: usize = 40;
/// A phone that is awake asks for news more often than this.
const SILENCE: Duration = Duration::from_secs(30);

#[derive(Serialize)]
pub struct Welcome {
    #[serde(skip)]
    pub id: u32,
    token: String,
    seat: Option<Seat>,
    name: String,
}

fn tidy_name(typed: &str) -> Result<String, Refusal> {
    // Marks that turn the direction of writing would reach beyond the name, into the sentence around it.
    let is_blank = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name = typed.replace(is_blank, " ").split_whitespace().collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        _ if name.chars().all(font::is_unseen) => Err(Refusal::BadName("Type a name.")),
        ..=LONGEST_NAME => Ok(name),
        _ => Err(Refusal::BadName("A name can have 40 characters at most.")),
    }
}

impl<G: Hosted> Room<G> {
    pub fn join(&mut self, code: &str, name: &str) -> Result<Welcome, Refusal> {
        if !secrets::is_code(code, &self.code) {
            return Err(Refusal::WrongCode);
        }
        let name = tidy_name(name)?;
        if self.people.len() == MAX_PEOPLE {
            return Err(Refusal::Full);
        }
        let name = words::unused_name(&name, |name| self.people.iter().any(|person| person.name == name));
        let (token, board) = (secrets::new_token()?, self.has_board_each().then(|| self.new_board(0)).transpose()?);
        let seat = match board {
            Some(_) => Seat::all(MAX_PEOPLE).find(|&seat| self.team(seat).next().is_none()),
            None => self.seat_for(&name),
        };
        let id = self.last_id.checked_add(1).ok_or(Refusal::Full)?;
        self.last_id = id;
        self.people.push(Person {
            id,
            name: name.clone(),
            token: secrets::hash(&token),
            seat,
            board,
            last_heard: Some(self.now),
            is_online: true,
        });
        self.seat_everyone();
        Ok(Welcome { id, token, seat, name })
    }

    /// The first that is free, unless they had another in a game that is under way.
    fn seat_for(&self, name: &str) -> Option<Seat> {
        let free = || self.seats().filter(|&seat| self.stage == Stage::Lobby && self.is_free(seat));
        let was_theirs = |seat: &Seat| self.stand_ins[seat.index()].name.trim().to_lowercase() == name.to_lowercase();
        free().find(was_theirs).filter(|_| self.game.game().is_unfinished()).or_else(|| free().next())
    }

    pub(super) fn new_board(&self, step: u32) -> Result<Live<G>, Illegal> {
        let pattern = self.game.game();
        let mut board = Live::new(pattern.rewound(pattern.steps())?, step);
        board.session.set_paused(self.stage != Stage::Playing);
        board.absorb();
        Ok(board)
    }

    fn team(&self, seat: Seat) -> impl Iterator<Item = &Person<G>> {
        self.people.iter().filter(move |person| person.seat == Some(seat))
    }

    /// Whether a seat waits for a phone.
    pub fn is_free(&self, seat: Seat) -> bool {
        self.game.game().player(seat).control == Control::Phone && self.team(seat).next().is_none()
    }

    /// Names each seat for its phones. Outside the lobby, one that has none goes to its stand-in.
    pub(super) fn seat_everyone(&mut self) {
        let has_board_each = self.has_board_each();
        for seat in self.seats().filter(|_| !has_board_each) {
            let team = words::list_some(self.team(seat).map(|person| &person.name), 2);
            if !team.is_empty() {
                // As the subject of the log's sentences it has to be one.
                let team = if self.team(seat).count() > 1 { format!("Team {team}") } else { team };
                self.game.session.reseat(seat, team, Control::Phone);
            } else if self.is_free(seat) {
                let is_waiting = self.stage == Stage::Lobby;
                self.give(seat, if is_waiting { Control::Phone } else { self.stand_ins[seat.index()].control });
            }
        }
        self.revise();
    }

    pub(super) fn require_seat(&self, seat: Seat) -> Result<(), Illegal> {
        require(!self.has_board_each(), "Everyone has a board of their own.")?;
        require(seat.index() < self.stand_ins.len(), "There is no such seat.")
    }

    pub(super) fn move_person(&mut self, id: u32, seat: Option<Seat>) -> Result<(), Illegal> {
        self.require_seat(seat.unwrap_or_default())?;
        self.people.iter_mut().find(|person| person.id == id).ok_or("That person has gone.")?.seat = seat;
        Ok(())
    }

    /// Whoever had the seat watches from now on.
    pub(super) fn hand_over(&mut self, seat: Seat, control: Control) -> Result<(), Illegal> {
        self.require_seat(seat)?;
        // They have most likely put their phone down to play on at the big screen.
        let keeps_name = control == Control::Person && self.team(seat).next().is_some();
        let name = if keeps_name { self.game.game().player(seat) } else { &self.stand_ins[seat.index()] }.name.clone();
        if control == Control::Phone {
            let can_wait = self.stage == Stage::Lobby || self.team(seat).next().is_some();
            require(can_wait, "The game has begun: move someone into that seat.")?;
        } else {
            for person in &mut self.people {
                person.seat.take_if(|held| *held == seat);
            }
        }
        self.game.session.reseat(seat, name, control);
        Ok(())
    }

    /// Each watcher joins the smallest team.
    pub(super) fn make_teams(&mut self) -> Result<(), Illegal> {
        self.require_seat(Seat(0))?;
        let is_for_phones = |seat: &Seat| self.game.game().player(*seat).control == Control::Phone;
        let seats: Vec<_> = self.seats().filter(is_for_phones).collect();
        require(!seats.is_empty(), "No seat is played on a phone.")?;
        while let Some(watcher) = self.people.iter().position(|person| person.seat.is_none()) {
            self.people[watcher].seat = seats.iter().copied().min_by_key(|&seat| self.team(seat).count());
        }
        Ok(())
    }

    pub fn hear_from(&mut self, who: Identity) {
        if let Some(person) = self.people.iter_mut().find(|person| who == Identity::Person(person.id)) {
            person.last_heard = Some(self.now);
        }
    }

    pub(super) fn notice_silences(&mut self) {
        for person in &mut self.people {
            let is_online = person.last_heard.is_some_and(|heard| self.now < heard + SILENCE);
            self.changes += u64::from(std::mem::replace(&mut person.is_online, is_online) != is_online);
        }
    }
}
