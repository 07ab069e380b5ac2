//! The records of an `.xls`, for what calamine does not tell: how each cell is shown, and how far the cells spread.

use super::{
    builder::{Look, SpreadsheetError},
    shown,
};
use crate::formats::lists::text::scripts::{self, Script};
use rustc_hash::FxHashMap;

/// The most cells, empty ones included, between the corners of what an `.xls` holds.
const MAX_AREA: usize = 2_000_000;
const START: usize = 0x809;
const END: usize = 0x0a;
const FILE_PASSWORD: usize = 0x2f;
const FONT: usize = 0x31;
const CONTINUE: usize = 0x3c;
const SHEET: usize = 0x85;
const NUMBER_RUN: usize = 0xbd;
const STYLE: usize = 0xe0;
const STRINGS: usize = 0xfc;
const STRING_CELL: usize = 0xfd;
const FORMAT: usize = 0x41e;
const CELLS: [usize; 8] = [0x06, NUMBER_RUN, 0xd6, STRING_CELL, 0x203, 0x204, 0x205, 0x27e];
const EXCEL_97: usize = 0x600;

fn word(bytes: &[u8], at: usize) -> Option<usize> {
    bytes.get(at..at + 2).map(|pair| usize::from(pair[0]) | usize::from(pair[1]) << 8)
}

fn long(bytes: &[u8], at: usize) -> Option<usize> {
    Some(word(bytes, at)? | word(bytes, at + 2)? << 16)
}

/// Each with its kind.
fn records(mut bytes: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, length) = word(bytes, 0).zip(word(bytes, 2))?;
        let record;
        (record, bytes) = bytes[4..].split_at_checked(length)?;
        Some((kind, record))
    })
}

/// The row, the column and the style of each cell in a record. One record can hold a run of numbers, of six bytes each.
fn cells(kind: usize, record: &[u8]) -> impl Iterator<Item = (usize, usize, usize)> {
    let count =
        if kind == NUMBER_RUN { record.len().saturating_sub(6) / 6 } else { usize::from(CELLS.contains(&kind)) };
    (0..count).filter_map(|index| Some((word(record, 0)?, word(record, 2)? + index, word(record, 4 + 6 * index)?)))
}

/// calamine fills in every gap of an `.xls` as it opens it, so two cells far apart would take gigabytes.
pub fn check_area(bytes: &[u8]) -> Result<(), SpreadsheetError> {
    let (mut earlier_sheets, mut rows, mut columns) = (0, 0, 0);
    for (kind, record) in records(bytes) {
        if kind == FILE_PASSWORD {
            return Err(SpreadsheetError::Password);
        } else if kind == END {
            (earlier_sheets, rows, columns) = (earlier_sheets + rows * columns, 0, 0);
        }
        for (row, column, _) in cells(kind, record) {
            (rows, columns) = (rows.max(row + 1), columns.max(column + 1));
        }
        if earlier_sheets + rows * columns > MAX_AREA {
            return Err(SpreadsheetError::TooManyCells);
        }
    }
    Ok(())
}

#[derive(Clone, Copy, Default)]
struct Font {
    is_bold: bool,
    script: Option<Script>,
}

/// How a cell is shown.
#[derive(Clone, Copy, Default)]
pub struct Showing<'a> {
    pub code: Option<&'a str>,
    pub look: Look,
    /// Where each run of its text begins, in UTF-16 units.
    runs: &'a [(usize, Option<Script>)],
}

impl Showing<'_> {
    /// With the marks of `scripts`.
    pub fn marked(&self, text: &str) -> String {
        let (mut marked, mut runs, mut at) = (String::new(), self.runs.iter().peekable(), 0);
        for c in text.chars() {
            while let Some((_, script)) = runs.next_if(|(start, _)| *start <= at) {
                marked.extend([scripts::END].into_iter().chain(script.map(Script::start)));
            }
            marked.push(c);
            at += c.len_utf16();
        }
        marked
    }
}

/// Empty for a workbook from before Excel 97.
#[derive(Default)]
pub struct Styles {
    fonts: Vec<Font>,
    codes: FxHashMap<usize, String>,
    /// The id of each style's number format, and its look.
    styles: Vec<(usize, Look)>,
    /// By shared string.
    runs: Vec<Vec<(usize, Option<Script>)>>,
    sheet_offsets: Vec<usize>,
}

