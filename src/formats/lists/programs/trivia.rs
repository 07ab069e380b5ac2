//! The JSON of Open Trivia DB.

use crate::{
    formats::lists::{
        draft::{Draft, Drafts},
        reading::Place,
        text::markup,
    },
    games::race::Question,
};
use base64::{Engine, engine::general_purpose::STANDARD};
use percent_encoding::percent_decode_str;
use serde_json::Value;

const QUESTION_KEY: &str = "\"question\"";

/// Takes a whole response, or its `results` alone.
pub fn read(text: &str) -> Option<Drafts> {
    if !text.contains("\"correct_answer\"") {
        return None;
    }
    let json: Value = serde_json::from_str(text).ok()?;
    let results = json.get("results").unwrap_or(&json).as_array()?;
    let mut lines = text.lines().zip(1..).flat_map(|(line, number)| line.matches(QUESTION_KEY).map(move |_| number));
    let (mut found, mut line) = (Drafts::default(), 1);
    for result in results {
        line = result.get("question").and_then(|_| lines.next()).unwrap_or(line);
        let encoding = Encoding::of(result);
        let (words, answers) = (|value| encoding.words(value), |value| encoding.answers(value));
        let question = Question {
            text: words(&result["question"]),
            right: answers(&result["correct_answer"]),
            wrong: answers(&result["incorrect_answers"]),
            topic: words(&result["category"]),
            ..Question::default()
        };
        found.drafts.push(Draft::new(Place::Line(line), question));
    }
    Some(found)
}

/// How the site was asked to write its text.
#[derive(Clone, Copy)]
enum Encoding {
    Entities,
    Url,
    Base64,
}

impl Encoding {
    fn of(result: &Value) -> Self {
        let (kind, question) = (Self::Base64.words(&result["type"]), result["question"].as_str().unwrap_or_default());
        if ["multiple", "boolean"].contains(&kind.as_str()) && result["type"] != kind {
            Self::Base64
        } else if question.contains("%20") && !question.contains(' ') {
            Self::Url
        } else {
            Self::Entities
        }
    }

    fn answers(self, value: &Value) -> Vec<String> {
        value.as_array().map_or_else(|| vec![self.words(value)], |all| all.iter().map(|one| self.words(one)).collect())
    }

    fn words(self, value: &Value) -> String {
        match (value, self) {
            (Value::String(text), Self::Entities) => markup::decoded(text),
            (Value::String(text), Self::Url) => percent_decode_str(text).decode_utf8_lossy().into(),
            (Value::String(text), Self::Base64) => STANDARD
                .decode(text)
                .ok()
                .and_then(|bytes| String::from_utf8(bytes).ok())
                .unwrap_or_else(|| text.clone()),
            (Value::Number(_) | Value::Bool(_), _) => value.to_string(),
            _ => String::new(),
        }
    }
}
