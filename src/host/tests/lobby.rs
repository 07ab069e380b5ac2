use super::{Party, Reply, column, cottage, race};
use crate::engine::{Control, Seat};
use serde_json::{Value, json};

fn seating(party: &Party) -> [Value; 2] {
    let players = &party.host.view()["page"]["players"];
    [column(players, "name"), column(players, "control")]
}

#[test]
fn seats_go_in_order_of_joining_and_computers_take_the_rest() {
    let party = Party::of(race(json!({ "rules": { "players": 3 } }), ""));
    let code = format!(" {} ", party.code.to_lowercase());
    let [ann, twin] = [party.stranger().join(&code, " Ann\u{202e}\n"), party.join("Ann")];
    assert_eq!(seating(&party), [json!(["Ann", "Ann 2", "Green"]), json!(["phone", "phone", "free"])]);
    assert_eq!((&ann.view()["legal"], ann.act("roll").status), (&json!([]), 403));

    party.host.post("/api/start", "").json();
    assert_eq!(seating(&party)[1], json!(["phone", "phone", "computer"]));
    assert_eq!([&ann, &twin, &party.join("Late")].map(|phone| phone.view()["seat"].as_u64()), [Some(1), Some(2), None]);
    ann.act("roll").json();
    twin.act("roll").json();
    assert!(ann.until(|view| view["to_act"] == 1)["state"]["players"][2]["cell"].as_u64() > Some(1));
}

#[test]
fn a_seat_changes_hands_in_mid_game_and_a_team_shares_one() {
    let party = Party::of(race(json!({}), ""));
    let [ann, bo, cy, di, ed] = party.begin();
    party.order(json!("seat_watchers")).json();
    assert_eq!(seating(&party)[0], json!(["Team Red", "Team Blue"]));
    let tap = json!({ "step": ann.view()["step"], "action": "roll" });
    assert_eq!([&cy, &ann, &ed].map(|phone| phone.post("/api/act", &tap).status), [200, 409, 409]);

    party.order(json!({ "remove": [2] })).json();
    party.order(json!({ "move": { "people": [4], "seat": 1 } })).json();
    assert_eq!((bo.get("/api/view").status, &di.view()["seat"]), (401, &json!(1)));
    assert_eq!(di.until(|view| view["to_act"] == 1)["page"]["players"][1]["name"], "Blue");

    party.order(json!({ "move": { "people": [5], "seat": 2 } })).json();
    party.order(json!({ "give": { "seat": 1, "to": "computer" } })).json();
    assert_eq!(ed.until(|view| view["to_act"] == 2)["legal"], json!(["roll"]));
    assert_eq!((seating(&party)[1].clone(), &ann.view()["seat"]), (json!(["computer", "phone"]), &Value::Null));
}

#[test]
fn the_host_pauses_undoes_and_begins_again() {
    let party = Party::of(race(json!({}), ""));
    let [ann, bo] = party.begin();
    let (first, rolled) = (ann.view(), ann.act("roll").json());
    party.order(json!({ "pause": true })).json();
    assert_eq!((&bo.view()["legal"], bo.act("roll").status), (&json!([]), 403));
    party.order(json!({ "pause": false })).json();

    party.order(json!("undo")).json();
    assert_eq!(ann.view()["state"], first["state"]);
    let again = json!({ "step": first["step"], "action": "roll" });
    assert_eq!(ann.post("/api/act", again).status, 409, "a tap from before the undo");
    assert_eq!(ann.act("roll").json()["state"], rolled["state"]);

    party.order(json!("rematch")).json();
    let view = ann.view();
    assert_eq!(
        (&view["state"], &view["legal"], &view["page"]["games"]),
        (&first["state"], &json!(["roll"]), &json!(1))
    );
}

