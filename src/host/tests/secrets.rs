use super::{Party, cottage, pairs, quiz};
use crate::{engine::Playthrough, host::Hosted};
use serde_json::json;

/// What the first seat, the last to join and the host get.
fn bytes<G: Hosted>(game: Playthrough<G>) -> [String; 3] {
    let party = Party::of(game);
    let [first, _, _, last] = party.begin();
    [&first, &last, &party.host].map(|phone| phone.get("/api/view").text())
}

#[test]
fn games_that_look_the_same_from_a_seat_give_it_the_same_bytes() {
    let rest = "weapons 1 2 1, passage Study, end, passage Kitchen, suggest Grey with Pin";
    assert_eq!(
        bytes(cottage(&format!("deal 0 1 3 0 2 3 0 1, {rest}, show Pin"))),
        bytes(cottage(&format!("deal 0 1 3 2 0 3 0 1, {rest}, show Grey")))
    );
    assert_eq!(
        bytes(quiz(json!({ "text": "Which?", "right": ["A"], "wrong": ["B", "C"] }))),
        bytes(quiz(json!({ "text": "Which?", "right": ["C"], "wrong": ["B", "A"] })))
    );
    let memory = |deal| {
        let stages =
            json!([{ "layout": ["????"], "counts": { "A": 2, "B": 2 }, "join": "anywhere", "face_down": true }]);
        pairs(stages, &format!("deal {deal}, turn A1"))
    };
    assert_eq!(bytes(memory("AABB")), bytes(memory("ABAB")));
    assert_ne!(bytes(memory("AABB")), bytes(memory("BBAA")));
}

#[test]
fn a_hand_shows_only_to_its_seat_and_only_once_the_game_has_begun() {
    let party = Party::of(cottage("deal 0 1 3 0 2 3 0 1, weapons 1 2 1"));
    let ann = party.join("Ann");
    assert_eq!((&ann.view()["state"]["hand"], ann.get("/api/odds").status), (&json!([]), 404));
    let [bo, _, watcher] = party.begin();
    let hands = [&ann, &bo, &watcher, &party.host].map(|phone| phone.view()["state"]["hand"].clone());
    assert_eq!(hands, [json!(["Plum", "Study"]), json!(["Axe"]), json!([]), json!([])]);

    let before = bo.get("/api/view").text();
    for _ in 0..2 {
        let view = ann.post("/api/wish", json!({ "wish": { "tick": { "card": 0, "on": true } } })).json();
        assert_eq!(view["page"]["screen"]["detective"]["sheet"][0]["cards"][0]["ticked"], true);
    }
    assert_eq!(bo.get("/api/view").text(), before);
    assert_eq!(ann.post("/api/wish", json!({ "wish": { "tick": { "card": 200, "on": true } } })).status, 403);
}
