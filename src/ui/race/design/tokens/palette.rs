//! What the token tool offers: the design's tokens, and ready cards that use tokens.

use crate::{
    games::race::{Named, limits::MAX_TOKENS, ready},
    language::say,
    picture::race::tokens::token_symbol,
    ui::{
        design::Edit,
        kit::{fields, speech::Speaks, widgets},
        race::design::{
            RaceEditor,
            cards::tiles::tiles_ui,
            conditions::new_token_name,
            editor::{HeldToken, RaceTool},
            sheet::Sheet,
        },
    },
};
use egui::Ui;

impl RaceEditor {
    pub fn tokens_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, &say!(ui, "tokens-heading"));
        if edit.design.tokens.is_empty() {
            widgets::note(ui, say!(ui, "tokens-none-yet"));
        }
        for index in 0..edit.design.tokens.len() {
            let token = &edit.design.tokens[index];
            let detail = if token.shared { say!(ui, "tokens-is-shared") } else { String::new() };
            let is_held = self.token == HeldToken::Listed(index);
            let row = widgets::art_row(ui, &token.name, &detail, is_held, |picture, rect| {
                token_symbol(picture, token, rect.center(), 0.95)
            });
            if row.clicked() {
                self.sheets.clear();
                self.open(Sheet::Token(index), edit);
            }
        }
        if fields::add(ui, &say!(ui, "tokens-noun"), edit.design.tokens.len(), MAX_TOKENS) {
            self.sheets.clear();
            self.list_tokens([&edit.design.unused_name(Named::Token, &new_token_name(edit.design))], edit);
        }
        widgets::section(ui, &say!(ui, "tokens-ready-cards"));
        let cards = ready::token_cards(edit.design, self.shows_money);
        let is_held = |card: &_| matches!(&self.token, HeldToken::Card(held) if held == card);
        if let Some(card) = tiles_ui(ui, edit.design, &cards, is_held) {
            self.sheets.clear();
            (self.token, edit.state.tool) = (HeldToken::Card(card), Some(RaceTool::Token));
        }
    }

    /// Adds those that a sentence has come to name. A new one is opened to be given its name.
    pub fn list_tokens<'a>(&mut self, names: impl IntoIterator<Item = &'a String>, edit: &mut Edit<'_, Self>) {
        for name in names {
            let is_unnamed = name.starts_with(&new_token_name(edit.design)) && !edit.design.has(Named::Token, name);
            match edit.design.list_token(name) {
                Ok(index) if is_unnamed => {
                    self.open(Sheet::Token(index), edit);
                    self.is_naming = true;
                }
                Ok(_) => {}
                Err(refusal) => edit.context.toast(refusal),
            }
        }
    }
}
