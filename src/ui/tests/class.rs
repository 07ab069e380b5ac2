//! A lesson in the window, with phones that call it over the loopback address.

use super::{Window, design, hosting::join};
use crate::{
    games::{Kind, pairs, race},
    host::tests::client::Client,
    ui::command::Command,
};
use egui::Key;
use serde_json::json;

fn quiz() -> Window {
    let fields = json!({
        "title": "Sums",
        "rules": { "players": 2, "throws": [{ "do": [{ "effect": "ask" }] }] },
        "questions": [{ "text": "7 x 8?", "right": ["56"], "wrong": ["54"], "explanation": "Seven eights." }],
    });
    let mut window = Window::editing(design("race", fields));
    window.click("Invite");
    window
}

fn ask(phone: &Client) {
    if phone.act("roll").json()["legal"] == json!(["question"]) {
        phone.act("question").json();
    }
}

#[test]
fn with_more_people_than_seats_everyone_answers_and_the_results_outlast_a_restart() {
    let mut window = quiz();
    let [ann, bo, cy] = join(&mut window, ["Ann", "Bo", "Cy"]);
    window.click("Start the game");
    ask(&ann);
    ann.act("answer 56").json();
    bo.act("answer 54").json();
    window.see("2 of 3");
    cy.act("answer 56").json();
    window.see("Seven eights.");
    window.click("Stop hosting");
    window.click("Stop");

    let mut window = window.restart();
    window.key(Key::F8);
    window.see("3 pupils, 1 question, 67% right.");
    window.choosing("marks.csv", |window| window.click("Save as CSV…"));
    window.until("it is saved", |window| window.path("marks.csv").exists());
    assert!(std::fs::read_to_string(window.path("marks.csv")).unwrap().replace('"', "").contains("Bo,0,1,1,0,wrong"));
    window.click("Make a game of what was missed");
    assert_eq!(window.design::<race::Board>().title, "Sums: what was missed");
    window.key(Key::F8);
    window.click("Delete…");
    window.click("Delete them");
    window.see("No results yet");
}

#[test]
fn the_host_makes_teams_renames_removes_and_closes_the_door() {
    let mut window = quiz();
    let [ann, bo, cy, ..] = join(&mut window, ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]);
    window.click("Teams…");
    window.click("3 teams");
    window.see("Team Green");
    window.click("Tick Ann");
    window.click("Rename…");
    window.fill("New name", "Anna");
    window.until("she is renamed", |_| ann.get("/api/me").json()["name"] == "Anna");
    for step in ["Tick Bo", "Tick Cy", "Remove", "Close the door"] {
        window.click(step);
    }
    assert_eq!([bo, cy].map(|phone| phone.get("/api/view").status), [401, 401]);
    window.see("Let Bo back in");
}

#[test]
fn two_people_play_memory_at_one_screen() {
    let stages = json!([{ "layout": ["AB", "BA"], "join": "anywhere", "face_down": true }]);
    let mut window =
        Window::playing::<pairs::Board>(design("pairs", json!({ "players": 2, "stages": stages })), 2, 0, &[]);
    window.see("0 pairs");
    assert!(!window.can(Command::Hint) && !window.can(Command::Leaderboard));
    for cell in ["A1", "B1", "A1", "B2", "B1", "A2"] {
        window.click_cell(cell.parse().unwrap());
    }
    window.see(" wins!");
    assert_eq!(window.game::<pairs::Board>().status().winner().map(|seat| seat.index()), Some(1));
}

#[test]
fn a_list_changes_its_game_in_a_click_and_comes_back_whole() {
    let mut window = Window::new();
    std::fs::write(window.path("quiz.csv"), "Question,A,B,Answer\nSky?,blue,green,A\nBlood?,white,red,B\n").unwrap();
    window.open("quiz.csv");
    window.click("Make the game");
    let quiz = window.design::<race::Board>();
    window.click("Memory");
    let memory = window.design::<pairs::Board>();
    assert_eq!((memory.is_memory(), &memory.word_pairs()[1]), (true, &("Blood?".into(), "red".into())));
    window.click("Pairs");
    assert!(!window.design::<pairs::Board>().is_memory());
    window.click("Quiz race");
    assert_eq!(window.design::<race::Board>(), quiz);

    window.fill("Title", "Changed");
    window.click("Pairs");
    assert!(window.workspace().kind() == Kind::Race && window.shows("Save"), "work of one's own is asked about");
}
