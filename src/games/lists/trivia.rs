//! The JSON of Open Trivia DB.

use super::{
    markup,
    reading::{Place, Reading},
};
use crate::games::race::Question;
use serde_json::Value;

const QUESTION_KEY: &str = "\"question\"";

/// Takes a whole response, or its `results` alone.
pub fn read(text: &str) -> Option<Reading> {
    if !text.contains("\"correct_answer\"") {
        return None;
    }
    let json: Value = serde_json::from_str(text).ok()?;
    let results = json.get("results").unwrap_or(&json).as_array()?;
    let mut lines = text.lines().zip(1..).flat_map(|(line, number)| line.matches(QUESTION_KEY).map(move |_| number));
    let (mut reading, mut line) = (Reading::default(), 1);
    for result in results {
        line = result.get("question").and_then(|_| lines.next()).unwrap_or(line);
        let question = Question {
            text: words(&result["question"]),
            right: answers(&result["correct_answer"]),
            wrong: answers(&result["incorrect_answers"]),
            topic: words(&result["category"]),
            picture: None,
        };
        reading.add(Place::Line(line), question);
    }
    Some(reading.finished())
}

fn answers(value: &Value) -> Vec<String> {
    value.as_array().map_or_else(|| vec![words(value)], |all| all.iter().map(words).collect())
}

fn words(value: &Value) -> String {
    match value {
        Value::String(text) => markup::decoded(text),
        Value::Number(_) | Value::Bool(_) => value.to_string(),
        _ => String::new(),
    }
}
