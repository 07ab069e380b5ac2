//! The start screen: work to pick up again, the gallery, and the ways to begin.

use crate::{
    games::Kind,
    language::{message, say},
    picture::logo::logo,
    store::paths::name_of,
    ui::{
        command::Command,
        kit::{
            icons, paint,
            speech::Speaks,
            theme,
            widgets::{self, button},
        },
        shell::{App, intent::Intent},
    },
};
use egui::{ScrollArea, Sense, Ui, vec2};

impl App {
    pub fn start_ui(&mut self, ui: &mut Ui) {
        let scrolled = || ScrollArea::vertical().auto_shrink(false);
        let begin = egui::Panel::left("begin").resizable(false).exact_size(250.0);
        begin.frame(theme::panel(ui).inner_margin(16)).show(ui, |ui| scrolled().show(ui, |ui| self.begin_ui(ui)));
        let desk = egui::Frame::new().fill(theme::palette(ui).desk).inner_margin(18);
        egui::CentralPanel::default().frame(desk).show(ui, |ui| scrolled().show(ui, |ui| self.designs_ui(ui)));
    }

    fn designs_ui(&mut self, ui: &mut Ui) {
        if !self.leftovers.is_empty() {
            self.leftovers_ui(ui);
        }
        if let Some(intent) = self.gallery.ui(ui, &self.context.jobs) {
            self.attempt(intent);
        }
    }

    fn begin_ui(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let ((logo, bounds), (rect, _)) = (logo(), ui.allocate_exact_size(vec2(44.0, 44.0), Sense::hover()));
            paint::paint(ui.painter(), &logo, paint::fit(bounds, rect));
            ui.label(widgets::strong("Gridsmith", 26.0));
        });
        ui.weak(say!(ui, "start-motto"));
        widgets::section(ui, &say!(ui, "start-begin"));
        let games =
            Kind::ALL.map(|kind| (Command::New(kind), ui.say(&Command::New(kind).label()), kind.blurb(), kind.emoji()));
        let from_a_list = (Command::NewFromList, say!(ui, "start-from-list"), message!("start-list-blurb"), "📋");
        let from_a_drawing =
            (Command::NewFromDrawing, say!(ui, "start-from-drawing"), message!("start-drawing-blurb"), "🖍");
        for (command, label, blurb, emoji) in games.into_iter().chain([from_a_list, from_a_drawing]) {
            let row = widgets::art_row(ui, &label, &ui.say(&blurb), false, |picture, rect| {
                picture.symbol(emoji, rect.center(), 1.0)
            });
            if row.clicked() {
                self.context.run(command);
            }
        }
        ui.add_space(6.0);
        self.context.button(ui, Command::Open, Ok(()), |button| button.icon(icons::ICON_FOLDER_OPEN).wide());
        self.context.button(ui, Command::Import, Ok(()), |button| button.icon(icons::ICON_TABLE).wide());
        self.context.button(ui, Command::Results, Ok(()), |button| button.icon(icons::ICON_FACT_CHECK).wide());
        widgets::section(ui, &say!(ui, "start-recent"));
        if self.context.settings.recent.is_empty() {
            widgets::note(ui, say!(ui, "start-no-recent"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for path in self.context.settings.recent.clone() {
            let row = button(&name_of(&path)).icon(icons::ICON_DESCRIPTION).row(false).show(ui);
            if row.on_hover_text(path.display().to_string()).clicked() {
                self.attempt(Intent::OpenFile(path));
            }
        }
    }
}
