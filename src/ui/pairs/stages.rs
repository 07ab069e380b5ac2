//! The list of stages.

use crate::{
    games::pairs::{Board, MAX_STAGES, Stage, Verdict},
    language::{message, say},
    picture::{Picture, pairs as art},
    ui::{
        design::{Edit, Editor},
        kit::{
            fields, icons,
            speech::Speaks,
            theme,
            widgets::{self, button},
        },
    },
};
use egui::Ui;
use std::sync::Arc;

pub fn stages_ui(ui: &mut Ui, edit: &mut Edit<'_, impl Editor<Game = Board>>) {
    widgets::section(ui, &say!(ui, "pairs-stages"));
    let takes_turns = edit.design.takes_turns();
    let (stages, page) = (&mut edit.design.stages, &mut edit.state.page);
    let before = *page;
    for (index, stage) in stages.iter().enumerate() {
        let verdict = edit.board.map(|board| match board.known_verdict(index) {
            Some(Verdict::Clearable(_)) => say!(ui, "pairs-stage-clearable"),
            Some(Verdict::Impossible) => say!(ui, "pairs-stage-impossible"),
            Some(Verdict::Unknown) => say!(ui, "pairs-stage-unknown"),
            None => say!(ui, "pairs-stage-working"),
        });
        let ink = theme::colour(theme::palette(ui).text);
        let diagram = |picture: &mut Picture, rect| art::slide_diagram(picture, stage.slide, rect, ink);
        if widgets::art_row(
            ui,
            &say!(ui, "stage", number = index + 1),
            &verdict.unwrap_or_else(|| say!(ui, "pairs-stage-waits")),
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
        let full = (stages.len() >= MAX_STAGES).then(|| message!("pairs-stage-limit", limit = MAX_STAGES));
        if button(&say!(ui, "pairs-add-stage")).icon_only(icons::ICON_ADD).unless(full.as_ref()).clicked(ui) {
            *page = stages.len();
            let mut stage = Stage::default();
            stage.set_face_down(takes_turns);
            stages.push(Arc::new(stage));
        }
        if stages.is_empty() {
            return;
        }
        if button(&say!(ui, "pairs-duplicate-stage")).icon_only(icons::ICON_LIBRARY_ADD).unless(full).clicked(ui) {
            stages.insert(*page, stages[*page].clone());
            *page += 1;
        }
        if let Some(other) = fields::reorder(ui, &say!(ui, "pairs-the-stage"), *page, stages.len()) {
            stages.swap(std::mem::replace(page, other), other);
        }
        if fields::remove(
            ui,
            &say!(ui, "pairs-the-stage"),
            (stages.len() == 1).then(|| say!(ui, "pairs-stage-needed")).as_deref(),
        ) {
            stages.remove(*page);
            *page = page.saturating_sub(1);
        }
    });
    if *page != before {
        edit.state.selection.clear();
    }
}
