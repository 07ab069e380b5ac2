//! Joining and leaving a room.
//!
//! A page sends a key that its browser keeps, and its token is made from that key. So a join that arrives twice finds the
//! person whom the first one made, and a browser that was removed is known again under any name.

use super::names::{self, are_alike};
use crate::{
    engine::{Illegal, Seat, words},
    host::room::{Identity, Person, Refusal, Room, hosted::Hosted, live::Live, secrets},
    language::message,
    store::hosting::{Departed, Departure, MAX_DEPARTED, MAX_PEOPLE, Marks, Stage, TokenHash},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A shorter one could be guessed.
const SHORTEST_KEY: usize = 32;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Join {
    pub code: String,
    pub name: String,
    /// With none, every join makes a person, and a name that is taken gets a number.
    pub key: Option<String>,
    /// They say that they are the person who has this name.
    #[serde(default)]
    pub returning: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Welcome {
    #[serde(skip)]
    pub id: u32,
    pub token: String,
    pub seat: Option<Seat>,
    pub name: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Admission {
    Welcome(Welcome),
    /// Someone here has this name, and the page asks whether that is who is joining.
    Namesake {
        namesake: String,
    },
    /// What is being waited for. The page sends its join again.
    Waiting {
        waiting: String,
    },
}

/// What someone asks for themselves.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum OwnChange {
    Name(String),
    Leave,
}

impl<G: Hosted> Room<G> {
    pub fn arrive(&mut self, Join { code, name, key, returning }: &Join) -> Result<Admission, Refusal> {
        let Some(key) = key else { return self.join(code, name).map(Admission::Welcome) };
        let name = self.name_at_the_door(code, name)?;
        if key.len() < SHORTEST_KEY {
            return Err(Refusal::BadJoin(message!("refused-key")));
        }
        let token = secrets::token_for(&self.code, key);
        let hash = secrets::hash(&token);
        let own = self.people.iter().find(|person| secrets::are_equal(&person.token, &hash)).map(|person| person.id);
        let id = match (own, self.namesake(&name).map(|person| (person.id, person.name.clone()))) {
            (Some(id), namesake) => {
                if namesake.is_none() {
                    // The reply was lost, and they have changed the name since. They are in, whether or not it takes.
                    self.mend_name(id, &name).ok();
                }
                id
            }
            _ if self.was_removed(|gone| secrets::are_equal(&gone.token, &hash)) => {
                return Err(Refusal::Shut(Departure::Removed.sentence()));
            }
            (None, Some((_, namesake))) if !returning => return Ok(Admission::Namesake { namesake }),
            (None, Some((id, _))) => match self.claim(id, hash)? {
                Some(waiting) => return Ok(Admission::Waiting { waiting: self.language().say(&waiting) }),
                None => id,
            },
            (None, None) if self.is_kept_from_newcomers(&name) => return Err(Refusal::BadJoin(names::RESERVED)),
            (None, None) => self.add_person(name, hash)?,
        };
        self.welcome(id, token).map(Admission::Welcome)
    }

    /// Whose token this is, or else what became of them.
    pub fn recognise(&self, token: &TokenHash) -> Result<Identity, Refusal> {
        self.identify(token).ok_or_else(|| {
            let gone = self.door.departed.iter().rfind(|gone| secrets::are_equal(&gone.token, token));
            gone.map_or(Refusal::Stranger, |gone| Refusal::Gone(gone.why.sentence()))
        })
    }

    /// A join with no key.
    pub fn join(&mut self, code: &str, name: &str) -> Result<Welcome, Refusal> {
        let name = self.name_at_the_door(code, name)?;
        let name = words::unused_name(&name, |name| self.namesake(name).is_some() || self.is_kept_from_newcomers(name));
        let token = secrets::new_token()?;
        let id = self.add_person(name, secrets::hash(&token))?;
        self.welcome(id, token)
    }

    fn name_at_the_door(&self, code: &str, typed: &str) -> Result<String, Refusal> {
        if !secrets::is_code(code, &self.code) {
            return Err(Refusal::WrongCode);
        }
        names::tidy(typed).map_err(Refusal::BadJoin)
    }

    fn is_kept_from_newcomers(&self, name: &str) -> bool {
        self.is_reserved(name) && self.former_seat(name).is_none()
    }

    fn was_removed(&self, is_them: impl Fn(&Departed) -> bool) -> bool {
        self.door.departed.iter().any(|gone| gone.why == Departure::Removed && is_them(gone))
    }

    fn welcome(&mut self, id: u32, token: String) -> Result<Welcome, Refusal> {
        let person = self.person_mut(id)?;
        Ok(Welcome { id, token, seat: person.seat, name: person.name.clone() })
    }

    /// Someone who left, and is back with the same browser and name, has their id again, and so their results.
    fn add_person(&mut self, name: String, token: TokenHash) -> Result<u32, Refusal> {
        let is_them = |gone: &Departed| are_alike(&gone.name, &name);
        let has_left = |gone: &&Departed| gone.why == Departure::Left && secrets::are_equal(&gone.token, &token);
        let former_id = self.door.departed.iter().filter(has_left).rfind(|gone| is_them(gone)).map(|gone| gone.id);
        if self.was_removed(is_them) {
            return Err(Refusal::Shut(message!("refused-removed-name")));
        } else if self.door.closed && former_id.is_none() {
            return Err(Refusal::Shut(message!("refused-door")));
        } else if self.people.len() == MAX_PEOPLE {
            return Err(Refusal::Full);
        }
        let board = self.has_board_each().then(|| self.new_board(0)).transpose()?;
        let seat = match board {
            Some(_) => Seat::all(MAX_PEOPLE).find(|&seat| self.team(seat).next().is_none()),
            None => self.former_seat(&name).or_else(|| self.free_seats().next()),
        };
        let id = former_id.or(self.last_id.checked_add(1)).ok_or(Refusal::Full)?;
        self.last_id = self.last_id.max(id);
        self.door.departed.retain(|gone| gone.id != id);
        let marks = Marks { late: board.is_some() && self.stage != Stage::Lobby, named_by_host: false };
        let person = Person::new(id, name, token, seat, board, marks);
        self.people.push(Person { last_heard: Some(self.now), is_online: true, ..person });
        self.seat_everyone();
        Ok(id)
    }

    pub fn new_board(&self, step: u32) -> Result<Live<G>, Illegal> {
        let pattern = self.game.game();
        let mut board = Live::new(pattern.rewound(pattern.steps())?, step);
        board.session.set_paused(self.stage != Stage::Playing);
        board.absorb();
        Ok(board)
    }

    pub fn change_own(&mut self, who: Identity, change: &OwnChange) -> Result<(), Illegal> {
        let Identity::Person(id) = who else { return Err(message!("refused-host-plays").into()) };
        match change {
            OwnChange::Name(name) => return self.mend_name(id, name),
            OwnChange::Leave => self.dismiss(id, Departure::Left),
        }
        self.seat_everyone();
        Ok(())
    }

    /// A removal shuts out every browser that they have used.
    pub fn dismiss(&mut self, id: u32, why: Departure) {
        let Some(index) = self.people.iter().position(|person| person.id == id) else { return };
        let Person { name, token, .. } = self.people.remove(index);
        self.knocks.retain(|knock| knock.person != id);
        self.door.departed.iter_mut().filter(|gone| gone.id == id).for_each(|gone| gone.why = why);
        self.remember(Departed { id, name, token, why });
    }

    /// They can join again.
    pub fn pardon(&mut self, id: u32) {
        let removed = self.door.departed.iter_mut().filter(|gone| gone.id == id && gone.why == Departure::Removed);
        removed.for_each(|gone| gone.why = Departure::Left);
    }

    /// Those who were removed are the last to be forgotten.
    pub(super) fn remember(&mut self, gone: Departed) {
        let departed = &mut self.door.departed;
        if departed.len() >= MAX_DEPARTED {
            departed.remove(departed.iter().position(|gone| gone.why != Departure::Removed).unwrap_or(0));
        }
        departed.push(gone);
    }
}
