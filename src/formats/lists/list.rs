//! A list whose format is known, with all that a person may still choose about it.

use super::{
    doubt::KeyReading,
    draft::Drafts,
    game::{ListError, ListKind},
    note::Note,
    reading::Reading,
    settle::settle,
    sheet::Sheet,
};
use crate::{
    formats::quoting::quoted_sheet,
    language::{Arg, Message, message},
};

/// How much speaks for a text's being a list, and not some other file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// It has columns, which someone would have to assign.
    Doubtful,
    Likely,
    /// It has the marks of a format, or headings.
    Sure,
}

#[derive(Clone, Debug)]
pub struct List {
    /// “Moodle GIFT”.
    pub format: Message,
    pub certainty: Certainty,
    /// What it is to become.
    pub kind: ListKind,
    /// What was guessed about its file.
    pub notes: Vec<Note>,
    /// One, or one for each sheet of a workbook that holds a list.
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug)]
pub struct Part {
    /// Of its sheet.
    pub name: String,
    pub is_used: bool,
    key: Option<KeyReading>,
    body: Body,
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "a list has few parts")]
pub(super) enum Body {
    Items(Drafts),
    Columns(Sheet),
}

impl Part {
    pub fn sheet(&self) -> Option<&Sheet> {
        if let Body::Columns(sheet) = &self.body { Some(sheet) } else { None }
    }

    pub fn sheet_mut(&mut self) -> Option<&mut Sheet> {
        if let Body::Columns(sheet) = &mut self.body { Some(sheet) } else { None }
    }

    fn read(&self) -> Reading {
        let drafts = match &self.body {
            Body::Items(drafts) => drafts.clone(),
            Body::Columns(sheet) => sheet.drafts(),
        };
        settle(drafts, self.key)
    }

    /// A sheet's name, unless it is one like “Sheet1”.
    fn topic(&self) -> &str {
        const USUAL: [&str; 11] =
            ["Sheet", "Tabelle", "Feuil", "Feuille", "Hoja", "Foglio", "Planilha", "Blad", "Arkusz", "Лист", "工作表"];
        let stem = self.name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        if USUAL.contains(&stem) { "" } else { self.name.trim() }
    }
}

impl List {
    pub(super) fn new(format: Message, body: Body, kind: ListKind, certainty: Certainty) -> Self {
        let parts = vec![Part { name: String::new(), is_used: true, key: None, body }];
        Self { format, certainty, kind, notes: Vec::new(), parts }
    }

    fn used(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| part.is_used)
    }

    /// The first that is used.
    pub fn sheet(&self) -> Option<&Sheet> {
        self.used().next()?.sheet()
    }

    /// Changes every sheet that is used.
    pub fn change_sheets(&mut self, change: impl Fn(&mut Sheet) -> Result<(), ListError>) -> Result<(), ListError> {
        let no_columns = || ListError::NoColumns(self.format.clone());
        let mut used = self.parts.iter_mut().filter(|part| part.is_used);
        used.try_for_each(|part| change(part.sheet_mut().ok_or_else(no_columns)?))
    }

    /// Of several sheets, it holds only for those that leave it open.
    pub fn choose_key(&mut self, key: KeyReading) {
        let is_alone = self.used().count() == 1;
        for part in self.parts.iter_mut().filter(|part| part.is_used) {
            if is_alone || part.read().doubt.is_some_and(|doubt| doubt.is_settled_by(key)) {
                part.key = Some(key);
            }
        }
    }

    /// With the columns as they are now assigned.
    pub fn read(&self) -> Reading {
        let mut reading = Reading::default();
        reading.notes.clone_from(&self.notes);
        let names = |parts: Vec<&Part>| Arg::and(parts.iter().map(|part| quoted_sheet(&part.name)));
        let (used, unused): (Vec<_>, Vec<_>) = self.parts.iter().partition(|part| part.is_used);
        let are_several = used.len() > 1;
        for part in &used {
            let mut own = part.read();
            for item in own.items.iter_mut().filter(|item| are_several && item.topic.is_empty()) {
                part.topic().clone_into(&mut item.topic);
            }
            reading.join(own, are_several.then_some(part.name.as_str()));
        }
        reading.notes.extend(are_several.then(|| Note::guess(message!("list-sheets-read", sheets = names(used)))));
        if !unused.is_empty() {
            reading.notes.push(Note::loss(message!("list-sheets-of-other-kind", sheets = names(unused))));
        }
        if self.kind == ListKind::Pairs && reading.items.iter().any(|item| item.right.len() + item.wrong.len() > 1) {
            reading.notes.push(Note::guess(message!("list-other-answers-left-out")));
        }
        if self.kind == ListKind::Pairs && reading.items.iter().any(|item| !item.explanation.is_empty()) {
            reading.notes.push(Note::loss(message!("list-explanations-left-out")));
        }
        reading
    }
}
