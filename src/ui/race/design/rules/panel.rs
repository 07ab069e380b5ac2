//! The rules in the settings. Those that a plain board has no use for are folded away.

use crate::{
    engine::words,
    games::race::{Coins, Design, MAX_PLAYERS, Overshoot, ReadyThrow, Start, limits::MAX_COUNT},
    ui::{
        design::Edit,
        kit::{
            fields, icons, phrase,
            widgets::{self, button},
        },
        race::design::{RaceEditor, sheet::Sheet},
    },
};
use egui::Ui;

impl RaceEditor {
    pub fn rules_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, "Rules");
        let (before, ready_throws) =
            (edit.design.rules.clone(), ReadyThrow::ALL.map(|ready| ready.throws(edit.design)));
        let has_finish = edit.design.finishes().next().is_some();
        let mut players = edit.design.rules.players;
        if fields::number(ui, "Players", &mut players, 1..=MAX_PLAYERS) {
            edit.design.set_players(players);
        }
        let rules = &mut edit.design.rules;
        if has_finish {
            let first = if rules.starts.is_empty() { "On cell 1" } else { "On their starts" };
            fields::choice(
                ui,
                "Start",
                &mut rules.start,
                &[(Start::FirstCell, first), (Start::OffBoard, "Off the board")],
            );
            let overshoots =
                [(Overshoot::Win, "Wins"), (Overshoot::Stay, "Stays put"), (Overshoot::Bounce, "Bounces back")];
            fields::choice(ui, "Too high a roll", &mut rules.overshoot, &overshoots);
        }
        if !edit.design.questions.is_empty()
            && button("Change the questions…").icon(icons::ICON_QUIZ).wide().clicked(ui)
        {
            self.open(Sheet::Questions, edit);
        }
        let pawns = match edit.design.rules.pawns {
            1 => "how many, meetings".into(),
            pawns => format!("{pawns} each"),
        };
        widgets::fold(ui, "Pawns", &pawns, |ui| self.pawns_ui(ui, edit));
        if has_finish {
            let summary = if edit.design.rules.together { "together" } else { "" };
            widgets::fold(ui, "Winning and losing", summary, |ui| self.ending_ui(ui, edit));
        }
        widgets::fold(ui, "More rules", "dice, head starts", |ui| self.more_rules_ui(ui, edit));
        // With no finish, the ending is the first thing to know.
        if !has_finish {
            widgets::section(ui, "Winning and losing");
            self.ending_ui(ui, edit);
        }
        if edit.design.rules != before {
            edit.design.rules.refit_pawns();
        }
        edit.design.refit_ready_throws(ready_throws);
    }

    fn more_rules_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        self.turn_ui(ui, edit);
        widgets::section(ui, "Head starts");
        head_starts_ui(ui, edit.design, self.shows_money);
        ui.add_space(6.0);
        let mut is_loop = edit.design.rules.is_loop;
        if ui.checkbox(&mut is_loop, "The track is a loop").changed() {
            edit.design.set_loop(is_loop);
        }
        if !self.shows_money {
            self.money_switch_ui(ui, edit);
        }
    }
}

fn head_starts_ui(ui: &mut Ui, design: &mut Design, with_money: bool) {
    let (longest, rules) = (design.longest_head_start(), &mut design.rules);
    let seats = rules.handicaps.len().max(rules.players as usize).min(MAX_PLAYERS as usize);
    let (mut extras, mut changed) = (Vec::from_iter((0..seats).map(|seat| rules.handicap(seat))), false);
    for (extra, seat) in extras.iter_mut().zip(1..) {
        phrase::sentence(ui, |ui| {
            ui.label(format!("Seat {seat}:"));
            changed |= phrase::number(ui, &format!("Cells ahead for seat {seat}"), &mut extra.cells, 0..=longest);
            ui.label("cells");
            if with_money {
                changed |=
                    phrase::number(ui, &format!("Extra coins for seat {seat}"), &mut extra.coins.0, 0..=Coins::MAX.0);
                ui.label("coins");
            }
            for token in design.tokens.iter().filter(|token| !token.shared) {
                let (name, mut count) =
                    (words::shorten(&token.name, 20), extra.tokens.get(&token.name).copied().unwrap_or(0));
                if phrase::number(ui, &format!("Extra {name} for seat {seat}"), &mut count, 0..=MAX_COUNT) {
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
