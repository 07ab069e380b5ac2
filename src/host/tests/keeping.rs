use super::{Party, Reply, client::Client, cottage, pairs, race};
use crate::{
    engine::{Playthrough, Stop},
    games::{
        self,
        testing::{assert_keeps, assert_says},
    },
    host::{Hosted, Room},
    store::{
        game_file::{ResumeError, SavedGame},
        hosting::Stage,
    },
};
use serde_json::{Value, json};
use std::fs;

fn restore<G: Hosted>(text: &str) -> Result<Room<G>, ResumeError> {
    let (saved, stop) = (SavedGame::parse(text).unwrap(), Stop::default());
    Room::restore(saved.resume(&stop)?, saved.hosting().unwrap(), &stop)
}

fn survives<G: Hosted>(game: Playthrough<G>, action: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let party = Party::serving(Room::new(game).unwrap(), Some(&path), |_| ());
    let phones = party.begin::<4>();
    phones[0].act(action).json();
    let saved = fs::read_to_string(&path).unwrap();
    let again = Party::serving(restore::<G>(&saved).unwrap(), None, |_| ());
    for phone in &phones {
        assert!(!saved.contains(phone.token.as_ref().unwrap()));
        assert_eq!(Client { port: again.host.port, ..phone.clone() }.view(), phone.view());
    }
    assert_eq!(
        (&again.code, Client { port: again.host.port, ..party.host.clone() }.get("/api/invitation").status),
        (&party.code, 200)
    );
}

#[test]
fn what_was_answered_is_on_disk_and_every_token_goes_on_working() {
    survives(race(json!({}), ""), "roll");
    survives(cottage(""), "passage Study");
    survives(
        pairs(json!([{ "layout": ["AA"] }, { "layout": ["????"], "counts": { "A": 2, "B": 2 } }]), ""),
        "match A1 B1",
    );
}

#[test]
fn a_move_that_cannot_be_saved_is_taken_back() {
    let folder = tempfile::tempdir().unwrap();
    let stick = folder.path().join("stick");
    fs::create_dir(&stick).unwrap();
    let party = Party::serving(Room::new(race(json!({}), "")).unwrap(), Some(&stick.join("game.json")), |_| ());
    let [ann, _] = party.begin();
    let before = ann.view();
    fs::remove_dir_all(&stick).unwrap();
    assert_eq!((ann.act("roll").status, ann.view()), (503, before));
    assert_says(&party.host.view()["page"]["host"]["notice"], "its folder does not exist");
    fs::create_dir(&stick).unwrap();
    assert_eq!(ann.act("roll").json()["to_act"], 2);
    assert_eq!(party.host.view()["page"]["host"]["notice"], Value::Null);
}

#[test]
fn nobody_sees_a_move_that_is_taken_back() {
    let folder = tempfile::tempdir().unwrap();
    let stick = folder.path().join("stick");
    fs::create_dir(&stick).unwrap();
    let party = Party::serving(Room::new(cottage("")).unwrap(), Some(&stick.join("game.json")), |_| ());
    let [ann, bo, _] = party.begin();
    let mut waiting = bo.begin(&format!("/api/view?after={}", bo.view()["step"]), "", None);
    fs::remove_dir_all(&stick).unwrap();
    assert_eq!(ann.act("passage Study").status, 503);
    fs::create_dir(&stick).unwrap();
    // After a failure the saver rests, which leaves time to look at a move that is not on disk.
    let roll = json!({ "step": ann.view()["step"], "action": "roll" }).to_string();
    let _unanswered = ann.begin("/api/act", "", Some(&roll));
    assert_eq!(Reply::read(&mut waiting).json()["state"]["pawns"]["Red"], "Kitchen");
    bo.until(|view| view["page"]["screen"]["dice"] != json!([]));
    assert_says(&fs::read_to_string(stick.join("game.json")).unwrap(), "\"roll ");
}

fn sample(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn written_again<G: Hosted>(name: &str) -> Room<G> {
    let (mut room, folder) = (restore::<G>(&sample(name)).unwrap(), tempfile::tempdir().unwrap());
    room.saved().save(&folder.path().join("game.json")).unwrap();
    assert_keeps(&fs::read(folder.path().join("game.json")).unwrap(), &sample(name));
    room
}

#[test]
fn the_frozen_samples_open_whole() {
    let people = written_again::<games::race::Board>("v2/hosted-race.json").attendees();
    let people = people.iter().map(|person| (person.name.as_str(), person.seat.map(|seat| seat.index())));
    assert_eq!(people.collect::<Vec<_>>(), [("Ann", Some(0)), ("Bo", Some(1)), ("Cy", None)]);
    let ranking = written_again::<games::pairs::Board>("v2/hosted-pairs.json").ranking();
    assert_eq!(
        ranking.iter().map(|rank| (rank.name.as_str(), rank.share > 0.0)).collect::<Vec<_>>(),
        [("Bo", true), ("Ann", false)]
    );
    let mystery = written_again::<games::mystery::Board>("v2/hosted-mystery.json");
    assert_eq!(
        (mystery.stage(), mystery.session().playthrough().state().here().room().is_some()),
        (Stage::Paused, true)
    );
    let lobby = written_again::<games::race::Board>("v2/hosted-lobby.json");
    assert_eq!((lobby.stage(), lobby.attendees().len()), (Stage::Lobby, 1));
}

#[test]
fn the_frozen_sample_of_a_class_opens_whole() {
    let room = written_again::<games::race::Board>("v3/hosted-class.json");
    let totals = Vec::from_iter(room.results().map(|results| (results.total().answered, results.total().right)));
    assert_eq!((totals, room.open_poll().unwrap().ballots.len()), (vec![(3, 2), (0, 0)], 1));
    assert_eq!(
        (room.door_panel(room.language()).removed, room.chronicle.news().is_some()),
        (vec![(4, "Di".into())], true)
    );
}

#[test]
fn hosting_that_does_not_fit_its_game_is_refused() {
    let rows = [
        ("/hosting/people/0/seat", json!(9), "person 1 has no place"),
        ("/hosting/people/1/id", json!(1), "person 1 has no place"),
        ("/hosting/stand_ins", json!([]), "the stand-ins do not fit"),
        ("/hosting/code", json!(""), "capital letters"),
    ];
    for (field, value, cause) in rows {
        let mut file: Value = serde_json::from_str(&sample("v2/hosted-race.json")).unwrap();
        *file.pointer_mut(field).unwrap() = value;
        assert_says(&restore::<games::race::Board>(&file.to_string()).err().unwrap(), cause);
    }
}
