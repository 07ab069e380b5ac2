//! Takes a list, shows how it was read, and asks what to make of it.

use super::list_preview;
use crate::{
    engine::words,
    formats::lists::{List, ListError, ListKind, Note, Reading},
    games::{AnyDesign, ListGame, Noted},
    language::{Language, message, say},
    store::{
        import::{self, ImportError},
        paths::name_of,
    },
    ui::kit::{
        fields, icons,
        speech::Speaks,
        theme,
        widgets::{self, button},
    },
};
use egui::{TextEdit, Ui, vec2};
use std::path::{Path, PathBuf};

/// A longer paste is read, but would make the box slow.
const MAX_SHOWN_BYTES: usize = 30_000;

pub struct ListDialog {
    source: Source,
    title: String,
    /// Of a new game.
    language: Language,
    found: Result<Found, ImportError>,
    /// The open design, if it can take a list.
    open: Option<AnyDesign>,
    /// Once it is chosen, it outlasts changes to the text.
    chosen_kind: Option<ListKind>,
    /// The sheet of a workbook whose columns are shown.
    shown_part: usize,
}

enum Source {
    Text(String),
    File(PathBuf),
}

/// A list, and all that follows from it.
struct Found {
    list: List,
    reading: Reading,
    remarks: Vec<Note>,
    /// The open design with the list in it.
    added: Option<Result<Noted<AnyDesign>, ListError>>,
}

#[derive(Clone, Copy)]
pub enum Answer {
    Make,
    Add,
    ChooseFile,
    Cancel,
}

impl Found {
    fn new(list: List, open: Option<&AnyDesign>, language: Language) -> Self {
        let reading = list.read();
        let added = open.map(|design| reading.added_to(list.kind, design.clone()));
        let unfitted = match &added {
            Some(Ok(added)) => added.notes.clone(),
            _ => reading.game(list.kind, "", language).map(|game| game.notes).unwrap_or_default(),
        };
        let first_row = reading.first_row.iter().map(|first| match first.is_heading {
            true => message!("list-untick-headings", guess = first.message()),
            false => message!("list-tick-headings", guess = first.message()),
        });
        let remarks = first_row.map(Note::guess).chain(reading.report()).chain(unfitted.into_iter().map(Note::loss));
        Self { remarks: remarks.collect(), list, reading, added }
    }
}

impl ListDialog {
    pub fn of_text(text: String, open: Option<AnyDesign>, language: Language) -> Self {
        let list = import::read_list(text.as_bytes());
        Self::new(Source::Text(text.replace("\r\n", "\n")), say!(language, "list-default-title"), list, open, language)
    }

    pub fn of_file(path: &Path, list: List, open: Option<AnyDesign>, language: Language) -> Self {
        Self::new(Source::File(path.to_owned()), import::title_for(path), Ok(list), open, language)
    }

    fn new(
        source: Source,
        title: String,
        list: Result<List, ImportError>,
        open: Option<AnyDesign>,
        language: Language,
    ) -> Self {
        let chosen_kind = open.as_ref().and_then(|design| ListKind::held_by(design.kind()));
        let open = open.filter(|_| chosen_kind.is_some());
        let mut dialog =
            Self { source, title, language, found: Err(ImportError::Empty), open, chosen_kind, shown_part: 0 };
        dialog.take(list);
        dialog
    }

    fn take(&mut self, list: Result<List, ImportError>) {
        self.found = list.map(|mut list| {
            list.kind = self.chosen_kind.unwrap_or(list.kind);
            self.shown_part = list.parts.iter().position(|part| part.is_used).unwrap_or(0);
            Found::new(list, self.open.as_ref(), self.language)
        });
    }

    pub fn refusal(&self) -> Option<&ImportError> {
        self.found.as_ref().err()
    }

    pub fn path(&self) -> Option<&Path> {
        if let Source::File(path) = &self.source { Some(path) } else { None }
    }

    pub fn game(&self) -> Option<AnyDesign> {
        let found = self.found.as_ref().ok()?;
        found.reading.game(found.list.kind, self.title.trim(), self.language).ok().map(|game| game.value)
    }

    pub fn take_added(&mut self) -> Option<AnyDesign> {
        self.found.as_mut().ok()?.added.take()?.ok().map(|added| added.value)
    }

    pub fn ui(&mut self, ctx: &egui::Context) -> Option<Answer> {
        let mut answer = None;
        let heading = if self.open.is_some() { say!(ctx, "list-add-title") } else { say!(ctx, "start-from-list") };
        let escaped = widgets::dialog(ctx, &heading, 1080.0, |ui| {
            let height = (ctx.content_rect().height() - 170.0).clamp(200.0, 620.0);
            let side = (ui.available_width() * 0.3).floor();
            ui.horizontal_top(|ui| {
                widgets::column(ui, side, height, |ui| self.source_ui(ui));
                ui.add_space(10.0);
                widgets::column(ui, ui.available_width(), height, |ui| self.preview_ui(ui));
            });
            answer = self.answers_ui(ui);
        });
        answer.or(escaped.then_some(Answer::Cancel))
    }

