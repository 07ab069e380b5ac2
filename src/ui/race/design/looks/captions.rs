//! A cell's caption, and captions for a whole track from a list.

use crate::{
    games::race::{Cell, Design},
    language::{Arg, say},
    ui::{
        design::Edit,
        kit::{
            fields,
            speech::Speaks,
            widgets::{self, button},
        },
        race::design::{RaceEditor, editor::CaptionList},
    },
};
use egui::{Response, ScrollArea, TextEdit, Ui, vec2};

pub fn caption_ui(ui: &mut Ui, design: &mut Design, cell: Cell) -> Response {
    widgets::section(ui, &say!(ui, "editor-caption"));
    let mut text = design.caption(cell).unwrap_or_default().to_owned();
    let field = fields::text(ui, &say!(ui, "editor-caption-field"), &say!(ui, "editor-caption-hint"), &mut text);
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
        widgets::section(ui, &say!(ui, "editor-captions-many"));
        ScrollArea::vertical().id_salt("captions").max_height(130.0).show(ui, |ui| {
            let field = TextEdit::multiline(&mut self.text).hint_text(say!(ui, "editor-captions-hint"));
            ui.add(field.desired_rows(4).desired_width(ui.available_width()).margin(vec2(6.0, 4.0)))
                .accessible_name(say!(ui, "editor-captions-field"));
        });
        ui.checkbox(&mut self.is_spread, say!(ui, "editor-captions-spread"));
        let (label, is_empty) =
            (say!(ui, "editor-captions-write", cell = Arg::label(first_cell(edit))), self.text.trim().is_empty());
        if button(&label).unless(is_empty.then_some(say!(ui, "editor-captions-none"))).wide().clicked(ui) {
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
