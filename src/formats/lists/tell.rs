//! Tells the format of a list by its content.

use super::{
    draft::Drafts,
    game::ListKind,
    list::{Body, Certainty, List},
    note::Note,
    programs::{anki, gift, moodle_xml, trivia},
    sheet::{
        Role, Sheet, headed,
        plain::{self, Plain},
        rows::{self, MAX_COLUMNS, Rows},
        shape::{self, Sample},
    },
    two_columns, typed, write,
};
use crate::{
    formats::{SheetCells, quoting::quoted_sheet},
    language::{Arg, Message, message},
};
use std::collections::BTreeSet;

/// A sheet of a workbook.
pub struct Page<'a> {
    pub name: &'a str,
    pub table: &'a SheetCells,
    /// Those whose style sets them apart from the rows below.
    pub styled_rows: &'a BTreeSet<usize>,
}

impl List {
    /// From text whose lines end in `\n`. `None` if its lines are neither questions nor in two parts.
    pub fn of_text(text: &str) -> Option<Self> {
        let text = &without_fence(text);
        let start = text.trim_start();
        let is_json = start.starts_with(['{', '[']) && start[1..].trim_start().starts_with(['"', '{', '[']);
        if is_json && !anki::has_cloze(text) {
            return trivia::read(text).map(|drafts| Self::of_items(Message::verbatim("Open Trivia DB"), drafts));
        }
        let opening = start[..start.floor_char_boundary(10)].to_lowercase();
        if ["<?xml", "<!doctype", "<html", "<quiz", "<!--"].iter().any(|mark| opening.starts_with(mark))
            && text.contains("</")
        {
            return moodle_xml::read(text).map(|drafts| Self::of_items(Message::verbatim("Moodle XML"), drafts));
        }
        // Our own export may quote any other format in its cells.
        let first_line = text.lines().next().unwrap_or_default();
        let is_ours = |sign: &&str| write::exported(&rows::split(first_line, 1, sign, MAX_COLUMNS)).is_some();
        if let Some(separator) = [",", ";", "\t"].into_iter().find(is_ours) {
            return Self::of_export(&rows::split(text, 1, separator, MAX_COLUMNS));
        }
        (anki::read(text)
            .map(|(sheet, kind)| Self::of_sheet(message!("list-format-anki"), sheet, kind, Certainty::Sure)))
        .or_else(|| gift::read(text).map(|drafts| Self::of_items(Message::verbatim("Moodle GIFT"), drafts)))
        .or_else(|| typed::read(text).map(|drafts| Self::of_items(message!("list-format-typed"), drafts)))
        .or_else(|| Self::of_delimited(text))
    }

