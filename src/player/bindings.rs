//! What the page's worker calls.

use super::table::{self, AnyTable};
use crate::{
    language::{Language, Message, message},
    picture::emoji,
    store::web_page,
};
use std::time::Duration;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Player(Box<dyn AnyTable>);

/// An error is a sentence for whoever plays.
#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(design: &str, emoji: &str, catalogue: &str) -> Result<Player, String> {
        // Without its catalogue it has no words, and the page says in its own that the game cannot be played.
        Language::supply(serde_json::from_str(catalogue).map_err(|error| error.to_string())?);
        emoji::supply(serde_json::from_str(emoji).map_err(unreadable)?);
        table::open(&web_page::parse(design).map_err(|error| damaged(error.message()))?)
            .map(Self)
            .map_err(|why| Language::supplied().say(&why.0))
    }

    /// Takes a `Request` and gives its answer, both as JSON. `millis` is measured from any fixed moment.
    pub fn answer(&mut self, request: &str, millis: f64) -> Result<String, String> {
        let request = serde_json::from_str(request).map_err(unreadable)?;
        self.0
            .answer(request, Duration::from_millis(millis as u64))
            .map_err(|why| Language::supplied().say(&why.message()))
    }
}

fn unreadable(error: serde_json::Error) -> String {
    damaged(Message::verbatim(error.to_string()))
}

fn damaged(cause: Message) -> String {
    Language::supplied().say(&message!("exported-damaged", cause))
}
