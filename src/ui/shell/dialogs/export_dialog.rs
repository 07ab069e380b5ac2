//! The choices and warnings that come before an export.

use crate::{
    games::AnyDesign,
    picture::render::MAX_PIXELS_TO_A_SIDE,
    player,
    store::export::{self, Format, Options},
    ui::kit::{fields, text, widgets},
};

pub struct ExportDialog {
    pub format: Format,
    pub options: Options,
    losses: Vec<String>,
    is_homework: bool,
}

impl ExportDialog {
    pub fn new(design: &AnyDesign, format: Format, options: Options) -> Self {
        let is_homework = format == Format::Page && player::assignment_of(design).is_some();
        Self {
            format,
            options,
            losses: export::losses(design, format).iter().map(ToString::to_string).collect(),
            is_homework,
        }
    }

    pub fn ui(&mut self, ui: &mut egui::Ui) {
        if let Some(contents) = self.format.contents() {
            ui.label(contents);
        }
        if matches!(self.format, Format::Png | Format::Svg) {
            fields::number(ui, "Size in pixels", &mut self.options.pixels, 16..=MAX_PIXELS_TO_A_SIDE);
            widgets::note(ui, "Along the longer side of the board.");
        }
        if self.format == Format::Page {
            ui.label("Send it by mail or in a chat, or put it on any web site or learning platform. Gridsmith opens it again.");
            widgets::note(
                ui,
                "An iPad or an iPhone does not run a downloaded page. Put it on a site, and send the link.",
            );
        }
        if self.is_homework {
            widgets::section(ui, "As homework");
            ui.label("Each pupil ends with a result to copy or save. Paste it or drop it on this window, with this game open.");
            ui.label("The answers are inside the file, where a pupil can find them. A result can be made up, so it is not proof.");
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
