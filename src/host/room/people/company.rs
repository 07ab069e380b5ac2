//! What is shown of a room's people: to each of them, and to the host.

use crate::{
    engine::{Seat, words},
    host::room::{Identity, Refusal, Room, chronicle::Line, hosted::Hosted},
    language::{Language, say},
    store::hosting::Departure,
};
use schemars::JsonSchema;
use serde::Serialize;

/// The same for all who share a seat.
#[derive(Serialize, JsonSchema)]
pub struct Company {
    /// Who shares the viewer's seat, if it is a team's.
    team: Vec<String>,
    absence: Option<Absence>,
    /// The latest announcement, with a number that tells it from the one before.
    news: Option<(usize, String)>,
    /// The lines of the log that were taken back.
    undone: Vec<usize>,
    /// When this changes, a page asks what its own person is called.
    renames: u32,
}

/// The game waits for someone who is away.
#[derive(Serialize, JsonSchema)]
pub struct Absence {
    pub seat: Seat,
    pub text: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Myself {
    name: String,
}

/// For the host alone.
#[derive(Serialize, JsonSchema)]
pub struct DoorPanel {
    pub closed: bool,
    /// Each person whose place is being asked for, and the question to the host.
    pub knocks: Vec<(u32, String)>,
    pub removed: Vec<(u32, String)>,
}

impl<G: Hosted> Room<G> {
    pub fn company(&self, seat: Option<Seat>, log: &[Line]) -> Company {
        let team = seat.filter(|_| !self.has_board_each()).map(|seat| {
            let names: Vec<_> = self.team(seat).map(|person| person.name.clone()).collect();
            if names == [self.game.game().player(seat).name.as_str()] { Vec::new() } else { names }
        });
        Company {
            team: team.unwrap_or_default(),
            absence: self.absence(self.language()),
            news: self.chronicle.news(),
            undone: log.iter().enumerate().filter(|(_, line)| line.is_undone).map(|(index, _)| index).collect(),
            renames: self.renames,
        }
    }

    pub fn absence(&self, language: Language) -> Option<Absence> {
        let seat = self.absent_seat()?;
        let name = words::brief(&self.game.game().player(seat).name);
        Some(Absence { seat, text: say!(language, "host-absent", name) })
    }

    pub fn myself(&self, who: Identity) -> Result<Myself, Refusal> {
        Ok(Myself { name: self.person(who)?.map(|person| person.name.clone()).unwrap_or_default() })
    }

    pub fn door_panel(&self, language: Language) -> DoorPanel {
        let knocks = self.knocks_for_the_host().filter_map(|knock| {
            let name = &self.people.iter().find(|person| person.id == knock.person)?.name;
            let question = match knock.is_contested {
                true => say!(language, "host-knock-connected", name),
                false => say!(language, "host-knock", name),
            };
            Some((knock.person, question))
        });
        let mut removed: Vec<(u32, String)> = Vec::new();
        for gone in self.door.departed.iter().rev().filter(|gone| gone.why == Departure::Removed) {
            if removed.iter().all(|&(id, _)| id != gone.id) {
                removed.push((gone.id, gone.name.clone()));
            }
        }
        DoorPanel { closed: self.door.closed, knocks: knocks.collect(), removed }
    }
}
