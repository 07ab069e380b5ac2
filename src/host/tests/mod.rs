//! The routes, called over the loopback address.

mod class;
#[path = "../../../tests/client/mod.rs"]
pub mod client;
mod clocks;
mod guards;
mod keeping;
mod lesson;
mod lobby;
mod network;
mod page_types;
mod people;
mod playing;
mod secrets;

use super::{Hosted, Listener, Network, Room, Saver, Server, SharedRoom};
use crate::{
    engine::Playthrough,
    games::{
        mystery, pairs, race,
        testing::{any_design, merged, play},
    },
    store::guard::Claim,
};
use client::{Client, Reply};
use serde_json::{Value, json};
use std::path::Path;

struct Party {
    host: Client,
    code: String,
    _server: Server,
}

impl Party {
    fn of<G: Hosted>(game: Playthrough<G>) -> Self {
        Self::serving(Room::new(game).unwrap(), None, |_| ())
    }

    fn serving<G: Hosted>(mut room: Room<G>, save: Option<&Path>, prepare: impl FnOnce(&mut Listener)) -> Self {
        let (token, code) = (room.new_host_token().ok(), room.code().to_owned());
        let room = SharedRoom::new(room, || ());
        let mut listener = Listener::open(&room, Network::loopback(), Some(0)).unwrap();
        prepare(&mut listener);
        let port = room.lock().port;
        let saver = save.map(|path| Saver::new(&room, Claim::to_carry_on(path).unwrap(), |_| ()).unwrap());
        Self { host: Client { port, token }, code, _server: listener.serve(room, saver) }
    }

    fn stranger(&self) -> Client {
        Client::stranger(self.host.port)
    }

    fn join(&self, name: &str) -> Client {
        self.stranger().join(&self.code, name)
    }

    fn begin<const N: usize>(&self) -> [Client; N] {
        let phones = std::array::from_fn(|index| self.join(["Ann", "Bo", "Cy", "Di", "Ed"][index]));
        self.host.post("/api/start", "{}").json();
        phones
    }

    fn order(&self, order: Value) -> Reply {
        self.host.post("/api/order", order)
    }
}

fn game<G: Hosted>(kind: &str, fields: Value, script: &str) -> Playthrough<G> {
    play(&G::unwrap(any_design(kind, fields)).unwrap(), script)
}

fn race(changes: Value, script: &str) -> Playthrough<race::Board> {
    game("race", merged(json!({ "columns": 5, "rows": 4, "rules": { "players": 2 } }), changes), script)
}

/// One player, who is being asked this.
fn quiz(question: Value) -> Playthrough<race::Board> {
    let fields = json!({
        "rules": { "players": 1 },
        "cards": [{ "cell": 4, "card": "own", "name": "Quiz" }],
        "own_cards": [{ "name": "Quiz", "do": [{ "effect": "ask" }] }],
        "questions": [question],
    });
    race(fields, "roll 3, question 1")
}

fn pairs(stages: Value, script: &str) -> Playthrough<pairs::Board> {
    game("pairs", json!({ "stages": stages }), script)
}

/// Two words with their translations.
fn words(script: &str) -> Playthrough<pairs::Board> {
    let fields = json!({
        "stages": [{ "layout": ["????"], "counts": { "A": 2, "B": 2 }, "join": "anywhere" }],
        "faces": { "A": { "text": "cat" }, "B": { "text": "dog" } },
        "other_faces": { "A": { "text": "le chat" }, "B": { "text": "le chien" } },
    });
    game("pairs", fields, script)
}

/// The cell of the tile that shows these words, in a view of one row.
fn cell_of(view: &Value, label: &str) -> String {
    let tiles = &view["page"]["screen"]["tiles"];
    let shows = |place: &Value| place.as_u64().is_some_and(|face| tiles["faces"][face as usize]["label"] == label);
    format!("{}1", char::from(b'A' + tiles["rows"][0].as_array().unwrap().iter().position(shows).unwrap() as u8))
}

/// Three suspects who start in rooms, and eight cards.
fn cottage(script: &str) -> Playthrough<mystery::Board> {
    let fields = json!({
        "layout": ["KK..SS", "KK..SS", "#....#"],
        "rooms": [{ "key": "K", "name": "Kitchen" }, { "key": "S", "name": "Study" }],
        "doors": [{ "at": "C1", "facing": "left" }, { "at": "E3", "facing": "up" }],
        "passages": [["Kitchen", "Study"]],
        "suspects": [{ "name": "Red", "start": "A1" }, { "name": "Plum", "start": "F1" }, { "name": "Grey", "start": "B3" }],
        "weapons": [{ "name": "Rope" }, { "name": "Axe" }, { "name": "Pin" }],
    });
    game("mystery", fields, script)
}

/// One field of each item of a list.
fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}
