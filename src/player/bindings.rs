//! What the page's worker calls.

use super::table::{self, AnyTable};
use crate::{language::Language, picture::emoji, store::web_page};
use std::time::Duration;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Player(Box<dyn AnyTable>);

/// An error is a sentence for whoever plays.
#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(design: &str, emoji: &str, catalogue: &str) -> Result<Player, String> {
        Language::supply(serde_json::from_str(catalogue).map_err(damaged)?);
        emoji::supply(serde_json::from_str(emoji).map_err(damaged)?);
        table::open(&web_page::parse(design).map_err(damaged)?)
            .map(Self)
            .map_err(|why| Language::supplied().say(&why.0))
    }

    /// Takes a `Request` and gives its answer, both as JSON. `millis` is measured from any fixed moment.
    pub fn answer(&mut self, request: &str, millis: f64) -> Result<String, String> {
        let request = serde_json::from_str(request).map_err(damaged)?;
        self.0
            .answer(request, Duration::from_millis(millis as u64))
            .map_err(|why| Language::supplied().say(&why.message()))
    }
}

fn damaged(cause: impl std::fmt::Display) -> String {
    format!("This page is damaged: {cause}.")
}
