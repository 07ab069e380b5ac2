//! Tells the format of a list by its content.

use super::{
    aiken, anki,
    columns::{self, Plain},
    game::ListKind,
    gift,
    reading::Reading,
    rows::{self, MAX_COLUMNS, Rows},
    shape::{self, Sample},
    sheet::{Role, Sheet},
    trivia, two_columns, write,
};
use crate::games::Table;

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
    pub format: &'static str,
    pub certainty: Certainty,
    /// What it is to become.
    pub kind: ListKind,
    /// What was guessed about its file.
    pub notes: Vec<String>,
    body: Body,
}

#[derive(Clone, Debug)]
enum Body {
    Items(Reading),
    Columns(Sheet),
}

impl List {
    /// From text whose lines end in `\n`. `None` if no line has two parts.
    pub fn of_text(text: &str) -> Option<Self> {
        let text = &without_fence(text);
        let start = text.trim_start();
        let is_json = start.starts_with(['{', '[']) && start[1..].trim_start().starts_with(['"', '{', '[']);
        if is_json {
            return trivia::read(text).map(|reading| Self::of_items("Open Trivia DB", reading));
        }
        // Our own export may quote any other format in its cells.
        if let Some(kind) = write::exported_kind(text) {
            return match kind {
                ListKind::Questions => Self::of_headed(&rows::split(text, 1, ",", MAX_COLUMNS)),
                ListKind::Pairs => Self::of_plain(rows::split(text, 1, ",", 2)),
            };
        }
        let anki = anki::read(text).map(|sheet| Self::of_sheet("Anki notes", sheet, ListKind::Pairs, Certainty::Sure));
        anki.or_else(|| aiken::read(text).map(|reading| Self::of_items("Aiken", reading)))
            .or_else(|| gift::read(text).map(|reading| Self::of_items("Moodle GIFT", reading)))
            .or_else(|| Self::of_delimited(text))
    }

    pub fn of_table(table: &Table) -> Option<Self> {
        let table = Rows::of_table(table);
        Self::of_headed(&table).or_else(|| Self::of_keyed(&table)).or_else(|| Self::of_plain(table))
    }

    fn of_items(format: &'static str, reading: Reading) -> Self {
        Self {
            format,
            certainty: Certainty::Sure,
            kind: ListKind::Questions,
            notes: Vec::new(),
            body: Body::Items(reading),
        }
    }

    fn of_sheet(format: &'static str, sheet: Sheet, kind: ListKind, certainty: Certainty) -> Self {
        Self { format, certainty, kind, notes: Vec::new(), body: Body::Columns(sheet) }
    }

    fn of_delimited(text: &str) -> Option<Self> {
        // Excel's line that names the separator.
        let named =
            text.strip_prefix("sep=").and_then(|rest| rest.find('\n').filter(|&end| end < 3).map(|end| &rest[end..]));
        let text = named.unwrap_or(text);
        let separators = ["\t", ";", ",", "|"].into_iter().filter(|separator| text.contains(separator));
        let tables = Vec::from_iter(separators.map(|separator| rows::split(text, 1, separator, MAX_COLUMNS)));
        let headed = tables.iter().filter_map(Self::of_headed).rev().max_by_key(|list| {
            list.sheet().map(|sheet| sheet.columns(Role::Ignored).len().abs_diff(sheet.roles.len()))
        });
        let named_sides = || {
            let wide = tables.iter().filter_map(|table| Self::of_plain(table.clone()));
            wide.filter(|list| {
                list.sheet().is_some_and(|sheet| {
                    sheet.has_headings && sheet.sample(2).next().is_some_and(|third| !third.is_empty())
                })
            })
            .min_by_key(|list| list.read().skipped.len())
        };
        headed
            .or_else(named_sides)
            .or_else(|| tables.iter().find_map(Self::of_keyed))
            .or_else(|| Self::of_two_columns(text))
    }

    fn of_two_columns(text: &str) -> Option<Self> {
        let mut split = two_columns::split(text)?;
        let is_sign = !["\t", ";", ","].contains(&split.separator.as_str());
        split.table.notes.extend(is_sign.then(|| format!("Each line was split at “{}”.", split.separator)));
        let list = Self::of_headed(&split.table).or_else(|| Self::of_plain(split.table))?;
        let is_patchy = split.percent < if split.separator == "\t" { 50 } else { 70 };
        let has_headings = list.sheet().is_some_and(|sheet| sheet.has_headings);
        Some(if is_patchy && !has_headings { Self { certainty: Certainty::Doubtful, ..list } } else { list })
    }

    fn of_headed(table: &Rows) -> Option<Self> {
        let at = columns::question_headings(&table.rows)?;
        let sheet = columns::headed_questions(table.clone(), at)?;
        Some(Self::of_sheet("a sheet of questions", sheet, ListKind::Questions, Certainty::Sure))
    }

    fn of_keyed(table: &Rows) -> Option<Self> {
        let (sheet, is_plain) = shape::keyed_questions(table)?;
        let certainty = if is_plain { Certainty::Sure } else { Certainty::Likely };
        Some(Self::of_sheet("a sheet of questions", sheet, ListKind::Questions, certainty))
    }

    fn of_plain(table: Rows) -> Option<Self> {
        let (sheet, plain) = columns::plain(table)?;
        let sample = Sample::of(sheet.body());
        let has_sums = sheet.columns(Role::Question).iter().any(|&column| sample.mostly(column, shape::is_sum));
        let certainty = match plain {
            Plain::HeadedPairs => Certainty::Sure,
            Plain::Unclear => Certainty::Doubtful,
            _ if sample.len() < 2 => Certainty::Doubtful,
            _ if has_sums => Certainty::Sure,
            _ => Certainty::Likely,
        };
        Some(match plain {
            Plain::Questions => Self::of_sheet("a sheet of questions", sheet, ListKind::Questions, certainty),
            _ => Self::of_sheet("two columns", sheet, ListKind::Pairs, certainty),
        })
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        if let Body::Columns(sheet) = &self.body { Some(sheet) } else { None }
    }

    pub fn sheet_mut(&mut self) -> Option<&mut Sheet> {
        if let Body::Columns(sheet) = &mut self.body { Some(sheet) } else { None }
    }

    /// With the columns as they are now assigned.
    pub fn read(&self) -> Reading {
        let mut reading = match &self.body {
            Body::Items(reading) => reading.clone(),
            Body::Columns(sheet) => sheet.read(),
        };
        reading.notes.splice(..0, self.notes.iter().cloned());
        if self.kind == ListKind::Pairs && reading.items.iter().any(|item| item.right.len() + item.wrong.len() > 1) {
            reading
                .notes
                .push("A pair has a question and its first right answer. The other answers were left out.".into());
        }
        reading
    }
}

/// A list copied from a chat or a web page may stand between lines of backticks. The other lines keep their numbers.
fn without_fence(text: &str) -> String {
    let fenced = text.strip_prefix("```").and_then(|rest| rest[rest.find('\n')?..].trim_end().strip_suffix("```"));
    fenced.unwrap_or(text).to_owned()
}