impl Styles {
    pub fn read(bytes: &[u8]) -> Self {
        let (mut styles, mut records) = (Self::default(), records(bytes).peekable());
        if records.next().is_none_or(|(kind, record)| kind != START || word(record, 0) != Some(EXCEL_97)) {
            return styles;
        }
        while let Some((kind, record)) = records.next().filter(|&(kind, _)| kind != END) {
            let number = |at: usize| word(record, at).unwrap_or(0);
            match kind {
                FONT => {
                    let script = [None, Some(Script::Raised), Some(Script::Lowered)].get(number(8)).copied().flatten();
                    // No font has the index 4.
                    styles.fonts.extend((styles.fonts.len() == 4).then(Font::default));
                    styles.fonts.push(Font { is_bold: number(6) > 500, script });
                }
                FORMAT => {
                    let letters = record.get(5..).unwrap_or_default().chunks(1 + (number(4) & 1));
                    let units = letters.map(|unit| word(unit, 0).unwrap_or(unit[0].into()) as u16);
                    styles.codes.insert(number(0), String::from_utf16_lossy(&Vec::from_iter(units)));
                }
                STYLE => {
                    let look = Look { is_bold: styles.font(number(0)).is_bold, is_filled: number(16) >> 10 != 0 };
                    styles.styles.push((number(2), look));
                }
                SHEET => styles.sheet_offsets.extend(long(record, 0)),
                STRINGS => {
                    let more = std::iter::from_fn(|| records.next_if(|&(kind, _)| kind == CONTINUE));
                    let mut parts = Vec::from_iter(more.map(|(_, part)| part));
                    parts.reverse();
                    let mut strings = Strings { part: record.get(8..).unwrap_or_default(), parts };
                    let script = |(start, font)| (start, styles.font(font).script);
                    styles.runs =
                        std::iter::from_fn(|| Some(strings.next_runs()?.into_iter().map(script).collect())).collect();
                }
                _ => {}
            }
        }
        styles
    }

    fn font(&self, index: usize) -> Font {
        self.fonts.get(index).copied().unwrap_or_default()
    }

    /// By row and column.
    pub fn of_sheet(&self, bytes: &[u8], sheet: usize) -> FxHashMap<(usize, usize), Showing<'_>> {
        let own = self.sheet_offsets.get(sheet).and_then(|&offset| bytes.get(offset..)).unwrap_or_default();
        let mut showings = FxHashMap::default();
        for (kind, record) in records(own).take_while(|&(kind, _)| kind != END) {
            let string = long(record, 6).filter(|_| kind == STRING_CELL);
            let runs = string.and_then(|string| self.runs.get(string)).map_or(&[][..], Vec::as_slice);
            for (row, column, style) in cells(kind, record) {
                let (format, look) = self.styles.get(style).copied().unwrap_or_default();
                let code = self.codes.get(&format).map(String::as_str).or(shown::built_in_code(format as u32));
                showings.insert((row, column), Showing { code, look, runs });
            }
        }
        showings
    }
}

/// The table of shared strings, which runs on over several records.
struct Strings<'a> {
    part: &'a [u8],
    /// Those that are still to come, the next one last.
    parts: Vec<&'a [u8]>,
}

impl Strings<'_> {
    fn number(&mut self, bytes: usize) -> Option<usize> {
        (0..bytes).try_fold(0, |number, place| Some(number | usize::from(self.byte()?) << (8 * place)))
    }

    fn byte(&mut self) -> Option<u8> {
        while self.part.is_empty() {
            self.part = self.parts.pop()?;
        }
        self.part.split_off_first().copied()
    }

    /// Passes over a string, and gives where each of its runs begins and its font.
    fn next_runs(&mut self) -> Option<Vec<(usize, usize)>> {
        let (letters, mut flags) = (self.number(2)?, self.byte()?);
        let runs = if flags & 8 == 0 { 0 } else { self.number(2)? };
        let phonetic_bytes = if flags & 4 == 0 { 0 } else { self.number(4)? };
        for _ in 0..letters {
            // Each record says anew how wide the letters are.
            if self.part.is_empty() {
                flags = self.byte()?;
            }
            self.number(1 + usize::from(flags & 1))?;
        }
        let runs = (0..runs).map(|_| Some((self.number(2)?, self.number(2)?))).collect();
        (0..phonetic_bytes).try_for_each(|_| self.byte().map(drop)).and(runs)
    }
}
