//! What an import shows before it is accepted, and what it protects afterwards.

use super::{Window, shipped};
use crate::{
    engine::Pos,
    games::{Kind, mystery::Board},
    store::export::Format,
    ui::command::Command,
};
use egui::Key;
use std::fs;

const LAYOUT: &str = "K,KR,W,W,SL,S\nK,K,W,W,S,S\nX,W,W,W,W4,X\nX,X,H,HU,H,X\n";
const ROOMS: &str = "K, Kitchen, Card\nS, Study, Card\nH, Hall, Card\nX, Closet, Other\nW, Walkway, Other\n";
const PEOPLE: &str = "Ann, red, 0, 2\nBob, blue, 2, 1\nCy, green, 3, 2\n";

fn importing(mut window: Window, files: &[(&str, &str)]) -> Window {
    for (name, text) in files {
        fs::write(window.path(name), text).unwrap();
    }
    window.choosing(files[0].0, |window| window.ctrl(Key::I));
    window
}

fn house() -> Window {
    importing(Window::new(), &[("house.csv", LAYOUT), ("legend.txt", ROOMS), ("people.csv", PEOPLE)])
}

#[test]
fn what_was_understood_is_shown_and_can_be_corrected() {
    let mut window = house();
    let shown = [
        "From people.csv",
        "From legend.txt",
        "the standard ones",
        "W4 at E3",
        "6 × 4 cells, with 3 rooms and 3 doors",
    ];
    for words in shown {
        window.see(words);
    }
    assert!(window.app().open.is_none());
    window.fill("Name of imported suspect 1", "Anna");
    window.click("Colour of Bob");
    window.click("Pink");
    window.key(Key::Escape);
    window.fill("Start of Bob", "A3");
    window.fill("Start of Anna", "d2");
    window.click("Remove Hall");
    window.click("Remove Rope");
    window.click("Add a suspect");
    window.fill("Name of imported room 2", "Den");
    window.see("with 2 rooms and 2 doors");
    window.click("Import");

    let design = window.design::<Board>();
    let wanted = ["Anna", "Bob", "Cy", "New suspect", "Candlestick", "Knife", "Revolver", "Wrench", "Kitchen", "Den"];
    assert_eq!(design.card_names().collect::<Vec<_>>(), wanted);
    assert_eq!(design.suspects[1].colour.unwrap().to_string(), "#e872ad");
    assert_eq!([design.suspects[0].start, design.suspects[1].start], [Pos::new(3, 1), Pos::new(1, 2)], "A3 is a wall");
    assert_eq!(design.layout.to_rows()[3], "######");
    assert_eq!(design.layout.get(design.suspects[2].start), Some('.'), "Cy has left the hall");
}

#[test]
fn cancelling_leaves_what_was_open() {
    let mut window = importing(Window::editing(shipped("Nile Run")), &[("jumps.csv", "4,14\n17,7\n9,9\n")]);
    window.see("10 × 10 cells, with 1 ladder and 1 snake");
    window.see("Row 3: 9 leads to itself");
    window.key(Key::Escape);
    assert_eq!(window.workspace().design(), shipped("Nile Run"));
}

#[test]
fn a_missing_set_up_file_is_explained_before_it_is_asked_for() {
    let mut window = importing(Window::new(), &[("house.csv", LAYOUT), ("key.md", ROOMS), ("short.md", &ROOMS[17..])]);
    window.see("This board needs its set-up file");
    assert!(!window.is_waiting());
    window.choosing("short.md", |window| window.click("Choose the set-up file…"));
    window.see("cell A1 holds “K”");
    window.choosing("key.md", |window| window.click("Choose the set-up file…"));
    window.see("From key.md");
    window.key(Key::Enter);
    assert_eq!(window.workspace().kind(), Kind::Mystery);
}

#[test]
fn another_set_up_file_can_be_chosen_and_a_bad_one_costs_no_correction() {
    let mut window = house();
    window.click("Remove Cy");
    window.choosing("people.csv", |window| window.click("Use another set-up file…"));
    window.see("it lists no room");
    assert!(window.control("Start of Bob").is_some() && window.control("Start of Cy").is_none());
    fs::write(window.path("other.txt"), ROOMS.replace("Hall", "Porch")).unwrap();
    window.choosing("other.txt", |window| window.click("Use another set-up file…"));
    assert!(!window.shows("it lists no room"));
    window.click("Import");
    assert_eq!(window.design::<Board>().rooms[2].name, "Porch");
}

#[test]
fn an_export_replaces_no_file_of_the_import_and_no_strangers_set_up_file() {
    let mut window = house();
    window.click("Import");
    fs::write(window.path("mine-setup.txt"), "My notes").unwrap();
    for (chosen, spared, text) in [
        ("house.csv", "house.csv", LAYOUT),
        ("people", "people.csv", PEOPLE),
        ("mine.csv", "mine-setup.txt", "My notes"),
    ] {
        window.run(Command::Export(Format::Sheet));
        window.choosing(chosen, |window| window.click("Export…"));
        window.see("Nothing was written");
        window.see(spared);
        window.click("OK");
        assert_eq!(fs::read_to_string(window.path(spared)).unwrap(), text);
    }
}

#[test]
fn a_bad_setting_is_named_at_the_start() {
    let window = Window::new();
    fs::create_dir_all(window.path("data")).unwrap();
    fs::write(window.path("data/settings.json"), r#"{ "version": 1, "speed": "warp", "name": "Jo" }"#).unwrap();
    let mut window = window.restart();
    window.see("`speed` was not used");
    assert_eq!(window.app().context.settings.name, "Jo");
}