    /// Uses the sheet that is most surely a list, and all that are like it.
    pub fn of_workbook(pages: &[Page<'_>]) -> Option<Self> {
        let (mut lists, mut others) = (Vec::new(), Vec::new());
        for page in pages.iter().filter(|page| !page.table.is_empty()) {
            match Self::of_page(page) {
                Some(list) => lists.push((page.name, list.merit(), list)),
                None => others.push(quoted_sheet(page.name)),
            }
        }
        let (_, best_merit, best) = lists.iter().rev().max_by_key(|(_, merit, _)| *merit)?.clone();
        let mut whole = Self { parts: Vec::new(), ..best.clone() };
        for (name, merit, mut list) in lists {
            let has_the_columns = list.sheet().map(|sheet| &sheet.roles) == best.sheet().map(|sheet| &sheet.roles);
            let is_alike = merit == best_merit && (has_the_columns || list.certainty == Certainty::Sure);
            (list.parts[0].name, list.parts[0].is_used) = (name.to_owned(), is_alike && list.kind == best.kind);
            whole.parts.append(&mut list.parts);
        }
        if !others.is_empty() {
            whole.notes.push(Note::loss(message!("list-sheets-without-list", sheets = Arg::and(others))));
        }
        Some(whole)
    }

    fn merit(&self) -> (bool, Certainty) {
        let reading = self.read();
        (self.certainty > Certainty::Doubtful && (reading.is_in_doubt || !reading.items.is_empty()), self.certainty)
    }

    pub fn of_page(page: &Page<'_>) -> Option<Self> {
        if page.table.iter().all(|(_, cells)| cells.len() == 1) {
            // Text that was pasted into a sheet, whose lines are then its rows.
            let mut lines = Vec::new();
            for (row, cells) in page.table.iter().take_while(|(row, _)| *row < rows::MAX_ROWS) {
                lines.resize(*row, "");
                lines.push(cells[0].1.as_str());
            }
            return Self::of_text(&lines.join("\n"));
        }
        let table = Rows::of_table(page.table, page.styled_rows);
        (Self::of_export(&table).or_else(|| Self::of_headed(&table)))
            .or_else(|| Self::of_keyed(&table).filter(|_| !plain::names_its_sides(&table)))
            .or_else(|| Self::of_plain(table))
    }

    fn of_items(format: Message, drafts: Drafts) -> Self {
        Self::new(format, Body::Items(drafts), ListKind::Questions, Certainty::Sure)
    }

    fn of_sheet(format: Message, sheet: Sheet, kind: ListKind, certainty: Certainty) -> Self {
        Self::new(format, Body::Columns(sheet), kind, certainty)
    }

    fn of_export(table: &Rows) -> Option<Self> {
        let (kind, roles) = write::exported(table)?;
        let mut sheet = Sheet::new(table.clone(), Some(0));
        sheet.assign(roles.into_iter().enumerate());
        sheet.is_exact = true;
        let format = if kind == ListKind::Pairs {
            message!("list-format-two-columns")
        } else {
            message!("list-format-questions")
        };
        Some(Self::of_sheet(format, sheet, kind, Certainty::Sure))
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
        let names_sides = tables.iter().any(plain::names_its_sides);
        let keyed = || tables.iter().filter(|_| !names_sides).find_map(Self::of_keyed);
        let named_sides = || {
            let wide = tables.iter().filter(|table| plain::names_its_sides(table) || table.is_markdown());
            wide.filter_map(|table| Self::of_plain(table.clone())).min_by_key(|list| list.read().skipped.len())
        };
        headed.or_else(keyed).or_else(named_sides).or_else(|| Self::of_two_columns(text))
    }

    fn of_two_columns(text: &str) -> Option<Self> {
        let mut split = two_columns::split(text)?;
        let is_sign = !["\t", ";", ","].contains(&split.separator.as_str());
        split.table.notes.extend(is_sign.then(|| Note::guess(message!("list-split-at", sign = &split.separator))));
        let list = Self::of_headed(&split.table).or_else(|| Self::of_plain(split.table))?;
        let has_headings = list.certainty == Certainty::Sure && list.sheet().is_some_and(Sheet::has_headings);
        match split.percent {
            _ if has_headings => Some(list),
            // Prose has a comma here and there.
            ..50 => None,
            50..70 if split.separator != "\t" => Some(Self { certainty: Certainty::Doubtful, ..list }),
            _ => Some(list),
        }
    }

    fn of_headed(table: &Rows) -> Option<Self> {
        let at = headed::question_headings(&table.rows)?;
        let sheet = headed::headed_questions(table.clone(), at)?;
        Some(Self::of_sheet(message!("list-format-questions"), sheet, ListKind::Questions, Certainty::Sure))
    }

    fn of_keyed(table: &Rows) -> Option<Self> {
        let (sheet, is_plain) = shape::keyed_questions(table)?;
        let certainty = if is_plain { Certainty::Sure } else { Certainty::Likely };
        Some(Self::of_sheet(message!("list-format-questions"), sheet, ListKind::Questions, certainty))
    }

    fn of_plain(table: Rows) -> Option<Self> {
        let (sheet, plain) = plain::read(table)?;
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
            Plain::Questions => {
                Self::of_sheet(message!("list-format-questions"), sheet, ListKind::Questions, certainty)
            }
            _ => Self::of_sheet(message!("list-format-two-columns"), sheet, ListKind::Pairs, certainty),
        })
    }
}

/// A list copied from a chat or a web page may stand between lines of backticks. The other lines keep their numbers.
fn without_fence(text: &str) -> String {
    let fenced = text.strip_prefix("```").and_then(|rest| rest[rest.find('\n')?..].trim_end().strip_suffix("```"));
    fenced.unwrap_or(text).to_owned()
}
