use super::{Party, client, column, cottage, quiz, race};
use crate::{
    engine::{Playthrough, Rng, Stop, Stream, rng_for},
    games::{testing::start, with_game},
    host::{Hosted, Order, Room},
    store::shipped,
};
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use std::{collections::BTreeSet, time::Duration};

/// Every action that the page has a control for, apart from theories and tiles.
fn offered(page: &Value, found: &mut BTreeSet<String>) {
    match page {
        Value::Object(fields) => {
            found.extend(fields.get("action").and_then(Value::as_str).map(str::to_owned));
            fields.values().for_each(|field| offered(field, found));
        }
        Value::Array(items) => items.iter().for_each(|item| offered(item, found)),
        _ => {}
    }
}

fn play_at_random<G: Hosted>(game: Playthrough<G>, rng: &mut Rng) {
    let (seats, has_board_each, party) = (game.players().len(), game.board().has_board_each(), Party::of(game));
    let phones: Vec<_> = (0..seats).map(|seat| party.join(&format!("Seat {seat}"))).collect();
    let (mut view, mut art) = (party.host.post("/api/start", "{}").json(), BTreeSet::new());
    for _ in 0..25 {
        let phone = &phones[view["to_act"].as_u64().unwrap_or(1) as usize - 1];
        view = phone.view();
        if view["page"]["screen"]["buttons"][0]["wish"] == "show_answer" {
            view = phone.wish(json!("show_answer")).json();
        }
        let mut controls = BTreeSet::new();
        offered(&view["page"], &mut controls);
        let legal = view["legal"].as_array().unwrap().iter().map(|action| action.as_str().unwrap());
        let has_a_button =
            |action: &&str| !["suggest ", "accuse ", "turn "].iter().any(|verb| action.starts_with(verb));
        if !has_board_each {
            assert_eq!(controls, legal.filter(has_a_button).map(str::to_owned).collect());
        }
        art.extend(client::art_in(&view));
        let Some(action) = Vec::from_iter(controls).choose(rng).cloned() else { break };
        view = phone.act(&action).json();
    }
    for name in art.iter().step_by(4) {
        assert!(phones[0].get(&format!("/api/art/{name}")).text().starts_with("<svg"), "{name}");
    }
    assert!(phones[0].get("/api/guide").json()["rules"][0]["heading"].is_string());
}

#[test]
fn in_every_shipped_design_the_page_offers_just_what_is_legal() {
    let mut rng = rng_for(1, Stream::Search, 0);
    for (design, ..) in shipped::all() {
        with_game!(&design, |design, G| play_at_random(start::<G>(design, 3), &mut rng));
    }
}

#[test]
fn a_city_is_bought_and_mortgaged_between_two_phones() {
    let fields = json!({ "cards": [{ "cell": 3, "card": "city", "city": "Ash" }], "cities": [{ "name": "Ash" }] });
    let party = Party::of(race(fields, "roll 2, buy, roll 1"));
    let [ann, bo] = party.begin();
    let page = &ann.view()["page"];
    assert_eq!(
        column(&page["players"][0]["chips"][0]["buttons"], "label"),
        json!(["Sell for 90", "Mortgage to Bo for 70"])
    );
    assert_eq!(ann.get("/api/guide").json()["places"][2]["remark"], 0);
    assert_eq!(page["screen"]["remarks"][0], "Ann holds it, and its fee is 20.");
    ann.act("offer Ash to 2").json();
    assert_eq!(bo.view()["page"]["screen"]["prompt"], "Lend 70 coins on Ash, and take its fees?");
    assert_eq!(bo.act("accept").json()["state"]["cities"][0]["lender"], 2);
}

#[test]
fn an_open_question_shows_its_answer_only_when_the_player_asks() {
    let party = Party::of(quiz(json!({ "text": "Capital of Peru?", "right": ["Lima"] })));
    let [ann, watcher] = party.begin();
    assert_eq!(watcher.wish(json!("show_answer")).status, 403);
    assert!(![&ann, &watcher].iter().any(|phone| phone.get("/api/view").text().contains("Lima")));
    assert_eq!(
        column(&ann.wish(json!("show_answer")).json()["page"]["screen"]["buttons"], "action"),
        json!(["correct", "incorrect"])
    );
    assert_eq!(watcher.view()["page"]["screen"]["question"]["solution"], "Lima");
}

