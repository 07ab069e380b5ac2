//! Editing a token.

use crate::{
    engine::words,
    games::race::{Named, Token, Winner, limits::MAX_COUNT},
    picture::race::tokens::token_symbol,
    ui::{
        design::Edit,
        kit::{
            icons, phrase,
            widgets::{self, button},
        },
        race::design::{RaceEditor, naming},
    },
};
use egui::{Ui, Vec2, vec2};

impl RaceEditor {
    pub fn token_sheet_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        let mut token = edit.design.tokens[index].clone();
        ui.horizontal_top(|ui| {
            widgets::art(ui, Vec2::splat(64.0), |picture, rect| token_symbol(picture, &token, rect.center(), 0.9));
            ui.vertical(|ui| {
                if let Some(name) = self.name_ui(ui, edit, Named::Token, "Name of the token", &token.name) {
                    naming::suggest_emoji(&mut token.emoji, &token.name, &name, edit.design.language.spoken());
                    token.name = name;
                }
                naming::symbol_ui(ui, edit.context, &mut token.emoji, &mut token.picture);
            });
        });
        counts_ui(ui, &mut token, edit.design.rules.winner == Winner::Points);
        places_ui(ui, &mut token);
        let name = token.name.clone();
        if token != edit.design.tokens[index] {
            edit.design.change_token(index, token);
        }
        let uses = edit.design.uses(Named::Token, &name);
        if !uses.is_empty() {
            widgets::note(ui, format!("It is used {}.", words::list_some(uses, 20)));
        }
        widgets::section(ui, "Winning and losing");
        self.conditional_endings_ui(ui, edit, Some(index));
        ui.add_space(10.0);
        self.delete_ui(ui, edit, Named::Token, &name, "token");
    }
}

fn counts_ui(ui: &mut Ui, token: &mut Token, points_win: bool) {
    widgets::section(ui, "Who has it");
    let kinds = [(false, "Each player has their own"), (true, "Everyone shares it")];
    token.shared = widgets::tabs(ui, vec2(ui.available_width(), 26.0), token.shared, &kinds).unwrap_or(token.shared);
    phrase::sentence(ui, |ui| {
        ui.label(if token.shared { "The table starts with" } else { "Each player starts with" });
        phrase::number(ui, "Count at the start", &mut token.start, 0..=MAX_COUNT);
        ui.label("and can have");
        let limits = [(None, "any number"), (Some(token.most.unwrap_or(token.start.max(1))), "at most")];
        phrase::menu(ui, "Limit of the token", &mut token.most, &limits);
        if let Some(most) = &mut token.most {
            phrase::number(ui, "Most of the token", most, 0..=MAX_COUNT);
        }
    });
    if !token.shared && (points_win || token.points != 1) {
        phrase::sentence(ui, |ui| {
            ui.label("Each is worth");
            phrase::number(ui, "Points for the token", &mut token.points, -(MAX_COUNT as i32)..=MAX_COUNT as i32);
            ui.label(if token.points == 1 { "point" } else { "points" });
        });
    }
}

fn places_ui(ui: &mut Ui, token: &mut Token) {
    widgets::section(ui, "On the board");
    if !token.shared {
        return widgets::note(ui, "Click cells of the track. Whoever stops there collects one.");
    }
    let change = if token.start > 0 { "takes one away" } else { "adds one" };
    widgets::note(ui, format!("Click cells of the track. Whoever stops there {change}."));
    widgets::note(
        ui,
        "Click the scenery to show it as a pile, or drag there to draw a trail that it walks as it counts.",
    );
    let is_shown = token.pile.is_some() || !token.trail.is_empty();
    let label = if token.pile.is_some() { "Remove its pile" } else { "Remove its trail" };
    if is_shown && button(label).icon(icons::ICON_CLOSE).clicked(ui) {
        token.take_off_the_board();
    }
}
