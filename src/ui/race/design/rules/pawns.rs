//! How many pawns there are, how they come in, and what happens when they meet.

use crate::{
    games::race::{CellRule, Meeting, OwnMeeting, Rules, Start, limits::MAX_PAWNS},
    language::{Arg, Message, message, say},
    ui::{
        design::Edit,
        kit::{
            fields, icons, phrase,
            speech::Speaks,
            widgets::{self, button},
        },
        race::design::{
            RaceEditor,
            editor::RaceTool,
            track_palette::{MEETINGS, labelled},
        },
    },
};
use egui::Ui;

/// Four dice can show no more.
const HIGHEST_COUNT: u64 = 400;

const OWN_MEETINGS: [(OwnMeeting, Message); 3] = [
    (OwnMeeting::Share, message!("editor-meeting-share")),
    (OwnMeeting::Block, message!("editor-meeting-block")),
    (OwnMeeting::Wall, message!("editor-meeting-wall")),
];

impl RaceEditor {
    pub(super) fn pawns_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        let rules = &mut edit.design.rules;
        fields::number(ui, &say!(ui, "editor-pawns-each"), &mut rules.pawns, 0..=MAX_PAWNS);
        if rules.pawns == 0 {
            return widgets::note(ui, say!(ui, "editor-no-track"));
        } else if rules.pawns > 1 {
            several_ui(ui, rules);
        }
        widgets::section(ui, &say!(ui, "editor-coming-in"));
        entering_ui(ui, rules);
        self.starts_ui(ui, edit);
        widgets::section(ui, &say!(ui, "editor-meeting"));
        fields::dropdown(
            ui,
            &say!(ui, "editor-meeting-field"),
            ui.available_width(),
            &mut edit.design.rules.meeting,
            &labelled(ui, MEETINGS),
        );
        let shares = (edit.design.rules.meeting == Meeting::Share).then_some(say!(ui, "editor-all-safe"));
        for (rule, label, icon, obstacle) in [
            (CellRule::Safe, say!(ui, "editor-paint-safe"), icons::ICON_SHIELD, shares),
            (CellRule::Stop, say!(ui, "editor-paint-stops"), icons::ICON_FRONT_HAND, None),
        ] {
            if button(&label).icon(icon).wide().unless(obstacle).clicked(ui) {
                match edit.design.mark_for(rule) {
                    Ok(mark) => (self.mark, edit.state.tool) = (mark, Some(RaceTool::Mark)),
                    Err(refusal) => edit.context.toast(refusal),
                }
            }
        }
    }
}

fn several_ui(ui: &mut Ui, rules: &mut Rules) {
    phrase::sentence(ui, |ui| {
        ui.label(say!(ui, "editor-home-before"));
        let some = (1..rules.pawns.min(MAX_PAWNS)).map(|count| (Some(count), say!(ui, "editor-some-pawns", count)));
        let counts = Vec::from_iter([(None, say!(ui, "editor-all-pawns"))].into_iter().chain(some));
        let mut home = rules.ends.home.filter(|&home| home != rules.pawns);
        if phrase::menu(ui, &say!(ui, "editor-home-field"), &mut home, &counts) {
            rules.ends.home = home;
        }
        ui.label(say!(ui, "editor-home-after"));
    });
    let row = ui.checkbox(&mut rules.home_row, say!(ui, "editor-home-row"));
    if row.on_hover_text(say!(ui, "editor-home-row-about")).changed() && rules.home_row {
        rules.own_meeting = OwnMeeting::Block;
    }
    widgets::section(ui, &say!(ui, "editor-own-meeting"));
    fields::dropdown(
        ui,
        &say!(ui, "editor-own-meeting-field"),
        ui.available_width(),
        &mut rules.own_meeting,
        &labelled(ui, OWN_MEETINGS),
    );
}

fn entering_ui(ui: &mut Ui, rules: &mut Rules) {
    let mut waits = rules.start == Start::OffBoard;
    if ui.checkbox(&mut waits, say!(ui, "editor-pawns-wait")).changed() {
        rules.start = if waits { Start::OffBoard } else { Start::FirstCell };
    }
    if !waits {
        return;
    }
    phrase::sentence(ui, |ui| {
        ui.label(say!(ui, "editor-enter-with"));
        let counts = match &rules.enter[..] {
            [] => say!(ui, "editor-any-throw"),
            counts => ui.language().write(&Arg::or(counts.iter().map(|&number| message!("face", number)))),
        };
        phrase::popup(ui, &say!(ui, "editor-enter-field"), &counts, |ui| {
            if ui.selectable_label(rules.enter.is_empty(), say!(ui, "editor-any-throw")).clicked() {
                rules.enter.clear();
            }
            for count in 1..=rules.highest_throw().min(HIGHEST_COUNT) as u32 {
                let mut enters = rules.enter.contains(&count);
                if ui.checkbox(&mut enters, say!(ui, "face", number = count)).changed() {
                    rules.enter.retain(|&other| other != count);
                    rules.enter.extend(enters.then_some(count));
                    rules.enter.sort_unstable();
                }
            }
        });
    });
    if rules.pawns > 1 || rules.must_enter {
        ui.checkbox(&mut rules.must_enter, say!(ui, "editor-must-enter"))
            .on_hover_text(say!(ui, "editor-must-enter-about"));
    }
}
