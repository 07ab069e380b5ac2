//! The choices and warnings that come before an export.

use super::{App, files::Purpose, prompts::Prompt};
use crate::{
    picture::{
        print::{MAX_SHEETS_ACROSS, Paper},
        render::MAX_PIXELS_TO_A_SIDE,
    },
    store::export::{self, Format, Options},
    ui::kit::{fields, widgets},
};

pub struct ExportDialog {
    pub format: Format,
    pub options: Options,
    losses: Vec<String>,
}

impl App {
    pub(super) fn begin_export(&mut self, format: Format) {
        let Some(open) = &self.open else { return };
        let options = Options { page: open.workspace.page(), ..Options::default() };
        match format {
            Format::Design => self.ask_for_file(Purpose::Export(format, options)),
            _ => self.prompts.push_back(Prompt::Export(ExportDialog {
                format,
                options,
                losses: export::losses(&open.workspace.design(), format),
            })),
        }
    }
}

impl ExportDialog {
    pub fn ui(&mut self, ui: &mut egui::Ui) {
        let options = &mut self.options;
        match self.format {
            Format::Png | Format::Svg => {
                fields::number(ui, "Size in pixels", &mut options.pixels, 16..=MAX_PIXELS_TO_A_SIDE);
                widgets::note(ui, "Along the longer side of the board.");
            }
            Format::Pdf => {
                ui.label("The board, the pieces to cut out, and the rules of this design.");
                fields::choice(ui, "Paper", &mut options.paper, &[(Paper::A4, "A4"), (Paper::Letter, "Letter")]);
                let labels: Vec<_> = (2..=MAX_SHEETS_ACROSS)
                    .map(|across| format!("Larger, on up to {across} × {across} pages to join"))
                    .collect();
                let sizes: Vec<_> =
                    (1..).zip(["On one page"].into_iter().chain(labels.iter().map(String::as_str))).collect();
                fields::choice(ui, "Board", &mut options.across, &sizes);
            }
            Format::Sheet => {
                ui.label("A CSV layout, with its set-up file beside it.");
            }
            Format::Grid | Format::Design => {
                ui.label("A text file that the original game can open.");
            }
        }
        if !self.losses.is_empty() {
            widgets::section(ui, "What the file cannot hold");
            self.losses.iter().take(200).for_each(|loss| {
                ui.label(loss);
            });
        }
    }
}
