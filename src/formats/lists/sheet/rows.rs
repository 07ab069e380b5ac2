//! A list as rows of cells, from text or from a workbook.
//!
//! Lists are typed as often as exported, so a quote counts only where it encloses a whole cell, and a separator may be
//! several signs long. A CSV library allows neither.

use crate::{
    formats::{
        SheetCells,
        lists::{
            note::Note,
            reading::Place,
            text::{guard::unguarded, heading::Heading},
        },
    },
    language::{Arg, message},
};
use std::collections::BTreeSet;

/// With a number, it heads a new column. `Heading` must know the word.
pub const CHOICE: &str = "Choice ";
pub const MAX_COLUMNS: usize = 64;
/// Several times the most items, to leave room for rows that hold none.
pub const MAX_ROWS: usize = 20_000;

#[derive(Clone, Debug)]
pub struct Row {
    pub place: Place,
    /// Trimmed, and up to the last that holds anything.
    pub cells: Vec<String>,
    /// Its looks set it apart, as those of headings do.
    pub is_styled: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn texts(&self, columns: &[usize]) -> Vec<String> {
        columns.iter().map(|&column| self.cell(column).to_owned()).collect()
    }

    /// The columns that it gives this heading.
    pub fn headed(&self, wanted: Heading) -> Vec<usize> {
        (0..self.cells.len()).filter(|&column| Heading::of(self.cell(column)) == wanted).collect()
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn has_several(&self) -> bool {
        self.filled().nth(1).is_some()
    }
}

/// Those that hold anything.
#[derive(Clone, Debug, Default)]
pub struct Rows {
    pub rows: Vec<Row>,
    pub notes: Vec<Note>,
    /// Choices were spread over new columns.
    pub has_made_headings: bool,
}

impl Rows {
    /// Tells whether there was room.
    fn push(&mut self, place: Place, mut cells: Vec<String>, is_styled: bool) -> bool {
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if !cells.is_empty() && self.rows.len() == MAX_ROWS {
            self.notes.push(Note::loss(message!("list-past-most-rows", place, limit = MAX_ROWS)));
            return false;
        }
        self.rows.extend((!cells.is_empty()).then_some(Row { place, cells, is_styled }));
        true
    }

    /// Of text, in which only the rule of a Markdown table gives a row a style.
    pub fn is_markdown(&self) -> bool {
        self.rows.iter().any(|row| row.is_styled)
    }

    pub fn of_table(table: &SheetCells, styled_rows: &BTreeSet<usize>) -> Self {
        let mut rows = Self::default();
        for (row, filled) in table {
            let mut cells = Vec::new();
            for (column, text) in filled.iter().filter(|(column, _)| *column < MAX_COLUMNS) {
                cells.resize(*column, String::new());
                cells.push(unguarded(text).to_owned());
            }
            // A title merged across the columns stands in each of them.
            let is_at_the_top = rows.rows.last().is_none_or(|last| !last.has_several());
            if is_at_the_top && filled.iter().all(|(_, text)| *text == filled[0].1) {
                cells.truncate(filled.first().map_or(0, |(column, _)| column + 1));
            }
            if !rows.push(Place::Row(row + 1), cells, styled_rows.contains(row)) {
                break;
            }
        }
        rows
    }
}

/// The last of `columns` cells takes the rest of its line.
pub fn split(text: &str, first_line: usize, separator: &str, columns: usize) -> Rows {
    let (mut table, mut rest, mut line) = (Rows::default(), text, first_line);
    while !rest.is_empty() {
        let (start, mut cells) = (rest, Vec::new());
        loop {
            if table.notes.len() < 5 && quoted(rest).is_some_and(|(cell, _)| looks_like_rows(cell, separator)) {
                table.notes.push(quote_note(line, separator));
            }
            let (cell, after) = next_cell(rest, separator, cells.len() + 1 == columns);
            cells.push(unguarded(cell.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')).to_owned());
            let Some(next) = after.strip_prefix(separator) else {
                rest = after.strip_prefix('\n').unwrap_or(after);
                break;
            };
            rest = next;
        }
        let is_markdown_rule = separator == "|" && cells.iter().all(|cell| cell.trim_matches(['-', ':']).is_empty());
        if is_markdown_rule && start.starts_with(['|', '-', ':']) {
            table.rows.last_mut().into_iter().for_each(|headings| headings.is_styled = true);
        } else if !table.push(Place::Line(line), cells, false) {
            break;
        }
        line += start[..start.len() - rest.len()].matches('\n').count();
    }
    table
}

/// Whether what stands between two quotes is more likely several rows, each with its separator, than one cell.
fn looks_like_rows(quoted: &str, separator: &str) -> bool {
    let is_a_row = |line: &str| line.split_once(separator).is_some_and(|(_, rest)| !rest.starts_with(' '));
    quoted
        .rsplit_once('\n')
        .is_some_and(|(whole_lines, _)| whole_lines.lines().take(3).all(is_a_row) && is_a_row(whole_lines))
}

/// Only tabs are rare enough within a cell to overrule a quote.
fn quote_note(line: usize, separator: &str) -> Note {
    let line = Arg::label(line);
    Note::guess(match separator {
        "\t" => message!("list-quote-unclosed", line),
        _ => message!("list-quote-runs-on", line),
    })
}

/// A cell, and the text from the separator or line end after it.
fn next_cell<'a>(text: &'a str, separator: &str, is_last: bool) -> (String, &'a str) {
    let ends_line = |after: &str| after.is_empty() || after.starts_with('\n');
    if let Some((cell, after)) = quoted(text).filter(|(cell, _)| separator != "\t" || !looks_like_rows(cell, separator))
    {
        let after = if after.starts_with(separator) { after } else { after.trim_start_matches(' ') };
        let after = if is_last { after.trim_start_matches(separator) } else { after };
        if ends_line(after) || after.starts_with(separator) {
            return (cell.replace("\"\"", "\""), after);
        }
    }
    let is_end = |&(at, c): &(usize, char)| c == '\n' || !is_last && text[at..].starts_with(separator);
    let (cell, after) = text.split_at(text.char_indices().find(is_end).map_or(text.len(), |(at, _)| at));
    (cell.trim_end_matches(separator).to_owned(), after)
}

/// What stands within quotes at the start of the text, and after them.
fn quoted(text: &str) -> Option<(&str, &str)> {
    let inner = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut end = inner.find('"')?;
    while inner[end + 1..].starts_with('"') {
        end += 2 + inner[end + 2..].find('"')?;
    }
    Some((&inner[..end], &inner[end + 1..]))
}
