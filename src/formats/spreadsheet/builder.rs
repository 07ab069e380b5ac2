//! Gathers the cells of a file within the limits, whatever its format.

use crate::{
    formats::SheetCells,
    language::{Message, message},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
    ops::Range,
};

/// Several times the largest board, to leave room for notes and further sheets.
const MAX_CELLS: usize = 100_000;
const MAX_SHEETS: usize = 64;
/// Nothing longer is a name, a code or a question, so the rest of it is not kept.
pub const MAX_CELL_BYTES: usize = 1500;
/// A title merged across a whole sheet is not repeated further than any board reaches.
const MAX_MERGED_SIDE: usize = 130;

#[derive(Debug)]
pub struct Sheet {
    pub name: String,
    /// A hidden sheet is not read, and so has no cells.
    pub is_hidden: bool,
    pub table: SheetCells,
    /// How many blocks of merged cells were filled in.
    pub merged: usize,
    /// Those that are bold or filled all along, where the rows below are not.
    pub styled_rows: BTreeSet<usize>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub is_bold: bool,
    pub is_filled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum SpreadsheetError {
    TooManyCells,
    TooManySheets,
    UnpacksTooLarge,
    Password,
    NotAWorkbook,
    Damaged(Message),
}

impl SpreadsheetError {
    pub fn message(&self) -> Message {
        match self {
            Self::TooManyCells => message!("workbook-too-many-cells"),
            Self::TooManySheets => message!("workbook-too-many-sheets", limit = MAX_SHEETS),
            Self::UnpacksTooLarge => message!("workbook-too-large"),
            Self::Password => message!("workbook-password"),
            Self::NotAWorkbook => message!("workbook-other-document"),
            Self::Damaged(detail) => message!("workbook-damaged", detail = detail.clone()),
        }
    }
}

/// In the words of the library that found the damage.
pub fn damaged(error: impl Display) -> SpreadsheetError {
    SpreadsheetError::Damaged(Message::verbatim(error.to_string()))
}

#[derive(Default)]
pub struct Builder {
    pub sheets: Vec<Sheet>,
    /// Of the sheet being read, by row and column.
    cells: BTreeMap<(usize, usize), String>,
    /// What all the cells of a row have in common.
    looks: BTreeMap<usize, Look>,
    merged: usize,
    cells_written: usize,
}

impl Builder {
    pub fn add(&mut self, row: usize, column: usize, text: &str) -> Result<(), SpreadsheetError> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if text.is_empty() {
            return Ok(());
        }
        self.cells_written += 1;
        if self.cells_written > MAX_CELLS || row.max(column) > 2_000_000 {
            return Err(SpreadsheetError::TooManyCells);
        }
        self.cells.insert((row, column), text[..text.floor_char_boundary(MAX_CELL_BYTES)].to_owned());
        Ok(())
    }

    pub fn add_with_look(&mut self, row: usize, column: usize, text: &str, look: Look) -> Result<(), SpreadsheetError> {
        self.add(row, column, text)?;
        if self.cells.contains_key(&(row, column)) {
            let common = self.looks.entry(row).or_insert(look);
            *common = Look { is_bold: common.is_bold && look.is_bold, is_filled: common.is_filled && look.is_filled };
        }
        Ok(())
    }

    fn take_styled_rows(&mut self) -> BTreeSet<usize> {
        let looks = std::mem::take(&mut self.looks);
        // Two rows are looked at, since every other one may be shaded.
        let stands_out = |row: usize, has: fn(&Look) -> bool| {
            has(&looks[&row])
                && looks.range(row + 1..).take(2).map(|(_, look)| has(look)).reduce(|a, b| a || b) == Some(false)
        };
        let rows = looks.keys().copied();
        rows.filter(|&row| stands_out(row, |look| look.is_bold) || stands_out(row, |look| look.is_filled)).collect()
    }

    /// Fills a block with what its first cell holds.
    pub fn merge(&mut self, rows: Range<usize>, columns: Range<usize>) -> Result<(), SpreadsheetError> {
        let Some(text) = self.cells.get(&(rows.start, columns.start)).cloned() else { return Ok(()) };
        self.merged += 1;
        for row in rows.take(MAX_MERGED_SIDE) {
            for column in columns.clone().take(MAX_MERGED_SIDE) {
                self.add(row, column, &text)?;
            }
        }
        Ok(())
    }

    pub fn end_sheet(&mut self, name: &str, is_hidden: bool) -> Result<(), SpreadsheetError> {
        if self.sheets.len() == MAX_SHEETS {
            return Err(SpreadsheetError::TooManySheets);
        }
        let (table, merged) = (self.take_table(), std::mem::take(&mut self.merged));
        let styled_rows = self.take_styled_rows();
        self.sheets.push(Sheet { name: name.to_owned(), is_hidden, table, merged, styled_rows });
        Ok(())
    }

    pub fn take_table(&mut self) -> SheetCells {
        let mut table = SheetCells::new();
        for ((row, column), text) in std::mem::take(&mut self.cells) {
            match table.last_mut() {
                Some((last, cells)) if *last == row => cells.push((column, text)),
                _ => table.push((row, vec![(column, text)])),
            }
        }
        table
    }
}
