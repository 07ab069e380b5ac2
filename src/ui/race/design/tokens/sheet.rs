//! Editing a token.

use crate::{
    engine::words,
    games::race::{
        Named, Token, Winner,
        limits::{MAX_COUNT, MAX_NAME_CHARACTERS},
    },
    language::{Arg, message, say},
    picture::race::tokens::token_symbol,
    ui::{
        design::Edit,
        kit::{
            fields, icons, phrase,
            speech::Speaks,
            widgets::{self, button},
        },
        race::design::{
            RaceEditor,
            cards::blanks::{Blanks, nothing},
            naming,
        },
    },
};
use egui::{Ui, Vec2, vec2};

impl RaceEditor {
    pub fn token_sheet_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        let mut token = edit.design.tokens[index].clone();
        ui.horizontal_top(|ui| {
            widgets::art(ui, Vec2::splat(64.0), |picture, rect| token_symbol(picture, &token, rect.center(), 0.9));
            ui.vertical(|ui| {
                if let Some(name) = self.name_ui(ui, edit, Named::Token, &say!(ui, "tokens-name"), &token.name) {
                    naming::suggest_emoji(&mut token.emoji, &token.name, &name, edit.design.language.spoken());
                    token.name = name;
                }
                naming::symbol_ui(ui, edit.context, &mut token.emoji, &mut token.picture);
            });
        });
        plural_ui(ui, &mut token);
        counts_ui(ui, &mut token, edit.design.rules.winner == Winner::Points);
        places_ui(ui, &mut token);
        let name = token.name.clone();
        if token != edit.design.tokens[index] {
            edit.design.change_token(index, token);
        }
        let uses = edit.design.uses(Named::Token, &name);
        if !uses.is_empty() {
            widgets::note(ui, say!(ui, "used-where", places = Arg::some(uses, 20)));
        }
        widgets::section(ui, &say!(ui, "tokens-endings"));
        self.conditional_endings_ui(ui, edit, Some(index));
        ui.add_space(10.0);
        self.delete_ui(ui, edit, Named::Token, &name);
    }
}

fn plural_ui(ui: &mut Ui, token: &mut Token) {
    widgets::fold(ui, &say!(ui, "tokens-plural"), &token.plural.clone(), |ui| {
        if fields::text(ui, &say!(ui, "tokens-plural-field"), "", &mut token.plural).changed() {
            token.plural = token.plural.chars().take(MAX_NAME_CHARACTERS).collect();
        }
        widgets::note(ui, say!(ui, "tokens-plural-note", name = words::brief(&token.name)));
    });
}

fn counts_ui(ui: &mut Ui, token: &mut Token, points_win: bool) {
    widgets::section(ui, &say!(ui, "tokens-who-has-it"));
    let [own, shared] = [say!(ui, "tokens-each-their-own"), say!(ui, "tokens-everyone-shares")];
    let kinds = [(false, own.as_str()), (true, shared.as_str())];
    token.shared = widgets::tabs(ui, vec2(ui.available_width(), 26.0), token.shared, &kinds).unwrap_or(token.shared);
    (token.start, token.most) =
        phrase::sentence(ui, |ui| start_and_most_ui(ui, token)).unwrap_or((token.start, token.most));
    if !token.shared && (points_win || token.points != 1) {
        let (mut blanks, count, most) = (Blanks::default(), token.points, MAX_COUNT as i32);
        let number = blanks.number(message!("control-token-points"), count, -most..=most, |points| points);
        let sentence = message!("row-token-worth", number, count);
        token.points = phrase::sentence(ui, |ui| blanks.show(ui, &sentence)).unwrap_or(count);
    }
}

fn start_and_most_ui(ui: &mut Ui, &Token { start, most, shared, .. }: &Token) -> Option<(u32, Option<u32>)> {
    let limits = [(None, message!("row-any-number")), (Some(most.unwrap_or(start.max(1))), message!("row-at-most"))];
    let mut blanks = Blanks::default();
    let number = blanks.number(message!("control-token-start"), start, 0..=MAX_COUNT, move |start| (start, most));
    let limit = blanks.menu(message!("control-token-limit"), most, limits, move |most| (start, most));
    let most = most.map_or_else(nothing, |most| {
        blanks.number(message!("control-token-most"), most, 0..=MAX_COUNT, move |most| (start, Some(most)))
    });
    blanks.show(ui, &message!("row-token-start", number, limit, most, shared))
}

fn places_ui(ui: &mut Ui, token: &mut Token) {
    widgets::section(ui, &say!(ui, "tokens-on-the-board"));
    if !token.shared {
        return widgets::note(ui, say!(ui, "tokens-place-own"));
    }
    widgets::note(ui, say!(ui, "tokens-place-shared", takes = token.start > 0));
    widgets::note(ui, say!(ui, "tokens-place-beside"));
    let is_shown = token.pile.is_some() || !token.trail.is_empty();
    let label = if token.pile.is_some() { say!(ui, "tokens-remove-pile") } else { say!(ui, "tokens-remove-trail") };
    if is_shown && button(&label).icon(icons::ICON_CLOSE).clicked(ui) {
        token.take_off_the_board();
    }
}
