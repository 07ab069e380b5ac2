//! The choices and warnings that come before an export.

use crate::{
    games::AnyDesign,
    picture::render::MAX_PIXELS_TO_A_SIDE,
    store::export::{self, Format, Options},
    ui::kit::{fields, text, widgets},
};

pub struct ExportDialog {
    pub format: Format,
    pub options: Options,
    losses: Vec<String>,
}

impl ExportDialog {
    pub fn new(design: &AnyDesign, format: Format, options: Options) -> Self {
        Self { format, options, losses: export::losses(design, format) }
    }

    pub fn ui(&mut self, ui: &mut egui::Ui) {
        if let Some(contents) = self.format.contents() {
            ui.label(contents);
        }
        if matches!(self.format, Format::Png | Format::Svg) {
            fields::number(ui, "Size in pixels", &mut self.options.pixels, 16..=MAX_PIXELS_TO_A_SIDE);
            widgets::note(ui, "Along the longer side of the board.");
        }
        losses_ui(ui, &self.losses);
    }
}

pub fn losses_ui(ui: &mut egui::Ui, losses: &[String]) {
    if !losses.is_empty() {
        widgets::section(ui, "What the file cannot hold");
        for loss in losses.iter().take(200) {
            ui.label(text::abridged(loss));
        }
    }
}
