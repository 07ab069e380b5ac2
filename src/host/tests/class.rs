//! Pairs, where everyone has a board of their own.

use super::{Party, client::Client, column, pairs};
use serde_json::{Value, json};

fn two_stages() -> Party {
    let counts = json!({ "A": 2, "B": 2, "C": 2, "D": 2, "E": 2, "F": 2 });
    let second = json!({ "layout": ["??????", "??????"], "counts": counts, "join": "anywhere" });
    Party::of(pairs(json!([{ "layout": ["AABB"] }, second]), ""))
}

fn take_a_pair(phone: &Client) -> Value {
    let view = phone.view();
    let rows = view["state"]["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
    let cells = rows
        .zip(1..)
        .flat_map(|(keys, row)| keys.chars().zip('A'..).map(move |(key, column)| (key, format!("{column}{row}"))));
    let mut tiles: Vec<_> = cells.filter(|&(key, _)| key != '.').collect();
    tiles.sort();
    let mut pairs = tiles.chunks(2).map(|pair| phone.act(&format!("match {} {}", pair[0].1, pair[1].1)));
    pairs.find(|reply| reply.status == 200).unwrap().json()
}

#[test]
fn everyone_gets_the_same_deals_whoever_shuffles_or_comes_late() {
    let party = two_stages();
    let [ann, bo] = party.begin();
    assert_eq!((&ann.view()["legal"], ann.act("match A1 C1").status), (&json!(["shuffle"]), 403));
    let untouched = bo.view();
    ann.act("shuffle").json();
    assert_eq!(bo.view(), untouched);

    let late = party.join("Cy");
    let [one, two, three] = [&ann, &bo, &late].map(|phone| [take_a_pair(phone), take_a_pair(phone)][1].clone());
    assert_eq!((&one["state"]["stage"], &three["seat"], &three["to_act"]), (&json!(2), &json!(3), &json!(3)));
    assert_eq!([&two["state"]["rows"], &three["state"]["rows"]], [&one["state"]["rows"]; 2]);
}

#[test]
fn the_ranking_counts_penalties_and_a_rematch_clears_it() {
    let party = two_stages();
    let [ann, bo, cy] = party.begin();
    // They add up to more than this test can take.
    for _ in 0..3 {
        ann.act("shuffle").json();
    }
    assert_eq!(ann.wish(json!("hint")).json()["page"]["screen"]["tiles"]["marked"].as_array().unwrap().len(), 2);
    for phone in [&ann; 8].into_iter().chain([&bo; 8]).chain([&cy]) {
        take_a_pair(phone);
    }
    let ranking = &party.host.view()["page"]["ranking"];
    assert_eq!(
        (column(ranking, "name"), column(ranking, "share")),
        (json!(["Bo", "Ann", "Cy"]), json!([1.0, 1.0, 0.25]))
    );
    assert_eq!((&ann.view()["page"]["place"], &bo.view()["winner"]), (&json!("2nd of 3"), &json!(2)));

    assert_eq!(column(&party.order(json!("rematch")).json()["page"]["ranking"], "share"), json!([0.0, 0.0, 0.0]));
    assert_eq!(ann.view()["state"]["rows"], json!(["AABB"]));
}

#[test]
fn a_pause_hides_the_tiles_and_stops_the_clock() {
    let party = two_stages();
    let [ann] = party.begin();
    party.order(json!({ "pause": true })).json();
    let paused = ann.get("/api/view");
    assert_eq!((&paused.json()["state"]["rows"], ann.act("match A1 B1").status), (&json!(["????"]), 403));
    assert!(paused.header("gridsmith-clock").unwrap().contains(r#""running":false"#));
}

#[test]
fn tiles_of_long_words_stay_high_enough_for_a_finger() {
    let faces = json!({ "A": { "text": "die Geschwindigkeitsbegrenzung" } });
    let party = Party::of(super::game::<crate::games::pairs::Board>(
        "pairs",
        json!({ "stages": [{ "layout": ["AABB"] }], "faces": faces }),
        "",
    ));
    let [ann] = party.begin();
    assert_eq!(ann.view()["page"]["screen"]["grid"]["width"], 1.75);
}

#[test]
fn several_players_share_one_board_and_take_turns() {
    let stages = json!([{ "layout": ["AB", "BA"], "join": "anywhere", "face_down": true }]);
    let party =
        Party::of(super::game::<crate::games::pairs::Board>("pairs", json!({ "players": 2, "stages": stages }), ""));
    let [ann, bo, watcher] = party.begin();
    assert_eq!((bo.act("turn A1").status, ann.wish(json!("hint")).status), (403, 403));
    ann.act("turn A1").json();
    assert_eq!((&watcher.view()["state"]["rows"], ann.wish(json!("undo")).status), (&json!(["A?", "??"]), 403));
    assert_eq!(ann.act("turn B1").json()["page"]["screen"]["tiles"]["tried"]["tiles"][1]["face"]["label"], "B");
    for cell in ["A1", "B2", "B1", "A2"] {
        bo.act(&format!("turn {cell}")).json();
    }
    let view = watcher.view();
    assert_eq!(
        (&view["state"]["scores"], &view["page"]["screen"]["result"]["title"]),
        (&json!([0, 2]), &json!("Bo wins!"))
    );
    let people = &party.host.get("/api/results").json()["games"][0]["people"];
    assert_eq!(column(people, "standing"), json!(["0 pairs", "2 pairs", null]));
}
