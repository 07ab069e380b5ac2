//! The start screen: work to pick up again, the gallery, and the ways to begin.

use super::{
    App,
    intent::Intent,
    leftovers::{self, Wish},
};
use crate::{
    games::Kind,
    picture::logo::logo,
    ui::{
        command::Command,
        kit::{
            icons, paint, theme,
            widgets::{self, button},
        },
    },
};
use egui::{ScrollArea, Sense, Ui, vec2};

impl App {
    pub(super) fn start_ui(&mut self, ui: &mut Ui) {
        egui::Panel::left("begin").resizable(false).exact_size(250.0).frame(theme::panel(ui).inner_margin(16)).show(
            ui,
            |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.begin_ui(ui));
            },
        );
        egui::CentralPanel::default().frame(egui::Frame::new().fill(theme::palette(ui).desk).inner_margin(18)).show(
            ui,
            |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    self.leftovers_ui(ui);
                    if let Some(intent) = self.gallery.ui(ui) {
                        self.attempt(intent);
                    }
                });
            },
        );
    }

    fn begin_ui(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let ((logo, bounds), (rect, _)) = (logo(), ui.allocate_exact_size(vec2(44.0, 44.0), Sense::hover()));
            paint::paint(ui.painter(), &logo, paint::fit(bounds, rect));
            ui.label(widgets::strong("Gridsmith", 26.0));
        });
        ui.weak("Invent a board game, test it, play it on phones, and print it.");
        widgets::section(ui, "Begin a design");
        for kind in Kind::ALL {
            if widgets::art_row(ui, Command::New(kind).label(), kind.blurb(), false, |picture, rect| {
                picture.symbol(kind.emoji(), rect.center(), 1.0)
            })
            .clicked()
            {
                self.context.run(Command::New(kind));
            }
        }
        let from_a_list =
            widgets::art_row(ui, "Make a game from a list", "Paste questions or words.", false, |picture, rect| {
                picture.symbol("📋", rect.center(), 1.0)
            });
        if from_a_list.clicked() {
            self.context.run(Command::NewFromList);
        }
        ui.add_space(6.0);
        self.context.button(ui, Command::Open, Ok(()), |button| button.icon(icons::ICON_FOLDER_OPEN).wide());
        self.context.button(ui, Command::Import, Ok(()), |button| button.icon(icons::ICON_TABLE).wide());
        widgets::section(ui, "Recent files");
        if self.context.settings.recent.is_empty() {
            widgets::note(ui, "What you save or open will be listed here.");
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for path in self.context.settings.recent.clone() {
            let name = path.file_name().unwrap_or_default().display().to_string();
            if button(&name)
                .icon(icons::ICON_DESCRIPTION)
                .row(false)
                .show(ui)
                .on_hover_text(path.display().to_string())
                .clicked()
            {
                self.attempt(Intent::OpenFile(path));
            }
        }
    }

    fn leftovers_ui(&mut self, ui: &mut Ui) {
        if self.leftovers.is_empty() {
            return;
        }
        match leftovers::ui(ui, &self.leftovers) {
            Some(Wish::Restore(leftover)) => self.restore(leftover),
            Some(Wish::Ask(prompt)) => self.prompts.push_back(prompt),
            None => {}
        }
        ui.add_space(8.0);
    }
}
