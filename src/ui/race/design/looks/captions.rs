//! A cell's caption, and captions for a whole track from a list.

use crate::{
    games::race::{Cell, Design},
    ui::{
        design::Edit,
        kit::{
            fields,
            widgets::{self, button},
        },
        race::design::{RaceEditor, editor::CaptionList},
    },
};
use egui::{Response, ScrollArea, TextEdit, Ui, vec2};

pub fn caption_ui(ui: &mut Ui, design: &mut Design, cell: Cell) -> Response {
    widgets::section(ui, "Caption");
    let mut text = design.caption(cell).unwrap_or_default().to_owned();
    let field = fields::text(ui, "Caption text", "A place, or a question", &mut text);
    if field.changed() {
        design.set_caption(cell, &text);
    }
    field
}

/// The selected cell, or else the first after the start.
fn first_cell(edit: &Edit<'_, RaceEditor>) -> Cell {
    let selected = edit.state.selection.iter().filter_map(|&pos| edit.design.cell_at(pos)).min();
    selected.unwrap_or(Cell(edit.design.first_cell().0 + 1))
}

impl CaptionList {
    pub fn ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, RaceEditor>) {
        widgets::section(ui, "Many at once");
        ScrollArea::vertical().id_salt("captions").max_height(130.0).show(ui, |ui| {
            let field = TextEdit::multiline(&mut self.text).hint_text("Paste a list, with a sentence on each line.");
            ui.add(field.desired_rows(4).desired_width(ui.available_width()).margin(vec2(6.0, 4.0)))
                .accessible_name("List of captions");
        });
        ui.checkbox(&mut self.is_spread, "Spread them to the end");
        let (label, is_empty) = (format!("Write them from cell {}", first_cell(edit)), self.text.trim().is_empty());
        if button(&label).unless(is_empty.then_some("Paste or type a list first.")).wide().clicked(ui) {
            self.write(edit);
        }
    }

    pub fn paste(&mut self, edit: &mut Edit<'_, RaceEditor>, text: &str) {
        self.text = text.into();
        self.write(edit);
    }

    /// A list that is refused stays in its field.
    fn write(&mut self, edit: &mut Edit<'_, RaceEditor>) {
        match edit.design.write_captions(&self.text, first_cell(edit), self.is_spread) {
            Ok(()) => self.text.clear(),
            Err(refusal) => edit.context.toast(refusal),
        }
    }
}
