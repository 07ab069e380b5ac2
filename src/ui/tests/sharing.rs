//! Sending a game as a web page, and taking homework back.

use super::{Window, lists::Dropped, shipped};
use crate::{
    games::race,
    player::tests::{quiz, result_of},
    ui::command::Command,
};
use egui::Key;
use std::{fs, sync::Arc};

fn drop_files(window: &mut Window, files: &[(&str, &str)]) {
    for (name, text) in files {
        let path = window.path(name);
        fs::write(&path, text).unwrap();
        window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    }
    window.settle();
}

#[test]
fn a_copy_for_someone_with_nothing_is_a_page_that_opens_again() {
    let mut window = Window::editing(quiz("Sums"));
    let design = window.design::<race::Board>();
    window.run(Command::Share);
    window.click("Nothing: a web page");
    window.see("The answers are inside the file");
    window.see("it is not proof");
    window.choosing("sums.html", |window| window.click("Export…"));
    window.until("it is written", |window| window.path("sums.html").exists());

    let mut window = window.restart_with("sums.html");
    window.see("taken whole from a web page");
    window.click("Import");
    assert_eq!(window.design::<race::Board>(), design);
}

#[test]
fn a_copy_can_be_for_a_printer_or_for_gridsmith_and_only_homework_is_warned_of() {
    let mut window = Window::editing(shipped("Snakes and Ladders"));
    window.run(Command::Share);
    window.choosing("copy.json", |window| window.click("Gridsmith: the design"));
    window.until("it is written", |window| window.path("copy.json").exists());
    for (way, shown) in [("A printer: a kit", "Paper"), ("Nothing: a web page", "iPad")] {
        window.run(Command::Share);
        window.click(way);
        window.see(shown);
        assert!(!window.shows("The answers are inside the file"));
        window.key(Key::Escape);
    }
}

#[test]
fn results_that_are_pasted_or_dropped_add_up_to_one_report_that_is_kept() {
    let design = quiz("Sums");
    let [ann, bo, cy, di] =
        ["Ann", "Bo", "Cy", "Di"].map(|name| result_of(&design, name, if name == "Bo" { "54" } else { "56" }));
    let mut window = Window::editing(design);
    window.paste(&format!("{ann}\n{bo}"));
    window.see("2 pupils, 1 question, 50% right.");
    window.paste(&cy);
    window.see("3 pupils");
    window.click("Close");

    let other = result_of(&quiz("Tables"), "Ed", "56");
    drop_files(
        &mut window,
        &[("di.txt", &di), ("ed.txt", &other), ("ann.txt", &ann), ("cut.txt", &bo[..70]), ("note.txt", "Hello")],
    );
    window.see("The result of Ed, in ed.txt: it is of another game, “Tables”");
    window.see("The result of Ann, in ann.txt: it is in the report already");
    window.see("Result 1, in cut.txt: it is cut short");
    window.see("There is no pupil’s result in note.txt");
    window.key(Key::Escape);
    window.see("4 pupils, 1 question, 75% right.");

    let mut window = window.restart();
    window.paste(&ann);
    window.see("First open the quiz");
    window.key(Key::Escape);
    window.key(Key::F8);
    window.see("4 pupils");
}
