//! Two-sided pairs: their table, wide tiles, and the memory game.

use super::{
    Window,
    driver::FRAME_SECONDS,
    pairs::{dealt, tiles},
};
use crate::{
    engine::Pos,
    games::{
        AnyDesign, Kind,
        pairs::{Board, Design},
    },
    picture::Drawn,
    ui::command::Command,
};
use egui::{Event, Key, PointerButton, Pos2, vec2};
use serde_json::{Value, json};

const DEFINITION: &str = "the money that a business keeps at hand, to pay for its wages and stock from day to day";

fn playing(stages: Value) -> Window {
    let faces = json!({ "A": { "text": DEFINITION }, "B": { "text": "le chat" } });
    dealt(json!({ "stages": stages, "faces": faces }))
}

/// Near the right end of a wide tile in the first row.
fn tile(window: &Window, column: i32) -> Pos2 {
    let (first, width) = (window.on_screen(Pos::new(0, 0)), Board::cell_width(&window.design::<Board>(), 0));
    let unit = window.on_screen(Pos::new(1, 0)).x - first.x;
    first + vec2(((column as f32 + 0.9) * width - 0.5) * unit, 0.0)
}

fn click(window: &mut Window, column: i32) {
    window.stroke(PointerButton::Primary, &[tile(window, column)]);
}

#[test]
fn pairs_are_typed_with_enter_removed_and_brought_back() {
    let mut window = Window::editing(AnyDesign::new(Kind::Pairs));
    window.click("Two-sided pairs…");
    window.click("Add a pair");
    for text in ["le chat", "the cat", "le chien"] {
        window.type_text(text);
        window.key(Key::Enter);
    }
    window.type_text("the dog");
    let both = [("le chat", "the cat"), ("le chien", "the dog")].map(|(one, other)| (one.into(), other.into()));
    assert_eq!(window.design::<Board>().word_pairs(), both);
    window.click("Remove pair 1");
    assert_eq!(window.design::<Board>().word_pairs(), both[1..]);
    window.ctrl(Key::Z);
    assert_eq!(window.design::<Board>().word_pairs(), both);
    window.click("Memory game");
    assert!(window.design::<Board>().stages[0].face_down);
    window.click("Done");
    window.see("No problems.");
}

#[test]
fn typing_goes_on_at_the_end_of_a_long_table() {
    let list: Vec<_> = (0..200).map(|number| (format!("mot {number}"), format!("word {number}"))).collect();
    let mut window = Window::editing(AnyDesign::Pairs(Design::of_word_pairs("", &list).value));
    window.click("Two-sided pairs…");
    window.click("Add a pair");
    for text in ["un", "one", "deux", "two"] {
        window.type_text(text);
        window.key(Key::Enter);
    }
    let added = [("un", "one"), ("deux", "two"), ("", "")].map(|(one, other)| (one.into(), other.into()));
    assert_eq!(window.design::<Board>().word_pairs()[200..], added);
}

#[test]
fn a_long_text_shows_in_full_on_pointing_but_only_while_its_tile_is_face_up() {
    let mut window = playing(json!([{ "layout": ["ABAB"], "join": "anywhere", "face_down": true }]));
    window.frame([Event::PointerMoved(tile(&window, 0))]);
    window.settle();
    assert!(!window.shows(DEFINITION));
    click(&mut window, 0);
    window.see(DEFINITION);
    click(&mut window, 1);
    window.see("A1 and B1 do not match");
    window.frame([Event::PointerMoved(tile(&window, 0))]);
    window.see(DEFINITION);
    for _ in 0..(2.0 / FRAME_SECONDS) as usize {
        window.frame([]);
    }
    assert!(!window.shows(DEFINITION));
    click(&mut window, 3);
    click(&mut window, 1);
    assert_eq!(tiles(&window), ["A.A."]);
}

#[test]
fn a_stage_is_chosen_from_play() {
    let mut window = playing(json!([{ "layout": ["AA"] }, { "layout": ["BB"] }, { "layout": ["CC"] }]));
    window.click("Go to a stage");
    window.click("Stage 3");
    window.until("the deal", |window| window.can(Command::Restart));
    window.see("Stage 3 of 3, unranked");
    assert_eq!(tiles(&window), ["CC"]);
}

#[test]
fn rows_pasted_into_a_cell_come_in_as_a_list() {
    let first = [("un".to_owned(), "one".to_owned())];
    let mut window = Window::editing(AnyDesign::Pairs(Design::of_word_pairs("", &first).value));
    window.click("Two-sided pairs…");
    window.click("First face of pair 1");
    window.frame([Event::Paste("deux\ttwo\ntrois\tthree\n".into())]);
    window.click("Add to this design");
    let pairs = window.design::<Board>().word_pairs();
    assert_eq!((pairs.len(), &pairs[0]), (3, &first[0]));
    window.ctrl(Key::Z);
    assert_eq!(window.design::<Board>().word_pairs(), first);
}