    fn source_ui(&mut self, ui: &mut Ui) {
        widgets::section(ui, &say!(ui, "list-source"));
        let height = (ui.available_height() * 0.5).floor();
        match &mut self.source {
            Source::File(path) => drop(ui.label(words::shorten(&name_of(path), 80))),
            Source::Text(text) => {
                if text_ui(ui, text, height) {
                    let list = import::read_list(text.as_bytes());
                    self.take(list);
                }
            }
        }
        if let Ok(found) = &self.found {
            list_preview::remarks_ui(ui, &found.remarks);
        }
    }

    fn preview_ui(&mut self, ui: &mut Ui) {
        let found = match &mut self.found {
            Ok(found) => found,
            Err(error) => {
                return waiting_ui(ui, matches!(&self.source, Source::Text(text) if text.trim().is_empty()), error);
            }
        };
        widgets::section(ui, &say!(ui, "list-game"));
        let mut changed = false;
        ui.horizontal(|ui| {
            let [quiz, pairs] = [ListGame::QuizRace, ListGame::Pairs].map(|game| ui.say(&game.name()));
            let kinds = [(ListKind::Questions, quiz.as_str()), (ListKind::Pairs, pairs.as_str())];
            if let Some(kind) = widgets::tabs(ui, vec2(220.0, 28.0), found.list.kind, &kinds) {
                (found.list.kind, self.chosen_kind, changed) = (kind, Some(kind), true);
            }
            ui.add_space(8.0);
            ui.label(say!(ui, "app-title"));
            fields::text(ui, &say!(ui, "list-title-field"), &say!(ui, "list-untitled"), &mut self.title);
        });
        let kind = found.list.kind;
        if found.list.parts.len() > 1 {
            changed |= list_preview::parts_ui(ui, &mut found.list.parts, &mut self.shown_part);
        }
        if let Some(sheet) = found.list.parts[self.shown_part].sheet_mut() {
            changed |= list_preview::columns_ui(ui, sheet, kind);
        }
        if let Some(key) = list_preview::doubt_ui(ui, &found.reading) {
            found.list.choose_key(key);
            changed = true;
        }
        if changed {
            *found = Found::new(found.list.clone(), self.open.as_ref(), self.language);
        }
        if !found.reading.is_in_doubt {
            let language = self.open.as_ref().map_or(self.language, AnyDesign::language);
            list_preview::items_ui(ui, &found.list, &found.reading, language);
        }
    }

    fn answers_ui(&self, ui: &mut Ui) -> Option<Answer> {
        let (cannot_make, cannot_add) = match &self.found {
            Ok(found) => (
                found.reading.check().err().as_ref().map(ListError::message),
                found.added.as_ref().and_then(|added| added.as_ref().err()).map(ListError::message),
            ),
            Err(_) => (Some(message!("list-paste-first")), None),
        };
        let [cannot_make, cannot_add] = [cannot_make, cannot_add].map(|why| why.map(|why| ui.say(&why)));
        let make = if self.open.is_some() { say!(ui, "list-make-new") } else { say!(ui, "list-make") };
        let [add, cancel, choose] = [say!(ui, "list-add"), say!(ui, "app-cancel"), say!(ui, "list-choose-file")];
        let add = button(&add).primary().unless(cannot_add.or(cannot_make.clone()));
        let make = if self.open.is_some() { button(&make) } else { button(&make).primary() };
        let others = [
            (Answer::Make, make.unless(cannot_make)),
            (Answer::Cancel, button(&cancel)),
            (Answer::ChooseFile, button(&choose).icon(icons::ICON_FOLDER_OPEN)),
        ];
        widgets::answers(ui, self.open.is_some().then_some((Answer::Add, add)).into_iter().chain(others))
    }
}

/// Tells whether the text changed.
fn text_ui(ui: &mut Ui, text: &mut String, height: f32) -> bool {
    if text.len() > MAX_SHOWN_BYTES {
        ui.label(say!(ui, "list-lines-pasted", count = text.lines().count()));
        return button(&say!(ui, "list-clear")).clicked(ui).then(|| text.clear()).is_some();
    }
    let area = egui::ScrollArea::vertical().id_salt("text").max_height(height).min_scrolled_height(height);
    let shown = area.show(ui, |ui| {
        let edit = TextEdit::multiline(text)
            .hint_text(format!(
                "{}\n\n{}\n{}",
                say!(ui, "list-hint"),
                say!(ui, "list-hint-cat"),
                say!(ui, "list-hint-dog")
            ))
            .margin(vec2(6.0, 4.0));
        ui.add(edit.desired_width(ui.available_width()).min_size(vec2(0.0, height)))
            .accessible_name(say!(ui, "list-text-field"))
    });
    if text.is_empty() && ui.memory(|memory| memory.focused().is_none()) && fields::can_take_focus(ui) {
        shown.inner.request_focus();
    }
    shown.inner.changed()
}

fn waiting_ui(ui: &mut Ui, is_empty: bool, error: &ImportError) {
    widgets::section(ui, &say!(ui, "list-what-fits"));
    for line in [
        say!(ui, "list-fits-two-columns"),
        say!(ui, "list-fits-sheet"),
        say!(ui, "list-fits-typed"),
        say!(ui, "list-fits-programs"),
    ] {
        ui.label(line);
    }
    if !is_empty {
        ui.add_space(8.0);
        ui.colored_label(theme::palette(ui).warning, ui.say(&error.sentence()));
    }
}
