//! Shows what an import understood, to be corrected and then accepted.

use super::list_preview::paged_ui;
use crate::{
    engine::words,
    games::{AnyDesign, with_game},
    language::{Message, say},
    picture::{Drawn, Picture},
    store::{FileError, import::Imported, paths::name_of},
    ui::{
        kit::{
            icons, paint,
            speech::Speaks,
            theme,
            widgets::{self, button},
        },
        workspace,
    },
};
use egui::{Rect, Sense, Ui, vec2};
use std::path::{Path, PathBuf};

const GAP: f32 = 18.0;

pub struct ImportDialog {
    pub path: PathBuf,
    /// Whether to start playing once it is accepted.
    pub play: bool,
    /// `None` while a layout has no set-up file that reads it.
    preview: Option<Preview>,
    /// Why the set-up file that was tried last could not be used.
    refusal: Option<FileError>,
}

struct Preview {
    imported: Imported,
    picture: Picture,
    bounds: Rect,
}

#[derive(Clone, Copy)]
pub enum Answer {
    Accept,
    ChooseSetup,
    Cancel,
}

impl ImportDialog {
    pub fn new(path: &Path, play: bool, reading: Result<Imported, Option<FileError>>) -> Self {
        let mut dialog = Self { path: path.to_owned(), play, preview: None, refusal: None };
        dialog.update(reading);
        dialog
    }

    /// A set-up file that cannot be used leaves the reading, and the corrections to it, as they were.
    pub fn update(&mut self, reading: Result<Imported, Option<FileError>>) {
        match reading {
            Ok(imported) => (self.preview, self.refusal) = (Some(Preview::new(imported)), None),
            Err(refusal) => self.refusal = refusal,
        }
    }

    pub fn take_imported(&mut self) -> Option<Imported> {
        self.preview.take().map(|preview| preview.imported)
    }

    pub fn ui(&mut self, ctx: &egui::Context) -> Option<Answer> {
        let name = words::shorten(&name_of(&self.path), 50);
        let Some(preview) = &mut self.preview else { return ask_for_setup(ctx, &name, self.refusal.as_ref()) };
        let has_setup = preview.imported.origins.is_some();
        let mut answer = None;
        let escaped =
            widgets::dialog(ctx, &say!(ctx, "import-title", name), if has_setup { 1120.0 } else { 860.0 }, |ui| {
                let height = (ctx.content_rect().height() - 190.0).clamp(120.0, if has_setup { 640.0 } else { 440.0 });
                let top = ui.cursor().top();
                match &self.refusal {
                    Some(refusal) => drop(ui.colored_label(theme::palette(ui).warning, ui.say(&refusal.message()))),
                    None => widgets::note(ui, say!(ui, "import-understood")),
                }
                preview.ui(ui, (height + 20.0 - (ui.cursor().top() - top)).max(100.0));
                let [import, cancel, other_setup] =
                    [say!(ui, "import-accept"), say!(ui, "app-cancel"), say!(ui, "import-other-setup")];
                let setup =
                    has_setup.then(|| (Answer::ChooseSetup, button(&other_setup).icon(icons::ICON_FOLDER_OPEN)));
                let refusal = preview.imported.needs_edition().then(|| say!(ui, "import-edition-first"));
                let buttons =
                    [(Answer::Accept, button(&import).primary().unless(refusal)), (Answer::Cancel, button(&cancel))];
                answer = widgets::answers(ui, buttons.into_iter().chain(setup));
            });
        answer.or(escaped.then_some(Answer::Cancel))
    }
}

fn ask_for_setup(ctx: &egui::Context, name: &str, refusal: Option<&FileError>) -> Option<Answer> {
    let [choose, cancel] = [say!(ctx, "import-choose-setup"), say!(ctx, "app-cancel")];
    let answers = [(Answer::ChooseSetup, button(&choose).primary()), (Answer::Cancel, button(&cancel))];
    widgets::ask(ctx, &say!(ctx, "import-needs-setup"), answers, |ui| {
        ui.label(say!(ui, "import-about-setup", name));
        match refusal {
            Some(refusal) => ui.colored_label(theme::palette(ui).warning, ui.say(&refusal.message())),
            None => ui.label(say!(ui, "import-no-setup-beside")),
        };
    })
}

impl Preview {
    fn new(imported: Imported) -> Self {
        let (picture, bounds) = draw(&imported.design);
        Self { imported, picture, bounds }
    }

    fn ui(&mut self, ui: &mut Ui, height: f32) {
        let (width, before) = (ui.available_width() - GAP, self.imported.design.clone());
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            if self.imported.origins.is_some() {
                widgets::column(ui, (width * 0.42).floor(), height, |ui| {
                    self.board_ui(ui, height * 0.56);
                    notes_ui(ui, &self.imported.notes);
                });
                widgets::column(ui, (width * 0.58).floor(), height, |ui| {
                    workspace::import_lists_ui(ui, &mut self.imported)
                });
            } else {
                widgets::column(ui, (width * 0.56).floor(), height, |ui| self.board_ui(ui, height - 30.0));
                widgets::column(ui, (width * 0.44).floor(), height, |ui| {
                    workspace::import_questions_ui(ui, &mut self.imported);
                    if !self.imported.needs_edition() {
                        notes_ui(ui, &self.imported.notes);
                    }
                });
            }
        });
        if self.imported.design != before {
            (self.picture, self.bounds) = draw(&self.imported.design);
            ui.ctx().request_repaint();
        }
    }

    fn board_ui(&self, ui: &mut Ui, most_height: f32) {
        let size = vec2(ui.available_width(), most_height.min(ui.available_width() / self.bounds.aspect_ratio()));
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        paint::paint(&ui.painter_at(rect), &self.picture, paint::fit(self.bounds, rect));
        ui.vertical_centered(|ui| widgets::note(ui, ui.say(&self.imported.summary())));
    }
}

fn draw(design: &AnyDesign) -> (Picture, Rect) {
    with_game!(design, |design, G| (G::draw(design, 0), G::bounds(design, 0)))
}

fn notes_ui(ui: &mut Ui, notes: &[Message]) {
    widgets::section(ui, &say!(ui, "import-notes"));
    widgets::scrolled(ui, "notes", |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        if notes.is_empty() {
            ui.label(say!(ui, "import-no-notes"));
        }
        paged_ui(ui, notes, |ui, note| {
            widgets::sentence(ui, icons::ICON_INFO, theme::palette(ui).quiet, &ui.say(note));
        });
    });
}
