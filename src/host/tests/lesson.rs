//! Everyone answers, and what is kept of it.

use super::{Party, cell_of, client::Client, column, race, words};
use crate::games::testing::assert_says;
use serde_json::{Value, json};

/// Two seats, of which Ann's is being asked.
fn asked() -> (Party, [Client; 5]) {
    let fields = json!({
        "rules": { "players": 2, "throws": [{ "do": [{ "effect": "ask", "right": [{ "effect": "move", "by": 2 }] }] }] },
        "questions": [{ "text": "=7*8", "right": ["56"], "wrong": ["54", "64"], "explanation": "Seven eights." }],
    });
    let party = Party::of(race(fields, ""));
    party.order(json!({ "lesson": { "everyone_answers": true } })).json();
    let phones = party.begin();
    if phones[0].act("roll").json()["legal"] == json!(["question"]) {
        phones[0].act("question").json();
    }
    (party, phones)
}

fn answer(phones: &[Client], answers: &[u32]) {
    for (phone, answer) in phones.iter().zip(answers) {
        phone.act(&format!("answer {answer}")).json();
    }
}

fn results(party: &Party) -> Vec<Value> {
    party.host.get("/api/results").json()["games"].as_array().unwrap().clone()
}

fn own_score(phone: &Client) -> Value {
    serde_json::from_str(phone.get("/api/view").header("gridsmith-own").unwrap()).unwrap()
}

#[test]
fn an_answer_tells_nobody_anything_until_the_question_closes() {
    let (party, [ann, bo, cy, di, _]) = asked();
    let before = ann.get("/api/view").text();
    answer(&[cy.clone(), di.clone()], &[56, 54]);
    assert_eq!((ann.get("/api/view").text(), cy.get("/api/view").text()), (before, di.get("/api/view").text()));
    assert_eq!((&own_score(&cy)["right"], cy.act("answer 54").status), (&json!(0), 403));
    assert_eq!(party.host.view()["page"]["lesson"]["turnout"], json!({ "answered": 2, "of": 5 }));
    assert_eq!(column(&results(&party)[0]["people"], "answered"), json!([0, 0, 0, 0, 0]));

    let spread = party.order(json!({ "lesson": "close_question" })).json()["page"]["lesson"]["spread"].clone();
    let mut counts = Vec::from_iter(spread["answers"].as_array().unwrap().iter().map(Value::to_string));
    counts.sort();
    assert_eq!(counts[0], json!({ "label": "54", "count": 1, "is_right": false }).to_string());
    assert_eq!(counts[1], json!({ "label": "56", "count": 1, "is_right": true }).to_string());
    assert_eq!((&spread["explanation"], &bo.view()["to_act"]), (&json!("Seven eights."), &json!(2)));
    assert_eq!([&cy, &di].map(|phone| own_score(phone)["right"].clone()), [json!(1), json!(0)]);
}

#[test]
fn a_team_moves_by_its_majority_and_of_equals_by_the_earliest() {
    // Ann, Cy and Ed are one team, and Bo and Di the other.
    for (order, answers, cell) in [
        (&[0, 1, 2, 3, 4][..], &[54, 54, 56, 54, 56][..], 3),
        (&[0, 1, 2, 3, 4], &[56, 56, 54, 56, 54], 1),
        (&[2, 0], &[56, 54], 3),
        (&[0, 2], &[54, 56], 1),
    ] {
        let (party, phones) = asked();
        party.order(json!("seat_watchers")).json();
        answer(&Vec::from_iter(order.iter().map(|&place| phones[place].clone())), answers);
        assert_eq!(party.order(json!({ "lesson": "close_question" })).status, if order.len() < 5 { 200 } else { 403 });
        assert_eq!(phones[0].view()["state"]["players"][0]["cell"], cell, "{answers:?}");
    }
}

