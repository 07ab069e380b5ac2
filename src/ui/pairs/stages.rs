//! The list of stages.

use crate::{
    games::pairs::{Board, MAX_STAGES, Stage, Verdict},
    picture::{Picture, pairs as art},
    ui::{
        design::{Edit, Editor},
        kit::{
            fields, icons, theme,
            widgets::{self, button},
        },
    },
};
use egui::Ui;
use std::sync::Arc;

pub fn stages_ui(ui: &mut Ui, edit: &mut Edit<'_, impl Editor<Game = Board>>) {
    widgets::section(ui, "Stages");
    let takes_turns = edit.design.takes_turns();
    let (stages, page) = (&mut edit.design.stages, &mut edit.state.page);
    let before = *page;
    for (index, stage) in stages.iter().enumerate() {
        let verdict = edit.board.map(|board| match board.known_verdict(index) {
            Some(Verdict::Clearable(_)) => "Can be cleared",
            Some(Verdict::Impossible) => "Impossible",
            Some(Verdict::Unknown) => "Unknown",
            None => "Working it out…",
        });
        let ink = theme::colour(theme::palette(ui).text);
        let diagram = |picture: &mut Picture, rect| art::slide_diagram(picture, stage.slide, rect, ink);
        if widgets::art_row(
            ui,
            &format!("Stage {}", index + 1),
            verdict.unwrap_or("Waits for the errors"),
            index == *page,
            diagram,
        )
        .clicked()
        {
            *page = index;
        }
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let full = (stages.len() >= MAX_STAGES).then_some("The limit is 100 stages.");
        if button("Add a stage").icon_only(icons::ICON_ADD).unless(full).clicked(ui) {
            *page = stages.len();
            let mut stage = Stage::default();
            stage.set_face_down(takes_turns);
            stages.push(Arc::new(stage));
        }
        if stages.is_empty() {
            return;
        }
        if button("Duplicate the stage").icon_only(icons::ICON_LIBRARY_ADD).unless(full).clicked(ui) {
            stages.insert(*page, stages[*page].clone());
            *page += 1;
        }
        if let Some(other) = fields::reorder(ui, "the stage", *page, stages.len()) {
            stages.swap(std::mem::replace(page, other), other);
        }
        if fields::remove(ui, "the stage", (stages.len() == 1).then_some("A design needs a stage.")) {
            stages.remove(*page);
            *page = page.saturating_sub(1);
        }
    });
    if *page != before {
        edit.state.selection.clear();
    }
}