#[test]
fn a_question_runs_out_of_time_with_nobody_asking() {
    let fields = json!({
        "rules": { "players": 1, "answer_seconds": 1 },
        "cards": [{ "cell": 4, "card": "own", "name": "Quiz" }],
        "own_cards": [{ "name": "Quiz", "do": [{ "effect": "ask" }] }],
        "questions": [{ "text": "Two?", "right": ["2"], "wrong": ["3"] }],
    });
    let party = Party::of(race(fields, "roll 3, question 1"));
    let [ann] = party.begin();
    let view = ann.until(|view| view["state"]["question"].is_null());
    assert!(view["log"].to_string().contains("runs out of time"), "{}", view["log"]);
}

#[test]
fn a_detective_suggests_is_shown_a_card_and_accuses() {
    let party = Party::of(cottage("deal 0 1 3 0 2 3 0 1, weapons 1 2 1"));
    let [ann, bo, cy] = party.begin();
    ann.act("passage Study").json();
    assert_eq!(bo.wish(json!("undo")).status, 403);
    assert_eq!(ann.wish(json!("undo")).json()["state"]["pawns"]["Red"], "Kitchen");
    let forms = column(&ann.act("passage Study").json()["page"]["screen"]["buttons"], "form");
    assert_eq!(column(&forms, "links"), json!([["suggest ", " with "], ["accuse ", " with ", " in "], null, null]));
    ann.act(r#"suggest "Red" with "Pin""#).json();
    cy.act("show Pin").json();

    let marks =
        |phone: &client::Client| phone.view()["page"]["screen"]["detective"]["sheet"][1]["cards"][2]["marks"].clone();
    assert_eq!([marks(&ann), marks(&bo)], [json!([null, "lacks", "holds"]), json!([null, "maybe", null])]);
    assert_eq!(ann.get("/api/odds").json()["percents"][5], json!([0, 0, 0, 100]));
    assert_eq!(party.host.get("/api/odds").status, 404);
    assert_eq!(ann.act("accuse Red with Rope in Kitchen").json()["page"]["screen"]["result"]["title"], "Ann wins!");
}

#[test]
fn the_result_tells_of_a_tie_break() {
    let view = Party::of(race(json!({}), "stop")).host.post("/api/start", "{}").json();
    let note = view["page"]["screen"]["result"]["note"].as_str().unwrap();
    assert!(note.ends_with("It is a tie, and Red wins by coming earlier in the order of play."), "{note}");
}

#[test]
fn the_guide_has_the_story_once() {
    let party = Party::of(race(json!({ "story": "Rain.\n\nMore rain." }), ""));
    let guide = party.host.get("/api/guide").json();
    assert_eq!(guide["story"], json!(["Rain.", "More rain."]));
    assert!(!guide["rules"].to_string().contains("More rain."));
}

#[test]
fn a_finished_race_is_charted_and_its_log_points_at_the_board() {
    let rules = json!({ "columns": 4, "rows": 3, "rules": { "players": 2, "recharge_every": 0 } });
    let party = Party::of(race(rules, "roll 1, roll 3, roll 5, roll 1, roll 5"));
    let view = party.host.post("/api/start", "{}").json();
    let (page, log) = (&view["page"], view["log"].as_array().unwrap());
    assert_eq!(page["chart"]["lines"][0], json!([[0.0, 1.0], [0.33, 0.91], [0.67, 0.45], [1.0, 0.0]]));
    assert_eq!(page["chart"]["turning_point"], json!([0.67, 0.45]));
    let line = log.iter().position(|line| line.as_str().unwrap().ends_with("moves to 7.")).unwrap();
    assert_eq!(page["spots"][line], party.host.get("/api/guide").json()["places"][6]["box"]);
    assert_eq!(page["spots"][line - 1], Value::Null);
}

#[test]
fn computers_wait_for_the_animation_unless_the_game_is_skipped_to_its_end() {
    let mut room = Room::new(race(json!({}), "")).unwrap();
    room.watched_until = Duration::MAX;
    room.order(Order::Start).unwrap();
    for chore in room.chores() {
        chore(&Stop::default())(&mut room);
    }
    assert_eq!((room.session().playthrough().steps(), room.chores().len()), (1, 0));
    room.change_session(|session| session.set_unattended(true));
    assert_eq!(room.chores().len(), 1);
}
