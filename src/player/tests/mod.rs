//! The player, asked as a page asks it, but compiled for this machine. `tests/browser` plays the page itself.

mod homework;
mod pages;
mod playing;

use super::table::{self, AnyTable};
use crate::games::{AnyDesign, testing::any_design};
use serde_json::{Value, json};
use std::time::Duration;

/// A table, and the latest of what it has told.
struct Page {
    table: Box<dyn AnyTable>,
    now: Duration,
    update: Value,
    view: Value,
    /// As a browser would have stored it.
    save: Value,
}

impl Page {
    fn of(design: &AnyDesign) -> Self {
        Self {
            table: table::open(design).unwrap(),
            now: Duration::ZERO,
            update: Value::Null,
            view: Value::Null,
            save: Value::Null,
        }
    }

    /// An empty name is a computer's.
    fn begun(design: &AnyDesign, names: &[&str], seed: u64) -> Self {
        let chair = |(name, piece): (&&str, u8)| json!({ "piece": piece, "name": name, "level": name.is_empty().then_some("skilled") });
        let mut page = Self::of(design);
        page.send(json!({ "begin": { "seats": Vec::from_iter(names.iter().zip(0..).map(chair)), "seed": seed } }));
        page
    }

    fn ask(&mut self, request: Value) -> Result<Value, String> {
        let answer = self.table.answer(serde_json::from_value(request).unwrap(), self.now);
        answer.map(|text| serde_json::from_str(&text).unwrap()).map_err(|why| why.to_string())
    }

    #[track_caller]
    fn send(&mut self, request: Value) {
        let mut update = self.ask(request).unwrap();
        if !update["view"].is_null() {
            self.view = update["view"].take();
        }
        if !update.is_null() {
            self.save["changes"] = update["save"]["changes"].clone();
            if !update["save"]["game"].is_null() {
                self.save["game"] = update["save"]["game"].clone();
            }
            self.update = update;
        }
    }

    fn act_request(&self, action: &str) -> Value {
        json!({ "act": { "step": self.view["step"], "action": action } })
    }

    #[track_caller]
    fn act(&mut self, script: &str) {
        script.split(", ").for_each(|action| self.send(self.act_request(action)));
    }

    fn pass_a_second(&mut self, is_reading: bool) {
        self.now += Duration::from_secs(1);
        self.send(json!({ "tick": { "is_reading": is_reading } }));
    }

    fn reloaded(self, design: &AnyDesign) -> Self {
        let save = self.save.clone();
        drop(self);
        let mut page = Self::of(design);
        page.send(json!({ "resume": save }));
        page
    }

    fn hand_in(&mut self, pupil: u32, name: &str) -> String {
        self.ask(json!({ "hand_in": { "pupil": pupil, "name": name } })).unwrap()["text"].as_str().unwrap().into()
    }
}

/// Each player is asked one question, and then finishes.
pub fn quiz(title: &str) -> AnyDesign {
    let fields = json!({
        "title": title, "columns": 3, "rows": 2, "path": ["A1", "B1", "C1"],
        "rules": { "players": 1, "faces": [1, 1], "recharge_every": 0, "needs_coins": false },
        "cards": [{ "cell": 2, "card": "own", "name": "Quiz" }],
        "own_cards": [{ "name": "Quiz", "do": [{ "effect": "ask" }] }],
        "questions": [{ "text": "7 x 8?", "right": ["56"], "wrong": ["54"] }],
    });
    any_design("race", fields)
}

/// What a pupil hands in who has played a `quiz`.
pub fn result_of(design: &AnyDesign, name: &str, answer: &str) -> String {
    let mut page = Page::begun(design, &[name], 1);
    page.act(&format!("roll, question, answer {answer}, roll"));
    page.hand_in(1, name)
}
