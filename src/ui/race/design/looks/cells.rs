//! The colour of the selected cells, and the photo and size of one.

use crate::{
    games::race::{Cell, Design, PictureSlot, SPACE_SIZES},
    language::say,
    picture::race as art,
    ui::{
        design::Edit,
        kit::{
            fields,
            speech::Speaks,
            widgets::{self, button},
        },
        race::design::RaceEditor,
    },
};
use egui::Ui;

impl RaceEditor {
    pub fn cell_look_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, cell: Cell) {
        colour_ui(ui, edit.design, &[cell]);
        fields::row(ui, &say!(ui, "editor-photo"), |ui| self.picture_ui(ui, edit, PictureSlot::Cell(cell)));
        if let Some(space) = edit.design.space(cell).filter(|_| edit.design.is_freehand()) {
            let mut percent = (space.width() * 100.0).round() as u32;
            let range = (SPACE_SIZES.start() * 100.0) as u32..=(SPACE_SIZES.end() * 100.0) as u32;
            if fields::number(ui, &say!(ui, "editor-space-size"), &mut percent, range) {
                edit.design.set_space(cell, space.center(), percent as f32 / 100.0);
            }
        }
    }
}

pub fn drawn_jumps_ui(ui: &mut Ui, design: &mut Design) {
    if design.hide_jumps || design.pictures.background.is_some() {
        ui.checkbox(&mut design.hide_jumps, say!(ui, "editor-drawn-jumps"))
            .on_hover_text(say!(ui, "editor-drawn-jumps-about"));
    }
}

pub fn colour_ui(ui: &mut Ui, design: &mut Design, cells: &[Cell]) {
    widgets::section(ui, &say!(ui, "editor-cell-look"));
    let own = design.cell_looks.iter().filter(|look| cells.contains(&look.cell)).find_map(|look| look.colour);
    fields::row(ui, &say!(ui, "app-colour"), |ui| {
        if let Some(colour) =
            fields::colour(ui, &say!(ui, "editor-cell-colour"), own.unwrap_or(art::palette(design)[1]))
        {
            design.set_cell_colours(cells.iter().copied(), Some(colour));
        }
        if own.is_some() && button(&say!(ui, "editor-cell-plain")).clicked(ui) {
            design.set_cell_colours(cells.iter().copied(), None);
        }
    });
    if own.is_some() && design.marks.iter().any(|mark| mark.cells.iter().any(|cell| cells.contains(cell))) {
        widgets::note(ui, say!(ui, "editor-cell-marked"));
    }
}
