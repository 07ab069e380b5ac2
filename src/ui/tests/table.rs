//! What makes Play a game at a table: who plays, whose turn it is, and the win.

use super::{Window, design, shipped};
use crate::{
    engine::Control,
    games::{mystery, race},
    ui::command::Command,
};
use egui::{Key, PointerButton};
use egui_kittest::kittest::Queryable;
use serde_json::json;

fn short_race(actions: &[&str]) -> Window {
    let fields = json!({"title": "Dash", "columns": 4, "rows": 3, "rules": {"recharge_every": 0}});
    Window::playing::<race::Board>(design("race", fields), 2, 0, actions)
}

#[test]
fn the_gallery_says_who_each_game_is_for() {
    let window = Window::new();
    for words in ["For the whole family", "For young children", "Race · age 8+ ·"] {
        assert!(window.shows(words), "{words}");
    }
}

#[test]
fn play_asks_who_is_playing_the_first_time_only() {
    let mut window = Window::new();
    window.app().context.seated.clear();
    window.click("Play Nile Run");
    window.see("Who is playing?");
    assert!(window.workspace().game().is_none());
    window.click("Name of seat 2");
    window.type_text("Mia");
    window.click("Start the game");
    let mia = window.game::<race::Board>().players()[1].clone();
    assert_eq!((mia.name.as_str(), mia.control), ("Mia", Control::Person));
    window.key(Key::F2);
    assert!(!window.shows("Who is playing?"));
    assert_eq!(window.game::<race::Board>().players()[1], mia);
}

#[test]
fn a_detective_has_a_name_of_their_own() {
    let mut window = Window::editing(shipped("Blackwood Manor"));
    window.key(Key::F3);
    window.click("Name for Ms. Scarlet");
    window.type_text("Mia");
    window.click("Start the game");
    window.see("Hand of Mia");
    assert_eq!(window.game::<mystery::Board>().players()[0].name, "Mia");
}

#[test]
fn the_die_is_thrown_by_a_click_under_the_title_of_the_design() {
    let mut window = short_race(&[]);
    assert!(window.texts().contains(&"Dash".to_owned()) && !window.shows("game.json"));
    let die = window.harness.get_by_label_contains("Dice").rect().center();
    window.stroke(PointerButton::Primary, &[die]);
    assert_eq!(window.game::<race::Board>().steps(), 1);
}

#[test]
fn a_win_shows_the_standings_and_the_turning_point() {
    let mut window = short_race(&["roll 1", "roll 3", "roll 5", "roll 1", "roll 5"]);
    for words in ["Ann wins!", "The race, round by round", "Ann took the lead for good in round 2."] {
        window.see(words);
    }
    window.click("Play again");
    assert!(window.can(Command::Roll));
}

#[test]
fn how_to_play_shows_each_card_with_its_picture() {
    for (title, card) in [("Nile Run", "Picture of Freeze"), ("Blackwood Manor", "Picture of Candlestick")] {
        let mut window = Window::editing(shipped(title));
        window.key(Key::F1);
        window.see(card);
    }
}

#[test]
fn how_to_play_leaves_out_what_is_done_on_paper() {
    let mut window = Window::editing(design("pairs", json!({})));
    window.key(Key::F1);
    assert!(window.shows("Matching") && !window.shows("blank place"));
}
