//! From a pasted, dropped or chosen list to a game.

use super::Window;
use crate::{
    games::{AnyDesign, Kind, pairs, race},
    language::Language,
    store::export::Format,
    ui::command::Command,
};
use egui::Key;
use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

const WORDS: &str = "le chat\tthe cat\nle chien\tthe dog\nla souris\nl'été\tsummer\n";
const QUIZ: &str = "Question,A,B,Answer\nSky?,blue,red,A\nBlood?,blue,red,B\n";

#[test]
fn words_pasted_on_the_start_screen_become_a_game() {
    let mut window = Window::new();
    window.paste(WORDS);
    window.see("3 pairs from two columns, and 1 left out");
    window.see("Left out line 3 (“la souris”)");
    window.click("Make the game");
    assert_eq!(window.design::<pairs::Board>().word_pairs()[2], ("l'été".into(), "summer".into()));
    assert!(window.can(Command::SwitchMode));
}

#[test]
fn a_game_of_a_list_takes_the_apps_language() {
    let (mut window, german) = (Window::new(), Language::best_of(["de".into()]));
    window.run(Command::Language(german));
    window.paste(WORDS);
    window.see("3 Paare (zwei Spalten), 1 weggelassen");
    window.see("Zeile 3 („la souris“) weggelassen");
    window.click("Spiel erstellen");
    let design = window.design::<pairs::Board>();
    assert_eq!((design.language(), design.title.as_str()), (german, "Meine Liste"));
}

#[test]
fn the_box_takes_a_list_whose_columns_and_game_can_be_chosen() {
    let mut window = Window::new();
    window.click("Make a game from a list");
    window.paste(WORDS);
    window.click("Quiz race");
    for (column, role) in [("Column 2", "Question"), ("Column 1", "Right answer")] {
        window.click(column);
        window.click(role);
    }
    window.click("Make the game");
    let first = window.design::<race::Board>().questions[0].clone();
    assert_eq!((first.text.as_str(), first.solution(Language::english()).as_str()), ("the cat", "le chat"));
}

#[test]
fn a_key_with_two_readings_is_asked_about_before_a_game_is_made() {
    let mut window = Window::new();
    window.paste("Question,A,B,Answer\n1 + 1,2,1,2\n");
    window.see("may be the place of a choice, or the answer itself");
    assert!(!window.shows("1 question from"));
    window.click("Keys are answers, so “2” is right");
    window.click("Make the game");
    assert_eq!(window.design::<race::Board>().questions[0].right, ["2"]);
}

#[test]
fn a_first_row_that_was_read_as_an_item_can_be_made_headings() {
    let mut window = Window::new();
    window.paste("River\tSea\nNile\tMediterranean\nVolga\tCaspian\n");
    window.see("was read as an item. If it holds headings, tick");
    window.click("The first row has headings");
    window.see("2 pairs from two columns");
}

#[test]
fn a_list_pasted_on_a_board_is_added_as_one_step() {
    let mut window = Window::editing(AnyDesign::new(Kind::Race));
    let before = window.design::<race::Board>();
    window.paste("Dear Jo");
    window.see("It is no list");
    window.paste(QUIZ);
    window.click("Add to this design");
    assert_eq!(window.design::<race::Board>().questions.len(), 2);
    window.ctrl(Key::Z);
    assert_eq!(window.design::<race::Board>(), before);
}

#[test]
fn a_new_game_from_a_paste_asks_about_unsaved_work() {
    let mut window = Window::editing(AnyDesign::new(Kind::Race));
    window.paste(QUIZ);
    window.click("Add to this design");
    window.paste(WORDS);
    window.click("Make a new game");
    window.see("Save your changes?");
}

#[test]
fn an_imported_list_is_exported_but_not_over_its_own_file() {
    let mut window = Window::new();
    fs::write(window.path("colours.csv"), QUIZ).unwrap();
    window.choosing("colours.csv", |window| window.ctrl(Key::I));
    window.click("Make the game");
    assert_eq!(window.workspace().title(), "Colours");
    for name in ["out.csv", "colours.csv"] {
        window.run(Command::Export(Format::List));
        window.choosing(name, |window| window.click("Export…"));
        window.until("the export ends", |window| !window.is_waiting());
    }
    window.see("the design was read from it");
    assert!(fs::read_to_string(window.path("out.csv")).unwrap().contains(r#""Blood?","red","blue""#));
}

#[test]
fn a_file_chosen_from_the_box_takes_its_place() {
    let mut window = Window::new();
    fs::write(window.path("squares.csv"), "3,9\n4,16\n5,25\n").unwrap();
    window.run(Command::NewFromList);
    window.choosing("squares.csv", |window| window.click("Choose a file…"));
    window.click("Make the game");
    assert_eq!(window.design::<pairs::Board>().word_pairs().len(), 3);
    assert!(!window.shows("Make a game from a list"));
}

#[derive(Debug)]
pub struct Dropped(pub PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_dropped_list_makes_a_game_or_joins_the_open_one() {
    let mut window = Window::new();
    let path = window.path("colours.csv");
    fs::write(&path, QUIZ).unwrap();
    for (answer, questions) in [("Make the game", 2), ("Add to this design", 4)] {
        window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.clone())));
        window.settle();
        window.click(answer);
        assert_eq!(window.design::<race::Board>().questions.len(), questions);
    }
}
