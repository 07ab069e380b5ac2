//! The choices and warnings that come before an export.

use crate::{
    games::AnyDesign,
    language::{Message, say},
    picture::render::MAX_PIXELS_TO_A_SIDE,
    player,
    store::export::{self, Format, Options},
    ui::kit::{fields, speech::Speaks, text, widgets},
};

pub struct ExportDialog {
    pub format: Format,
    pub options: Options,
    losses: Vec<Message>,
    is_homework: bool,
}

impl ExportDialog {
    pub fn new(design: &AnyDesign, format: Format, options: Options) -> Self {
        let is_homework = format == Format::Page && player::assignment_of(design).is_some();
        Self { format, options, losses: export::losses(design, format), is_homework }
    }

    pub fn ui(&mut self, ui: &mut egui::Ui) {
        if let Some(contents) = self.format.contents() {
            ui.label(ui.say(&contents));
        }
        if matches!(self.format, Format::Png | Format::Svg) {
            fields::number(ui, &say!(ui, "export-pixels"), &mut self.options.pixels, 16..=MAX_PIXELS_TO_A_SIDE);
            widgets::note(ui, say!(ui, "export-pixels-note"));
        }
        if self.format == Format::Page {
            ui.label(say!(ui, "export-page-sending"));
            widgets::note(ui, say!(ui, "export-page-apple"));
        }
        if self.is_homework {
            widgets::section(ui, &say!(ui, "export-homework"));
            ui.label(say!(ui, "export-homework-result"));
            ui.label(say!(ui, "export-homework-no-proof"));
        }
        losses_ui(ui, &self.losses);
    }
}

pub fn losses_ui(ui: &mut egui::Ui, losses: &[Message]) {
    if !losses.is_empty() {
        widgets::section(ui, &say!(ui, "export-losses"));
        for loss in losses.iter().take(200) {
            ui.label(text::abridged(&ui.say(loss)));
        }
    }
}
