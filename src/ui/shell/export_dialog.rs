//! The choices and warnings that come before an export.

use crate::{
    games::AnyDesign,
    picture::{
        print::{MAX_SHEETS_ACROSS, Paper},
        render::MAX_PIXELS_TO_A_SIDE,
    },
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
        let options = &mut self.options;
        match self.format {
            Format::Png | Format::Svg => {
                fields::number(ui, "Size in pixels", &mut options.pixels, 16..=MAX_PIXELS_TO_A_SIDE);
                widgets::note(ui, "Along the longer side of the board.");
            }
            Format::Pdf => {
                fields::choice(ui, "Paper", &mut options.paper, &[(Paper::A4, "A4"), (Paper::Letter, "Letter")]);
                let labels: Vec<_> = (2..=MAX_SHEETS_ACROSS)
                    .map(|across| format!("Larger, on up to {across} × {across} pages to join"))
                    .collect();
                let sizes: Vec<_> =
                    (1..).zip(["On one page"].into_iter().chain(labels.iter().map(String::as_str))).collect();
                fields::choice(ui, "Board", &mut options.across, &sizes);
            }
            Format::Sheet | Format::List | Format::Grid | Format::Design => {}
        }
        if !self.losses.is_empty() {
            widgets::section(ui, "What the file cannot hold");
            for loss in self.losses.iter().take(200) {
                ui.label(text::abridged(loss));
            }
        }
    }
}
