use super::{Party, column, cottage, game, pairs, quiz};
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
fn the_same_words_in_the_same_places_give_the_same_bytes_however_they_pair_up() {
    let seen = |[a, b]: [&str; 2], deal: &str| {
        let fields = json!({
            "stages": [{ "layout": ["????", "????"], "counts": { "A": 2, "B": 2, "C": 4 }, "join": "anywhere" }],
            "faces": { "A": { "text": "cat" }, "B": { "text": "dog" } },
            "other_faces": { "A": { "text": a }, "B": { "text": b } },
        });
        let party = Party::of(game::<crate::games::pairs::Board>("pairs", fields, &format!("deal {deal}")));
        let [ann] = party.begin();
        let view = ann.view();
        let tiles = &view["page"]["screen"]["tiles"];
        ((column(&tiles["faces"], "label").to_string(), tiles["rows"].to_string()), view)
    };
    let deals = ["AABB", "ABAB", "ABBA", "BAAB", "BABA", "BBAA"];
    let deals = Vec::from_iter(deals.iter().flat_map(|row| [format!("{row}/CCCC"), format!("CCCC/{row}")]));
    let [plain, crossed] = [["le chat", "le chien"], ["le chien", "le chat"]]
        .map(|faces| Vec::from_iter(deals.iter().map(|deal| seen(faces, deal))));
    let alike =
        plain.iter().flat_map(|one| crossed.iter().filter(|other| other.0 == one.0).map(move |other| (one, other)));
    assert!(alike.inspect(|(one, other)| assert_eq!(one.1, other.1)).count() > 0, "some deals should look the same");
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

/// So the gallery draws them together, and none is slower to fetch for being in the envelope.
#[test]
fn the_first_view_of_a_mystery_names_every_card() {
    let party = Party::of(cottage(""));
    party.host.view();
    assert_eq!([0, 1, 2, 3, 4, 5, 6, 7].map(|card| party.host.get(&format!("/api/art/card-{card}")).status), [200; 8]);
}
