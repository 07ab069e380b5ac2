//! Coming, going, names and teams.

use super::{Party, Reply, client::Client, column, cottage, pairs, race};
use crate::{
    games::testing::assert_says,
    host::{Listener, Network, Room, SharedRoom},
};
use serde_json::{Value, json};
use std::{
    net::Ipv4Addr,
    sync::atomic::{AtomicU8, Ordering},
    time::Duration,
};

/// As a page joins, from the browser that has this key.
fn knock(party: &Party, key: char, name: &str, returning: bool) -> Reply {
    let key = key.to_string().repeat(32);
    party.stranger().post("/api/join", json!({ "code": party.code, "name": name, "key": key, "returning": returning }))
}

fn enter(party: &Party, key: char, name: &str) -> Client {
    Client { token: knock(party, key, name, true).json()["token"].as_str().map(String::from), ..party.stranger() }
}

fn names(party: &Party) -> Value {
    column(&party.host.view()["page"]["host"]["people"], "name")
}

#[test]
fn a_join_that_is_sent_twice_makes_one_person_and_a_namesake_is_asked() {
    let party = Party::of(race(json!({}), ""));
    assert_eq!(knock(&party, 'a', "Ann", false).json(), knock(&party, 'a', "Ann", false).json());
    assert_eq!(knock(&party, 'b', " a N n", false).json(), json!({ "namesake": "Ann" }));
    assert_eq!(names(&party), json!(["Ann"]));
}

#[test]
fn nobody_takes_the_name_of_a_computer_or_a_team() {
    let party = Party::of(race(json!({}), ""));
    assert_eq!(["blue", "Team Red"].map(|name| knock(&party, 'a', name, false).status), [400, 400]);
    assert_eq!(party.join("Blue").post("/api/me", json!({ "name": "Green" })).status, 403);
    assert_eq!(names(&party), json!(["Blue 2"]));
}

#[test]
fn a_seat_with_secrets_is_handed_over_only_by_the_host() {
    let party = Party::of(cottage(""));
    let [ann, ..] = party.begin::<3>();
    let hand = ann.view()["state"]["hand"].clone();
    for (key, yes) in [('x', false), ('a', true)] {
        assert_says(&knock(&party, key, "Ann", true).json()["waiting"], "Waiting for the host");
        assert_says(&party.host.view()["page"]["host"]["door"]["knocks"][0][1], "Is it Ann?");
        party.order(json!({ "admit": { "person": 1, "yes": yes } })).json();
    }
    assert_eq!(knock(&party, 'x', "Ann", true).status, 403);
    assert_eq!(enter(&party, 'a', "Ann").view()["state"]["hand"], hand);
    assert_says(&ann.get("/api/view").text(), "another browser");
}

#[test]
fn who_is_removed_stays_out_and_a_closed_door_keeps_out_only_newcomers() {
    let party = Party::of(race(json!({}), ""));
    let [ann, _, cy] = [('a', "Ann"), ('b', "Bo"), ('c', "Cy")].map(|(key, name)| enter(&party, key, name));
    party.order(json!({ "remove": [1, 2] })).json();
    assert_says(&ann.get("/api/view").text(), "has removed you");
    assert_eq!([knock(&party, 'a', "Not Ann", false).status, knock(&party, 'z', "BO", false).status], [403, 403]);
    party.order(json!({ "pardon": 2 })).json();
    party.order(json!({ "close_door": true })).json();
    assert_eq!(cy.post("/api/me", json!("leave")).status, 401);
    let statuses = [('d', "Di"), ('b', "Bo"), ('c', "Cy")].map(|(key, name)| knock(&party, key, name, false).status);
    assert_eq!((statuses, names(&party)), ([403, 200, 200], json!(["Bo", "Cy"])));
}

#[test]
fn a_name_is_mended_by_its_owner_until_the_host_has_chosen_one() {
    let party = Party::of(race(json!({}), ""));
    let [ann, bo] = party.begin();
    ann.act("roll").json();
    assert_eq!(["Bo", "Anna"].map(|name| ann.post("/api/me", json!({ "name": name })).status), [403, 200]);
    assert_says(&bo.view()["log"][0], "Anna rolls");
    party.order(json!({ "rename": { "person": 1, "name": "Anne" } })).json();
    assert_eq!(ann.post("/api/me", json!({ "name": "Anna" })).status, 403);
    assert_eq!(ann.get("/api/me").json()["name"], "Anne");
}