#[test]
fn seats_are_added_and_taken_away_between_games() {
    let party = Party::of(cottage(""));
    let _phones = ["Ann", "Bo"].map(|name| party.join(name));
    party.order(json!({ "move": { "people": [2], "seat": 3 } })).json();
    assert_eq!(party.order(json!("add_seat")).status, 403);
    party.order(json!("remove_seat")).json();
    assert_eq!((seating(&party)[0].clone(), party.order(json!("remove_seat")).status), (json!(["Ann", "Bo"]), 403));
    party.order(json!("add_seat")).json();
    assert_eq!(seating(&party)[0], json!(["Ann", "Plum", "Bo"]));
    party.host.post("/api/start", "{}").json();
    assert_eq!(party.order(json!("remove_seat")).status, 403);
}

#[test]
fn a_page_hears_of_whatever_it_shows_and_a_program_of_steps_alone() {
    let party = Party::of(race(json!({ "rules": { "players": 1 } }), ""));
    let ann = party.join("Ann");
    let seen = ann.get("/api/view");
    let after = format!("/api/view?after={}", seen.json()["step"]);
    let mut page = ann.begin(&format!("{after}&seen={}", seen.header("gridsmith-tag").unwrap()), "", None);
    let mut program = ann.begin(&after, "", None);
    party.join("Watcher");
    assert_eq!(Reply::read(&mut page).json()["page"]["joined"], 2);
    party.host.post("/api/start", "{}").json();
    assert_eq!(Reply::read(&mut program).json()["legal"], json!(["roll"]));
}

#[test]
fn the_room_holds_200() {
    let party = Party::of(race(json!({}), ""));
    for number in 0..200 {
        party.join(&format!("Pupil {number}"));
    }
    assert_eq!(party.stranger().post("/api/join", json!({ "code": party.code, "name": "Late" })).status, 409);
}

#[test]
fn an_order_about_someone_who_has_gone_does_not_reach_a_newcomer() {
    let party = Party::of(race(json!({}), ""));
    party.join("Ann");
    let remove_ann = json!({ "remove": [party.host.view()["page"]["host"]["people"][0]["id"]] });
    party.order(remove_ann.clone()).json();
    let bo = party.join("Bo");
    party.order(remove_ann).json();
    assert_eq!(bo.view()["seat"], 1);
}

#[test]
fn a_persons_moves_can_still_be_undone_once_a_computer_has_their_seat() {
    let party = Party::of(race(json!({ "columns": 9, "rows": 9 }), ""));
    let [ann, bo] = party.begin();
    for phone in [&ann, &bo, &ann, &bo] {
        phone.act("roll").json();
    }
    party.order(json!({ "pause": true })).json();
    for seat in [1, 2] {
        party.order(json!({ "give": { "seat": seat, "to": "computer" } })).json();
    }
    assert_eq!([(); 5].map(|()| party.order(json!("undo")).status), [200, 200, 200, 200, 403]);
}

#[test]
fn in_a_game_that_is_under_way_a_name_finds_its_own_seat() {
    for (script, seats) in [("", [1, 2]), ("roll 1", [2, 1])] {
        let mut game = race(json!({}), script);
        game.reseat(Seat(1), "Bo".into(), Control::Person);
        let party = Party::of(game);
        assert_eq!(["bo", "Ann"].map(|name| party.join(name).view()["seat"].clone()), seats.map(|seat| json!(seat)));
    }
}

#[test]
fn a_seat_goes_to_a_computer_of_any_level_and_a_board_with_starts_takes_no_more_seats() {
    let party = Party::of(race(json!({ "rules": { "players": 2, "starts": [1, 2] } }), ""));
    for (to, level) in [("novice", "novice"), ("computer", "skilled"), ("expert", "expert")] {
        party.order(json!({ "give": { "seat": 2, "to": to } })).json();
        assert_eq!(party.host.view()["page"]["players"][1]["level"], level);
    }
    let refusal = &party.host.view()["page"]["host"]["refusals"]["add_seat"];
    assert_eq!(refusal, "This board has places for 2 players at most.");
}
