//! How many pawns there are, how they come in, and what happens when they meet.

use crate::{
    engine::words,
    games::race::{CellRule, Meeting, OwnMeeting, Rules, Start, limits::MAX_PAWNS},
    ui::{
        design::Edit,
        kit::{
            fields, icons, phrase,
            widgets::{self, button},
        },
        race::design::{RaceEditor, editor::RaceTool, track_palette::MEETINGS},
    },
};
use egui::Ui;

/// Four dice can show no more.
const HIGHEST_COUNT: u64 = 400;

const OWN_MEETINGS: [(OwnMeeting, &str); 3] = [
    (OwnMeeting::Share, "They share the cell"),
    (OwnMeeting::Block, "The move is not allowed"),
    (OwnMeeting::Wall, "They make a wall that rivals cannot pass"),
];

impl RaceEditor {
    pub(super) fn pawns_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        let rules = &mut edit.design.rules;
        fields::number(ui, "Pawns each", &mut rules.pawns, 0..=MAX_PAWNS);
        if rules.pawns == 0 {
            return widgets::note(ui, "There is no track. Play with a spinner or special throws, and tokens.");
        } else if rules.pawns > 1 {
            several_ui(ui, rules);
        }
        widgets::section(ui, "Coming in");
        entering_ui(ui, rules);
        self.starts_ui(ui, edit);
        widgets::section(ui, "When a pawn stops on a rival");
        fields::dropdown(ui, "Meetings", ui.available_width(), &mut edit.design.rules.meeting, &MEETINGS);
        let shares = (edit.design.rules.meeting == Meeting::Share).then_some("Pawns share cells, so all are safe.");
        for (rule, label, icon, obstacle) in [
            (CellRule::Safe, "Paint safe cells", icons::ICON_SHIELD, shares),
            (CellRule::Stop, "Paint cells where everyone stops", icons::ICON_FRONT_HAND, None),
        ] {
            if button(label).icon(icon).wide().unless(obstacle).clicked(ui) {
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
        ui.label("To finish, get");
        let some = (1..rules.pawns.min(MAX_PAWNS)).map(|count| (Some(count), words::count(count, "pawn")));
        let counts = Vec::from_iter([(None, "all pawns".into())].into_iter().chain(some));
        let mut home = rules.ends.home.filter(|&home| home != rules.pawns);
        if phrase::menu(ui, "Pawns that must be home", &mut home, &counts) {
            rules.ends.home = home;
        }
        ui.label("home");
    });
    let row = ui.checkbox(&mut rules.home_row, "Home is a row, a cell to each pawn");
    if row.on_hover_text("The last cells before the finish count as home too.").changed() && rules.home_row {
        rules.own_meeting = OwnMeeting::Block;
    }
    widgets::section(ui, "When a pawn stops on its own colour");
    fields::dropdown(ui, "Own meetings", ui.available_width(), &mut rules.own_meeting, &OWN_MEETINGS);
}

fn entering_ui(ui: &mut Ui, rules: &mut Rules) {
    let mut waits = rules.start == Start::OffBoard;
    if ui.checkbox(&mut waits, "Pawns wait off the board").changed() {
        rules.start = if waits { Start::OffBoard } else { Start::FirstCell };
    }
    if !waits {
        return;
    }
    phrase::sentence(ui, |ui| {
        ui.label("They come in with");
        let counts = words::list(rules.enter.iter().map(|&count| words::a_number(count))).replace(" and ", " or ");
        phrase::popup(ui, "Throws that bring a pawn in", if counts.is_empty() { "any throw" } else { &counts }, |ui| {
            if ui.selectable_label(rules.enter.is_empty(), "any throw").clicked() {
                rules.enter.clear();
            }
            for count in 1..=rules.highest_throw().min(HIGHEST_COUNT) as u32 {
                let mut enters = rules.enter.contains(&count);
                if ui.checkbox(&mut enters, words::a_number(count)).changed() {
                    rules.enter.retain(|&other| other != count);
                    rules.enter.extend(enters.then_some(count));
                    rules.enter.sort_unstable();
                }
            }
        });
    });
    if rules.pawns > 1 || rules.must_enter {
        ui.checkbox(&mut rules.must_enter, "Coming in goes before other moves")
            .on_hover_text("While a pawn waits, a player must clear their start, or else bring it in, if they can.");
    }
}
