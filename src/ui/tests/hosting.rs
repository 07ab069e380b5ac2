//! Invite, with phones that call the window over the loopback address.

use super::{Window, design, shipped};
use crate::{
    games::race,
    host::tests::client::Client,
    ui::{command::Command, workspace::Mode},
};
use egui::Key;
use serde_json::json;
use std::net::{Ipv4Addr, TcpStream};

/// By the address and the code that the lobby shows.
pub fn join<const N: usize>(window: &mut Window, names: [&str; N]) -> [Client; N] {
    window.see("Scan to join");
    let texts = window.texts();
    let at = texts.iter().position(|text| text.starts_with("127.0.0.1:")).unwrap();
    let stranger = Client::stranger(texts[at]["127.0.0.1:".len()..].parse().unwrap());
    let phones = names.map(|name| stranger.join(&texts[at + 1], name));
    window.see(&format!("{N} joined"));
    phones
}

fn is_listening(phone: &Client) -> bool {
    TcpStream::connect((Ipv4Addr::LOCALHOST, phone.port)).is_ok()
}

fn race_for(players: u32) -> Window {
    let mut window = Window::editing(design("race", json!({ "rules": { "players": players } })));
    window.click("Invite");
    window
}

#[test]
fn choosing_who_plays_leads_to_the_lobby() {
    let mut window = Window::editing(design("race", json!({})));
    window.key(Key::F3);
    window.click("Play on phones");
    let [ann] = join(&mut window, ["Ann"]);
    assert!(is_listening(&ann) && !window.shows("Who is playing?"));
}

#[test]
fn a_phone_and_the_screen_play_one_race_until_hosting_stops() {
    let mut window = race_for(2);
    let [ann] = join(&mut window, ["Ann"]);
    window.click("Who plays seat 2");
    window.click("This screen");
    window.click("Start the game");
    assert!(!window.can(Command::Roll));
    ann.act("roll").json();
    window.see("Ann rolls");
    window.key(Key::R);
    assert_eq!(ann.view()["to_act"], 1);

    window.key(Key::P);
    assert_eq!(ann.view()["page"]["stage"], "paused");
    window.key(Key::P);
    window.ctrl(Key::Z);
    assert_eq!(ann.view()["to_act"], 2);

    window.click("Stop hosting");
    window.click("Stop");
    assert!(!is_listening(&ann));
    window.key(Key::R);
    window.key(Key::R);
    assert_eq!(window.game::<race::Board>().steps(), 3);
}

#[test]
fn the_lobby_moves_and_removes_people_and_a_rematch_takes_the_changed_design() {
    let mut window = race_for(1);
    let [ann, bo, cy] = join(&mut window, ["Ann", "Bo", "Cy"]);
    window.click("Tick Cy");
    window.click("Remove");
    window.click("Add a seat");
    window.click("Seat of Bo");
    window.click("Blue");
    window.click("Start the game");
    ann.act("roll").json();
    assert_eq!((&bo.view()["legal"], cy.get("/api/view").status), (&json!(["roll"]), 401));

    window.key(Key::F5);
    window.fill("Title", "Second try");
    window.key(Key::F5);
    window.click("Begin it");
    let view = ann.view();
    assert_eq!((&view["page"]["title"], &view["legal"]), (&json!("Second try"), &json!(["roll"])));
    assert_eq!(window.workspace().unfinished_games().len(), 1, "nobody has moved in the rematch");
}

#[test]
fn after_a_crash_nothing_listens_until_invite_and_then_the_phones_carry_on() {
    let mut window = race_for(2);
    let [ann, bo] = join(&mut window, ["Ann", "Bo"]);
    window.click("Start the game");
    let before = ann.act("roll").json();
    window.until_copied("game.json", "\"roll ");
    let mut window = window.restart();
    window.click("Resume");
    window.see("This game was on phones");
    assert!(!is_listening(&ann));
    window.click("Invite again");
    assert_eq!(ann.view(), before);
    bo.act("roll").json();
    window.see("Bo rolls");
}

#[test]
fn leaving_the_design_asks_before_it_disconnects_anyone() {
    let mut window = race_for(2);
    let [ann] = join(&mut window, ["Ann"]);
    window.run(Command::Gallery);
    window.click("Keep hosting");
    assert!(is_listening(&ann));
    window.run(Command::Gallery);
    window.click("Stop");
    assert!(!is_listening(&ann));
}

#[test]
fn the_big_screen_shows_no_hand_of_a_phone() {
    let mut window = Window::editing(shipped("Blackwood Manor"));
    window.key(Key::F7);
    let [ann] = join(&mut window, ["Ann"]);
    window.click("Start the game");
    assert!(ann.until(|view| view["legal"][0] == "roll")["state"]["hand"][0].is_string());
    window.see("the rest are dealt");
    assert!(!window.shows("Hand of") && !window.shows("Pass the screen"));
}

#[test]
fn a_class_plays_pairs_and_the_window_ranks_it() {
    let mut window = Window::editing(design("pairs", json!({ "stages": [{ "layout": ["AABB"] }] })));
    window.click("Invite");
    let [ann, bo] = join(&mut window, ["Ann", "Bo"]);
    window.click("Start the game");
    for (phone, pair) in [(&ann, "A1 B1"), (&bo, "A1 B1"), (&bo, "C1 D1")] {
        phone.until(|view| view["legal"][0] == "shuffle");
        phone.act(&format!("match {pair}")).json();
    }
    window.see("1 of 2 have finished");
    window.see("2 tiles left");
    ann.act("match C1 D1").json();
    window.see(" wins!");
    window.click("Stop hosting");
    window.click("Stop");
    assert_eq!(window.workspace().mode(), Mode::Design);
}
