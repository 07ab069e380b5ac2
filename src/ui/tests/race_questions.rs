//! Writing questions in their table, and answering them in play.

use super::{Window, design};
use crate::{
    games::{
        AnyDesign, Kind,
        race::{Board, Cell, Question, quiz},
    },
    ui::command::Command,
};
use egui::Key;
use serde_json::json;

#[test]
fn questions_are_typed_row_by_row_and_undone() {
    let mut window = Window::editing(AnyDesign::new(Kind::Race));
    window.click("Questions…");
    window.fill("Question of question 1", "2 + 2?");
    window.type_text("3 + 3?");
    window.fill("Right answer of question 1", "4");
    window.type_text("6");
    window.fill("Wrong 2 of question 2", "7");
    let questions = window.design::<Board>().questions;
    let rows: Vec<_> = questions
        .iter()
        .map(|question| {
            (question.text.as_str(), question.solution(crate::language::Language::english()), question.choices().len())
        })
        .collect();
    assert_eq!(rows, [("2 + 2?", "4".into(), 0), ("3 + 3?", "6".into(), 2)]);
    assert_eq!(window.design::<Board>().rules.throws, [quiz::answer_to_move()]);
    window.click("Remove question 1");
    assert_eq!(window.design::<Board>().questions.len(), 1);
    window.ctrl(Key::Z);
    assert_eq!(window.design::<Board>().questions, questions);
}

#[test]
fn the_order_of_answers_is_set_and_follows_their_edits() {
    let question = json!({ "text": "Pet?", "right": ["Dog"], "wrong": ["Oak", "Elm"], "order": ["Oak", "Dog", "Elm"] });
    let mut window = Window::editing(design("race", json!({ "questions": [question] })));
    window.click("Questions…");
    window.fill("Right answer of question 1", "Cat");
    window.fill("Wrong 3 of question 1", "Ash");
    assert_eq!(window.design::<Board>().questions[0].order, ["Oak", "Cat", "Elm", "Ash"]);
    window.click("Order of the answers to question 1");
    window.click("Move Cat up");
    assert_eq!(window.design::<Board>().questions[0].order, ["Cat", "Oak", "Elm", "Ash"]);
    window.click("Always in this order");
    assert_eq!(window.design::<Board>().questions[0].order, [""; 0]);
}

#[test]
fn only_the_rows_in_sight_are_shown_and_search_finds_the_rest() {
    let question = |n: u32| Question { text: format!("Number {n}?"), right: vec!["Yes".into()], ..Question::default() };
    let mut window = Window::editing(AnyDesign::Race(quiz::race_of(
        "Many",
        (1..=5000).map(question).collect(),
        crate::language::Language::english(),
    )));
    window.click("Questions…");
    assert!(window.shows("Number 3?") && !window.shows("Number 100?"));
    window.fill("Search the questions", "number 4321");
    window.see("1 of 5,000 questions");
    window.fill("Topic of question 4321", "Late");
    assert_eq!(window.design::<Board>().topic_names(), ["Late"]);
}

fn asked(question: serde_json::Value, rules: serde_json::Value) -> Window {
    let AnyDesign::Race(mut race) = design("race", json!({ "questions": [question], "rules": rules })) else {
        panic!()
    };
    race.set_answer_to_move(true);
    Window::playing::<Board>(AnyDesign::Race(race), 2, 0, &["roll 3"])
}

#[test]
fn a_key_answers_the_verdict_waits_and_wrong_answers_are_saved_as_text() {
    let mut window = asked(json!({ "text": "=1+1", "right": ["True"], "wrong": ["False"] }), json!({}));
    window.see("=1+1");
    window.key(Key::B);
    window.see("Not this time.");
    assert!(!window.can(Command::Roll));
    window.key(Key::Enter);
    window.choosing("missed", |window| window.click("Save the wrong answers…"));
    let saved = std::fs::read_to_string(window.path("missed.csv")).unwrap();
    assert!(saved.contains(r#""Ann","","'=1+1","False","True""#), "{saved}");
    for _ in 0..3 {
        window.ctrl(Key::Z);
    }
    assert_eq!(window.game::<Board>().steps(), 0);
}

#[test]
fn the_table_rules_on_an_open_answer() {
    let mut window =
        asked(json!({ "text": "Name a colour.", "right": ["Vermilion"] }), json!({ "answer_seconds": 600 }));
    window.see("Say your answer aloud.");
    assert!(!window.shows("Vermilion"));
    window.click("Show the answer");
    window.see("Vermilion");
    window.key(Key::Y);
    assert_eq!(window.game::<Board>().state().cell(crate::engine::Seat(0)), Cell(4));
}

#[test]
fn time_runs_out_on_the_screen() {
    let mut window =
        asked(json!({ "text": "Quick!", "right": ["Now"], "wrong": ["Later"] }), json!({ "answer_seconds": 1 }));
    window.see("Time is up.");
    assert_eq!(window.game::<Board>().script().last().unwrap(), "timeout");
}

#[test]
fn a_long_question_and_its_answers_are_shown_to_their_ends() {
    let long = |end: &str| "word ".repeat(600) + end;
    let mut window = asked(json!({ "text": long("Why?"), "right": [long("Yes")], "wrong": [long("No")] }), json!({}));
    ["Why?", "Yes", "No"].into_iter().for_each(|end| window.see(&long(end)));
}
