use super::{Kit, Setup, body, contents, design, names, words};
use crate::games::{AnyDesign, pairs};
use serde_json::json;

fn worksheet(design: &AnyDesign) -> Kit {
    let mut setup = Setup::default();
    setup.is_worksheet = true;
    Kit::new(design, setup)
}

fn rows(kit: &Kit, name: &str) -> Vec<Vec<String>> {
    let layers = kit.pages.iter().filter(|page| page.name == name).flat_map(contents);
    layers.map(|layer| words(layer).into_iter().map(String::from).collect()).collect()
}

#[test]
fn a_long_question_runs_on_whole_and_its_answer_is_on_another_page() {
    let long = "word ".repeat(2000) + "end?";
    let questions =
        json!([{ "text": "Red?", "right": ["Yes"], "wrong": ["No"] }, { "text": long, "right": ["Secret"] }]);
    let kit = worksheet(&design("race", json!({ "questions": questions })));
    let asked = rows(&kit, "Worksheet").concat().join(" ");
    assert!(asked.contains("1. Red? A Yes B No 2. word") && asked.contains("end?") && !asked.contains("Secret"));
    assert_eq!(asked.matches("word").count(), 2000);
    assert_eq!(
        (rows(&kit, "Answers").concat().join(" "), names(&kit).last()),
        ("1. A: Yes 2. Secret".into(), Some(&"Answers"))
    );
    assert!(
        kit.pages.iter().all(|page| contents(page).all(|row| body(page.size).expand(2.0).contains_rect(row.target)))
    );
}

#[test]
fn each_letter_of_the_answers_stands_by_the_right_words() {
    let squares = Vec::from_iter((1..=23).map(|side| (format!("{side} × {side}"), (side * side).to_string())));
    let design = pairs::Design::of_word_pairs("Squares", &squares).value;
    let kit = worksheet(&AnyDesign::Pairs(design.clone()));
    let lines = Vec::from_iter(rows(&kit, "Worksheet").into_iter().filter(|row| row.len() == 4));
    let (answers, pairs) = (rows(&kit, "Answers"), design.word_pairs());
    assert_eq!((lines.len(), answers.len()), (design.other_faces.len(), design.other_faces.len()));
    for ((line, answer), (one, other)) in lines.iter().zip(&answers).zip(&pairs) {
        let letter = answer[1].strip_suffix(&format!(": {other}")).unwrap();
        assert!(line[1] == *one && lines.iter().any(|line| line[2] == letter && line[3] == *other), "{answer:?}");
    }
}
