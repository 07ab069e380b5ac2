//! Replies that are lost, and a page's wait for news.

use super::{Party, Reply, client::Client, race};
use serde_json::{Value, json};

fn send(client: &Client, route: &str, tried: &str, body: &Value) -> Reply {
    Reply::read(&mut client.begin(route, &format!("Gridsmith-Try: {tried}\r\n"), Some(&body.to_string())))
}

fn roll(client: &Client) -> Value {
    json!({ "step": client.view()["step"], "action": "roll" })
}

#[test]
fn a_move_that_is_sent_again_is_made_once_and_answered_each_time() {
    let party = Party::of(race(json!({}), ""));
    let [ann, bo] = party.begin();
    let first = roll(&ann);
    let made = send(&ann, "/api/act", "7 0", &first).json();
    assert_eq!(send(&ann, "/api/act", "7 4000", &first).json(), made);
    assert_eq!([ann.post("/api/act", &first).status, send(&ann, "/api/act", "8 0", &first).status], [409, 409]);

    // Each person has numbers of their own, and a late copy gets the game as it is by then.
    assert_eq!(send(&bo, "/api/act", "7 0", &roll(&bo)).json()["to_act"], 1);
    let now = ann.view();
    assert_eq!(send(&ann, "/api/act", "7 9000", &first).json(), now);
    assert_eq!(send(&ann, "/api/act", "seven", &roll(&ann)).status, 400);
    assert_eq!(ann.view(), now);
}

#[test]
fn an_order_is_carried_out_once_and_never_long_after_it_was_given() {
    let party = Party::of(race(json!({}), ""));
    let add_seat = |tried| send(&party.host, "/api/order", tried, &json!("add_seat")).status;
    assert_eq!(["1 0", "1 4000", "1 99000", "2 99000"].map(add_seat), [200, 200, 200, 410]);
    assert_eq!(party.host.view()["page"]["players"].as_array().unwrap().len(), 3);
}

#[test]
fn a_refusal_is_given_again_and_one_person_cannot_crowd_out_another() {
    let party = Party::of(race(json!({}), ""));
    let [ann, bo] = party.begin();
    let (first, out_of_turn) = (roll(&ann), roll(&bo));
    assert_eq!(send(&bo, "/api/act", "1 0", &out_of_turn).status, 403);
    send(&ann, "/api/act", "1 0", &first).json();
    assert_eq!(send(&bo, "/api/act", "1 4000", &out_of_turn).status, 403);
    for id in 2..40 {
        assert_eq!(send(&bo, "/api/act", &format!("{id} 0"), &out_of_turn).status, 409);
    }
    assert_eq!(send(&bo, "/api/act", "1 8000", &out_of_turn).status, 409, "only the latest are kept");
    assert_eq!(send(&ann, "/api/act", "1 8000", &first).status, 200);
}

#[test]
fn a_page_that_waits_is_told_when_there_is_no_news() {
    let party = Party::of(race(json!({}), ""));
    let [ann, _] = party.begin();
    let seen = ann.get("/api/view");
    let (step, tag) = (seen.json()["step"].clone(), seen.header("gridsmith-tag").unwrap());
    let quiet = ann.get(&format!("/api/view?after={step}&seen={tag}"));
    assert_eq!((quiet.status, quiet.body.len()), (204, 0));
}
