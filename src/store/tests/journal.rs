//! The changes that end a large hosted game.

use super::{imports::Folder, sample_of};
use crate::{
    engine::{Stop, Stream, rng_for},
    games::{mystery, pairs, race, testing::assert_says},
    host::{Hosted, Order, Room, room::Identity},
    language::Language,
    store::{
        FileError,
        changes::{self, CLOSING},
        game_file::SavedGame,
        guard::{self, Claim, FileKind},
        import::{self, Content},
        journal::Journal,
        json,
        safe_write::Disk,
        script::Script,
    },
};
use rand::RngExt;
use serde_json::{Value, json};
use std::{fs, io::ErrorKind};

fn restore<G: Hosted>(text: &str) -> Room<G> {
    let (saved, stop) = (SavedGame::parse(text).unwrap(), Stop::default());
    Room::restore(saved.resume(&stop).unwrap(), saved.hosting().unwrap(), &stop).unwrap()
}

fn whole<G: Hosted>(room: &mut Room<G>) -> String {
    String::from_utf8(json::to_bytes(&room.saved()).unwrap()).unwrap()
}

/// Whoever can move does.
fn play_on<G: Hosted>(room: &mut Room<G>) {
    for who in room.attendees().iter().map(|person| Identity::Person(person.id)) {
        room.delegate(who, room.stamp(who).unwrap().step).ok();
        room.follow();
    }
    room.chores().into_iter().for_each(|chore| chore(&Stop::default())(room));
    room.follow();
}

fn follows_a_random_evening<G: Hosted>(version: u32, sample: &str) {
    let (mut room, mut rng) = (restore::<G>(&sample_of(version, sample)), rng_for(1, Stream::Chance, 0));
    let (mut game, mut lines, mut earlier) = (whole(&mut room), String::new(), room.saved_without_design());
    let mut changes_made = 0;
    for round in 0..60 {
        let person = room.attendees()[0].id;
        let order = match rng.random_range(0..8) {
            _ if round == 30 => Order::Rematch,
            _ if round == 50 => Order::Remove(vec![person]),
            0 | 1 => Order::Undo,
            2 => Order::Rename { person, name: format!("Zoë 🦊 {round}") },
            3 => Order::CloseDoor(rng.random()),
            _ => Order::Pause(false),
        };
        room.order(order).ok();
        // An undo and another move may be saved together.
        if rng.random_bool(0.7) {
            play_on(&mut room);
        }
        let now = room.saved_without_design();
        match now.change_since(&earlier) {
            Some(line) => (changes_made, lines) = (changes_made + usize::from(!line.is_empty()), lines + &line),
            None => (game, lines) = (whole(&mut room), String::new()),
        }
        earlier = now;
        let read = SavedGame::parse(&changes::joined(&game, &lines)).unwrap();
        assert_eq!(read, room.saved(), "{sample}, round {round}");
        assert_eq!(json!(read)["actions"], json!(room.session().playthrough().script()));
    }
    assert!(changes_made >= 8, "{sample}: {changes_made}");
}

#[test]
fn changes_lead_to_the_game_as_it_stands() {
    follows_a_random_evening::<race::Board>(2, "hosted-race.json");
    follows_a_random_evening::<race::Board>(3, "hosted-class.json");
    follows_a_random_evening::<pairs::Board>(2, "hosted-pairs.json");
    follows_a_random_evening::<mystery::Board>(2, "hosted-mystery.json");
}

#[test]
fn scripts_share_their_beginning_across_pages() {
    let script = |alike: usize, length: usize| {
        Script::from(Vec::from_iter((0..length).map(|place| if place < alike { place } else { 0 }.to_string())))
    };
    for (alike, length) in [(0, 0), (1, 9), (255, 700), (256, 256), (256, 257), (300, 300), (513, 600), (600, 600)] {
        let (one, other) = (script(600, 600), script(alike, length));
        assert_eq!((one.shared_with(&other), other.shared_with(&one), other.count()), (alike, alike, length));
        assert_eq!(other.after(alike).count(), length - alike);
    }
}

fn opened(bytes: &[u8]) -> SavedGame {
    let Content::Game(game) = import::read(bytes, Language::english()).unwrap() else { panic!("not a game") };
    game
}

#[test]
fn a_change_that_is_cut_at_any_byte_is_left_out() {
    let old = sample_of(3, "hosted-changes.json");
    let (mut room, start) = (restore::<race::Board>(&old), old.len() - CLOSING.len());
    let (before, earlier) = (opened(old.as_bytes()), room.saved_without_design());
    room.order(Order::Rename { person: 1, name: "Åsa".into() }).unwrap();
    play_on(&mut room);
    let line = room.saved_without_design().change_since(&earlier).unwrap();
    let (old, new) = (old.as_bytes(), [&old[..start], &line, CLOSING].concat().into_bytes());
    let after = opened(&new);
    assert_ne!(before, after);
    for cut in start..=new.len() {
        let unwritten = Vec::from_iter(old.iter().copied().chain(std::iter::repeat(0)).take(new.len()));
        let head_first = [&new[..cut], &unwritten[cut..]].concat();
        let tail_first = [&unwritten[..cut], &new[cut..]].concat();
        for torn in [&new[..cut], &head_first, &tail_first] {
            let is_written = torn.starts_with(&new[..start + line.len()]);
            assert_eq!(&opened(torn), if is_written { &after } else { &before }, "at {cut}");
        }
    }
}