#[test]
fn results_outlast_a_rematch_and_a_removal_until_they_are_deleted() {
    let (party, phones) = asked();
    answer(&phones, &[56, 54, 54, 56, 64]);
    party.order(json!({ "remove": [2] })).json();
    party.order(json!({ "rename": { "person": 3, "name": "+Cy" } })).json();
    party.order(json!("rematch")).json();
    let games = results(&party);
    assert_eq!((games.len(), column(&games[0]["people"], "right")), (2, json!([1, 0, 0, 1, 0])));
    assert_eq!(games[0]["people_order"], json!([1, 2, 4, 0, 3]));
    assert_says(&games[0]["questions"][0]["mistake"], "“54”, 2 times");

    let route = format!("/api/results/{}", games[0]["id"]);
    let sheet = party.host.get(&route).text();
    assert!(sheet.contains("'=7*8") && sheet.replace('"', "").contains("'+Cy,0,1,1,0,wrong"), "{sheet}");
    assert_eq!(phones[0].get(&route).status, 403);

    let again = party.order(json!({ "lesson": { "practise": games[0]["id"] } })).json();
    assert_says(&again["page"]["title"], "what was missed");
    party.order(json!({ "lesson": { "delete_results": games[0]["id"] } })).json();
    assert_eq!(party.host.get(&route).status, 404);
}

#[test]
fn an_undo_does_not_let_a_question_be_marked_twice() {
    let (party, phones) = asked();
    answer(&phones, &[54; 5]);
    party.order(json!("undo")).json();
    answer(&phones, &[56; 5]);
    assert_eq!(column(&results(&party)[0]["people"], "right"), json!([0, 0, 0, 0, 0]));
}

#[test]
fn a_wrong_match_of_words_counts_and_costs_time_but_a_change_of_mind_does_not() {
    let party = Party::of(words(""));
    let [ann] = party.begin();
    let view = ann.view();
    let try_match = |one, other| ann.act(&format!("match {} {}", cell_of(&view, one), cell_of(&view, other))).status;
    assert_eq!([try_match("cat", "dog"), try_match("cat", "le chien"), try_match("dog", "le chat")], [403; 3]);
    assert_eq!(ann.view(), view);
    assert_eq!(try_match("cat", "le chat"), 200);
    let clock: Value = serde_json::from_str(ann.get("/api/view").header("gridsmith-clock").unwrap()).unwrap();
    assert!(clock["spent"].as_u64() >= Some(10_000));
    let mut questions = results(&party)[0]["questions"].as_array().unwrap().clone();
    questions.sort_by_key(|question| question["text"].to_string());
    assert_eq!(
        (column(&json!(questions), "answered"), column(&json!(questions), "right")),
        (json!([3, 2]), json!([1, 0]))
    );
}

#[test]
fn the_times_of_plain_pairs_outlast_a_rematch() {
    let party = Party::of(super::pairs(json!([{ "layout": ["AABB"] }]), ""));
    let [ann, bo, _] = party.begin();
    for (phone, action) in [(&ann, "match A1 B1"), (&ann, "match C1 D1"), (&bo, "match A1 B1")] {
        phone.act(action).json();
    }
    let time = party.host.view()["page"]["ranking"][0]["text"].clone();
    party.order(json!("rematch")).json();
    let game = &results(&party)[0];
    assert_eq!(column(&game["people"], "standing"), json!([time, "2 tiles left", null]));
    assert_eq!((&game["people_order"], &game["summary"]), (&json!([2, 1, 0]), &json!("3 pupils.")));
    assert_says(&party.host.get(&format!("/api/results/{}", game["id"])).text(), r#""Bo","2 tiles left""#);
}

#[test]
fn a_picture_that_was_missed_is_in_the_game_that_follows() {
    let dot = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGN4McEAAAQMAanZOC/KAAAAAElFTkSuQmCC";
    let fields = json!({
        "stages": [{ "layout": ["AABB"], "join": "anywhere" }],
        "faces": { "A": { "picture": dot }, "B": { "text": "dog" } },
        "other_faces": { "A": { "text": "orange" }, "B": { "text": "le chien" } },
    });
    let party = Party::of(super::game::<crate::games::pairs::Board>("pairs", fields, ""));
    let [ann] = party.begin();
    assert_eq!(
        ann.act(&format!("match {} {}", cell_of(&ann.view(), "dog"), cell_of(&ann.view(), "orange"))).status,
        403
    );
    let game = &results(&party)[0];
    assert_says(&column(&game["questions"], "text"), "The picture of “orange”");
    party.order(json!({ "lesson": { "practise": game["id"] } })).json();
    let labels = column(&ann.view()["page"]["screen"]["tiles"]["faces"], "label").to_string();
    assert!(labels.contains("\"Picture ") && labels.contains("\"orange\""), "{labels}");
}