#[test]
fn teams_are_made_in_one_step_and_each_sees_its_own_members() {
    let party = Party::of(race(json!({}), ""));
    let phones = Vec::from_iter((0..14).map(|number| party.join(&format!("Pupil {number}"))));
    let players = party.order(json!({ "teams": 4 })).json()["page"]["players"].clone();
    assert_eq!(column(&players, "name"), json!(["Team Red", "Team Blue", "Team Green", "Team Yellow"]));
    for (number, phone) in phones.iter().enumerate() {
        let team = phone.view()["page"]["company"]["team"].as_array().unwrap().clone();
        assert!((3..=4).contains(&team.len()) && team.contains(&json!(format!("Pupil {number}"))));
    }
    party.host.post("/api/start", "{}").json();
    phones.iter().find(|phone| phone.view()["seat"] == 1).unwrap().act("roll").json();
    assert_says(&party.order(json!({ "teams": 2 })).text(), "only between games");
}

#[test]
fn an_undo_and_a_change_of_seat_are_announced_and_leave_the_past_alone() {
    let party = Party::of(race(json!({ "columns": 9, "rows": 9, "rules": { "players": 2, "faces": [2, 2] } }), ""));
    let [ann, bo, cy] = party.begin();
    ann.act("roll").json();
    let mut past = bo.act("roll").json()["log"].as_array().unwrap().clone();
    party.order(json!("undo")).json();
    party.order(json!({ "move": { "people": [3], "seat": 1 } })).json();
    party.order(json!({ "move": { "people": [1], "seat": null } })).json();
    let half = past.len() / 2;
    past.extend(
        ["The host has taken back a move.", "Team Red is now Ann and Cy.", "Team Red is now Cy."].map(Value::from),
    );
    let view = cy.view();
    assert_eq!(
        (&view["log"], &view["page"]["company"]["undone"]),
        (&json!(past), &json!(Vec::from_iter(half..2 * half)))
    );
}

#[test]
fn a_latecomer_is_marked_until_the_next_game() {
    let party = Party::of(pairs(json!([{ "layout": ["AABB"] }]), ""));
    party.begin::<1>();
    party.join("Late");
    assert_eq!(column(&party.host.view()["page"]["ranking"], "late"), json!([false, true]));
    assert_eq!(column(&party.order(json!("rematch")).json()["page"]["ranking"], "late"), json!([false, false]));
}

#[test]
fn the_address_follows_the_network_and_the_computer_is_kept_awake() {
    static LAST_BYTE: AtomicU8 = AtomicU8::new(1);
    static AWAKE: AtomicU8 = AtomicU8::new(0);
    struct Hold;
    impl Drop for Hold {
        fn drop(&mut self) {
            AWAKE.store(2, Ordering::Relaxed);
        }
    }
    let network = Network {
        addresses: |_| vec![Ipv4Addr::new(192, 0, 2, LAST_BYTE.load(Ordering::Relaxed)).into()],
        addresses_last: Duration::from_millis(10),
        stay_awake: || Box::new((AWAKE.swap(1, Ordering::Relaxed), Hold)),
        ..Network::loopback()
    };
    let comes_true = |holds: &dyn Fn() -> bool| {
        (0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            holds()
        })
    };
    let room = SharedRoom::new(Room::new(race(json!({}), "")).unwrap(), || ());
    let server = Listener::open(&room, network, Some(0)).unwrap().serve(room, None);
    assert_says(&server.invitation().urls[0], "192.0.2.1:");
    LAST_BYTE.store(2, Ordering::Relaxed);
    assert!(comes_true(&|| server.invitation().urls[0].contains("192.0.2.2:") && AWAKE.load(Ordering::Relaxed) == 1));
    drop(server);
    assert!(comes_true(&|| AWAKE.load(Ordering::Relaxed) == 2));
}