#[test]
fn the_frozen_sample_opens_however_it_is_laid_out() {
    let sample = sample_of(3, "hosted-changes.json");
    let formatted = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&sample).unwrap()).unwrap();
    for text in [formatted, sample.replace('\n', "\r\n"), sample] {
        let game = json!(opened(text.as_bytes()));
        assert_eq!(game["actions"], json!(["roll 6", "roll 2", "roll 1"]));
        assert_eq!(game["hosting"]["people"][1]["name"], "Zoë");
    }
}

#[test]
fn a_damaged_change_is_refused_and_limits_hold() {
    let game = sample_of(2, "hosted-race.json");
    let first = game.lines().count() + 1;
    let hosts = json!({ "/hosting/hosts": { "after": [0, vec!["0".repeat(64); 65]] } }).to_string();
    let long = json!({ "/hosting/code": { "set": "A".repeat(changes::MAX_BYTES) } }).to_string();
    let rows = [
        (r#"{"/actions":{"after":[999,[]]}}"#, "does not fit the game"),
        (r#"{"/design/title":{"set":"Other"}}"#, "does not fit the game"),
        (r#"{"/hosting/people/9/name":{"set":"Ed"}}"#, "changes[0]"),
        (r#"{"/hosting/step":"remove"}"#, "missing field `step`"),
        (r#"{"/actions":oops}"#, &format!("ine {first}")),
        (r#"{"/actions":7}"#, &format!("ine {first}")),
        (&hosts, "the limit is 64"),
        (&long, "the limit is 2 MiB"),
    ];
    for (line, cause) in rows {
        let text = changes::joined(&game, &format!("{line},\n{{}},\n"));
        assert_says(&SavedGame::parse(&text).unwrap_err(), cause);
    }
}

#[test]
fn people_who_joined_in_a_change_keep_the_file_from_being_replaced() {
    let mut game: Value = serde_json::from_str(&sample_of(2, "hosted-race.json")).unwrap();
    let people = std::mem::replace(&mut game["hosting"]["people"], json!([]));
    let lines = format!("{},\n{{\"/torn", json!({ "/hosting/people": { "after": [0, people] } }));
    let folder = Folder::with(&[("game.json", changes::joined(&game.to_string(), &lines))]);
    assert_says(&guard::check(&folder.path("game.json"), FileKind::Game).unwrap_err(), "holds a hosted game");
}

/// A long race, with questions enough to make its file a large one.
struct Evening {
    folder: Folder,
    room: Room<race::Board>,
    journal: Journal,
}

impl Evening {
    fn with_questions(count: usize) -> Self {
        let mut game: Value = serde_json::from_str(&sample_of(2, "hosted-race.json")).unwrap();
        let question = |number| json!({ "text": format!("{number}{}?", " and one".repeat(20)), "right": ["21"] });
        game["design"]["questions"] = (0..count).map(question).collect();
        let (folder, mut room) = (Folder::with(&[("other", "")]), restore::<race::Board>(&game.to_string()));
        let claim = Claim::to_replace(&folder.path("game.json")).unwrap();
        let journal = Journal::begin(claim, room.saved_without_design(), room.saved().design).unwrap();
        Self { folder, room, journal }
    }

    fn text(&self) -> String {
        fs::read_to_string(self.folder.path("game.json")).unwrap()
    }

    /// Gives the number of changes in the file, which is JSON and holds the game.
    fn order(&mut self, order: Order) -> Result<Option<usize>, FileError> {
        self.room.order(order).unwrap();
        self.room.follow();
        let saved = self.room.saved();
        self.journal.keep(self.room.saved_without_design(), || saved.design.clone())?;
        assert_eq!((&SavedGame::parse(&self.text()).unwrap(), &self.journal.on_disk()), (&saved, &saved));
        Ok(serde_json::from_str::<Value>(&self.text()).unwrap()["changes"].as_array().map(|all| all.len() - 1))
    }
}

#[test]
fn a_large_game_gains_lines_until_a_rematch_or_until_its_file_is_touched() {
    assert_eq!(Evening::with_questions(1).order(Order::CloseDoor(true)).unwrap(), None);

    let mut evening = Evening::with_questions(200);
    let (first, path) = (evening.text(), evening.folder.path("game.json"));
    play_on(&mut evening.room);
    let orders = [Order::Pause(false), Order::Pause(false), Order::Undo];
    assert_eq!(orders.map(|order| evening.order(order).unwrap()), [Some(1), Some(1), Some(2)]);
    assert!(evening.text().starts_with(first.strip_suffix(CLOSING).unwrap()));
    assert_eq!([Order::Rematch, Order::Pause(true)].map(|order| evening.order(order).unwrap()), [Some(0), Some(1)]);
    fs::write(&path, first).unwrap();
    assert_eq!(evening.order(Order::Pause(false)).unwrap(), Some(0));
    fs::remove_file(&path).unwrap();
    assert_eq!(evening.order(Order::Pause(false)).unwrap(), Some(0));
}

#[test]
fn a_full_disk_leaves_the_file_as_it_was() {
    let mut evening = Evening::with_questions(200);
    evening.order(Order::Pause(true)).unwrap();
    let (text, game) = (evening.text(), evening.journal.on_disk());
    evening.journal.disk = Disk { flush_file: |_| Err(ErrorKind::StorageFull.into()), ..Disk::REAL };
    for _ in ["a line", "the whole file"] {
        assert_says(&evening.order(Order::Pause(false)).unwrap_err(), "no room");
        assert_eq!((&evening.text(), &evening.journal.on_disk()), (&text, &game));
    }
    evening.journal.disk = Disk::REAL;
    assert_eq!(evening.order(Order::Pause(false)).unwrap(), Some(0));
}
