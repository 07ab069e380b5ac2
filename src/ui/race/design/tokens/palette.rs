//! What the token tool offers: the design's tokens, and ready cards that use tokens.

use crate::{
    games::race::{Named, limits::MAX_TOKENS, ready},
    picture::race::tokens::token_symbol,
    ui::{
        design::Edit,
        kit::{fields, widgets},
        race::design::{
            RaceEditor,
            cards::tiles::tiles_ui,
            conditions::NEW_TOKEN,
            editor::{HeldToken, RaceTool},
            sheet::Sheet,
        },
    },
};
use egui::Ui;

impl RaceEditor {
    pub fn tokens_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, "Tokens");
        if edit.design.tokens.is_empty() {
            widgets::note(ui, "Things to collect and count: keys, lives, badges, fruit on a tree.");
        }
        for index in 0..edit.design.tokens.len() {
            let token = &edit.design.tokens[index];
            let (detail, is_held) = (if token.shared { "Shared" } else { "" }, self.token == HeldToken::Listed(index));
            let row = widgets::art_row(ui, &token.name, detail, is_held, |picture, rect| {
                token_symbol(picture, token, rect.center(), 0.95)
            });
            if row.clicked() {
                self.sheets.clear();
                self.open(Sheet::Token(index), edit);
            }
        }
        if fields::add(ui, "token", edit.design.tokens.len(), MAX_TOKENS) {
            self.sheets.clear();
            self.list_tokens([&edit.design.unused_name(Named::Token, NEW_TOKEN)], edit);
        }
        widgets::section(ui, "Ready cards");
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
            let is_unnamed = name.starts_with(NEW_TOKEN) && !edit.design.has(Named::Token, name);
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
