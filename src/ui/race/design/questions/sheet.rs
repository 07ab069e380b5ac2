//! The rules about questions, and the ways to bring in many, above their table.

use crate::{
    engine::words,
    games::race::{Design, Topic, limits::MAX_ANSWER_SECONDS, quiz},
    language::say,
    ui::{
        command::Command,
        design::Edit,
        kit::{
            fields, icons, phrase,
            speech::Speaks,
            widgets::{self, button},
        },
        race::design::RaceEditor,
    },
};
use egui::Ui;

const USUAL_SECONDS: u32 = 20;
const MOST_TOPICS_SHOWN: usize = 12;

impl RaceEditor {
    pub fn question_sheet_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        rules_ui(ui, edit.design);
        topics_ui(ui, edit.design);
        ui.add_space(4.0);
        let context = &mut *edit.context;
        let buttons = |ui: &mut Ui| {
            if button(&say!(ui, "editor-import-list")).icon(icons::ICON_FOLDER_OPEN).clicked(ui) {
                context.run(Command::ImportList);
            }
            if button(&say!(ui, "editor-paste-rows")).icon(icons::ICON_CONTENT_PASTE).clicked(ui) {
                context.run(Command::Paste);
            }
        };
        widgets::split_row(ui, buttons, |ui| {
            fields::text(ui, &say!(ui, "editor-search-questions"), &say!(ui, "editor-search"), &mut self.table.search)
        });
        let had_none = edit.design.questions.is_empty();
        self.table.ui(ui, edit.design, edit.context);
        if had_none && !edit.design.questions.is_empty() && !edit.design.asks() {
            edit.design.set_answer_to_move(true);
        }
    }
}

fn rules_ui(ui: &mut Ui, design: &mut Design) {
    phrase::sentence(ui, |ui| {
        let mut is_on = design.rules.throws.contains(&quiz::answer_to_move());
        let can_be = design.rules.deck.is_none() && (is_on || !design.questions.is_empty());
        let why_not = if design.rules.deck.is_some() {
            say!(ui, "editor-answer-needs-dice")
        } else {
            say!(ui, "editor-answer-needs-question")
        };
        let switch = ui.add_enabled(can_be, egui::Checkbox::new(&mut is_on, say!(ui, "editor-answer-to-move")));
        if switch.on_hover_text(say!(ui, "editor-answer-to-move-about")).on_disabled_hover_text(why_not).changed() {
            design.set_answer_to_move(is_on);
        }
        ui.add_space(14.0);
        let (mut is_timed, mut seconds) =
            (design.rules.answer_seconds.is_some(), design.rules.answer_seconds.unwrap_or(USUAL_SECONDS));
        ui.checkbox(&mut is_timed, say!(ui, "editor-time-limit"));
        is_timed |= phrase::number(ui, &say!(ui, "editor-time-limit-field"), &mut seconds, 1..=MAX_ANSWER_SECONDS);
        design.rules.answer_seconds = is_timed.then_some(seconds);
        ui.label(say!(ui, "editor-unit-seconds"));
        ui.add_space(14.0);
        ui.label(say!(ui, "editor-computers-know"));
        phrase::number(ui, &say!(ui, "editor-computers-know-field"), &mut design.rules.know, 0..=100);
        ui.label("%");
    });
}

fn topics_ui(ui: &mut Ui, design: &mut Design) {
    let names: Vec<_> = design.topic_names().into_iter().take(MOST_TOPICS_SHOWN).map(String::from).collect();
    // The row is always there, so that typing the first topic does not move the table.
    phrase::sentence(ui, |ui| {
        ui.set_min_height(28.0);
        ui.weak(if names.is_empty() { say!(ui, "editor-topics-none") } else { say!(ui, "editor-topics") });
        for name in names {
            if let Some(colour) = fields::colour(
                ui,
                &say!(ui, "editor-topic-colour", topic = words::brief(&name)),
                design.topic_colour(&name),
            ) {
                design.topics.retain(|topic| topic.name != name);
                design.topics.push(Topic { name: name.clone(), colour });
            }
            ui.label(words::shorten(&name, 14));
        }
    });
}
