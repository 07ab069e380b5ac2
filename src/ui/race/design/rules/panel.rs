//! The rules in the settings. Those that a plain board has no use for are folded away.

use crate::{
    engine::words,
    games::race::{Coins, Design, MAX_PLAYERS, Overshoot, ReadyThrow, Start, limits::MAX_COUNT},
    language::say,
    ui::{
        design::Edit,
        kit::{
            fields, icons, phrase,
            speech::Speaks,
            widgets::{self, button},
        },
        race::design::{RaceEditor, sheet::Sheet},
    },
};
use egui::Ui;

impl RaceEditor {
    pub fn rules_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, &say!(ui, "app-rules"));
        let (before, ready_throws) =
            (edit.design.rules.clone(), ReadyThrow::ALL.map(|ready| ready.throws(edit.design)));
        let has_finish = edit.design.finishes().next().is_some();
        let mut players = edit.design.rules.players;
        if fields::number(ui, &say!(ui, "app-players"), &mut players, 1..=MAX_PLAYERS) {
            edit.design.set_players(players);
        }
        let rules = &mut edit.design.rules;
        if has_finish {
            let first = if rules.starts.is_empty() {
                say!(ui, "editor-start-first-cell")
            } else {
                say!(ui, "editor-start-own")
            };
            fields::choice(
                ui,
                &say!(ui, "editor-start"),
                &mut rules.start,
                &[(Start::FirstCell, first), (Start::OffBoard, say!(ui, "editor-start-off-board"))],
            );
            let overshoots = [
                (Overshoot::Win, say!(ui, "editor-overshoot-wins")),
                (Overshoot::Stay, say!(ui, "editor-overshoot-stays")),
                (Overshoot::Bounce, say!(ui, "editor-overshoot-bounces")),
            ];
            fields::choice(ui, &say!(ui, "editor-overshoot"), &mut rules.overshoot, &overshoots);
        }
        if !edit.design.questions.is_empty()
            && button(&say!(ui, "editor-change-questions")).icon(icons::ICON_QUIZ).wide().clicked(ui)
        {
            self.open(Sheet::Questions, edit);
        }
        let pawns = match edit.design.rules.pawns {
            1 => say!(ui, "editor-pawns-summary"),
            pawns => say!(ui, "editor-pawns-each-summary", pawns),
        };
        widgets::fold(ui, &say!(ui, "editor-pawns"), &pawns, |ui| self.pawns_ui(ui, edit));
        if has_finish {
            let summary = if edit.design.rules.together { say!(ui, "editor-together-summary") } else { String::new() };
            widgets::fold(ui, &say!(ui, "editor-ending"), &summary, |ui| self.ending_ui(ui, edit));
        }
        widgets::fold(ui, &say!(ui, "editor-more-rules"), &say!(ui, "editor-more-rules-summary"), |ui| {
            self.more_rules_ui(ui, edit)
        });
        // With no finish, the ending is the first thing to know.
        if !has_finish {
            widgets::section(ui, &say!(ui, "editor-ending"));
            self.ending_ui(ui, edit);
        }
        if edit.design.rules != before {
            edit.design.rules.refit_pawns();
        }
        edit.design.refit_ready_throws(ready_throws);
    }

    fn more_rules_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        self.turn_ui(ui, edit);
        widgets::section(ui, &say!(ui, "editor-head-starts"));
        head_starts_ui(ui, edit.design, self.shows_money);
        ui.add_space(6.0);
        let mut is_loop = edit.design.rules.is_loop;
        if ui.checkbox(&mut is_loop, say!(ui, "editor-track-is-loop")).changed() {
            edit.design.set_loop(is_loop);
        }
        if !self.shows_money {
            self.money_switch_ui(ui, edit);
        }
    }
}

fn head_starts_ui(ui: &mut Ui, design: &mut Design, with_money: bool) {
    let (longest, money, rules) = (design.longest_head_start(), design.names().coins_message(), &mut design.rules);
    let seats = rules.handicaps.len().max(rules.players as usize).min(MAX_PLAYERS as usize);
    let (mut extras, mut changed) = (Vec::from_iter((0..seats).map(|seat| rules.handicap(seat))), false);
    for (extra, seat) in extras.iter_mut().zip(1_u32..) {
        phrase::sentence(ui, |ui| {
            ui.label(say!(ui, "editor-head-start-seat", seat));
            changed |= phrase::number(ui, &say!(ui, "editor-head-start-cells", seat), &mut extra.cells, 0..=longest);
            ui.label(say!(ui, "editor-unit-cells"));
            if with_money {
                changed |= phrase::number(
                    ui,
                    &say!(ui, "editor-head-start-coins", seat),
                    &mut extra.coins.0,
                    0..=Coins::MAX.0,
                );
                ui.label(ui.say(&money));
            }
            for token in design.tokens.iter().filter(|token| !token.shared) {
                let (name, mut count) =
                    (words::shorten(&token.name, 20), extra.tokens.get(&token.name).copied().unwrap_or(0));
                if phrase::number(
                    ui,
                    &say!(ui, "editor-head-start-tokens", name = &name, seat),
                    &mut count,
                    0..=MAX_COUNT,
                ) {
                    extra.tokens.insert(token.name.clone(), count);
                    extra.tokens.retain(|_, count| *count > 0);
                    changed = true;
                }
                ui.label(name);
            }
        });
    }
    if changed {
        rules.set_handicaps(extras);
    }
}
