//! Reads CSV text and Excel workbooks into a table of cells.

use super::text::MAX_FILE_BYTES;
use crate::games::mystery::sheet::Table;
use calamine::{DataRef, Reader, Xlsx};
use std::io::{self, Cursor, Read};

/// Several times the largest board, to leave room for notes.
const MAX_CELLS: usize = 100_000;
const MAX_ROW_BYTES: usize = 100_000;
const MAX_CELL_CHARACTERS: usize = 60;

#[derive(Default)]
struct Builder {
    table: Table,
    cells: usize,
}

impl Builder {
    fn add(&mut self, row: usize, column: usize, text: &str) -> Result<(), String> {
        if text.trim().is_empty() {
            return Ok(());
        }
        self.cells += 1;
        if self.cells > MAX_CELLS || row.max(column) > 2_000_000 {
            return Err(too_large());
        }
        let cell = (column, text.trim().chars().take(MAX_CELL_CHARACTERS).collect());
        match self.table.last_mut() {
            Some((last, cells)) if *last == row => cells.push(cell),
            _ => self.table.push((row, vec![cell])),
        }
        Ok(())
    }
}

fn too_large() -> String {
    "it has far too many cells; the limit for a board is 128 x 128".into()
}

/// The separator is whichever of comma, semicolon and tab is commonest.
pub fn read_csv(text: &str) -> Result<Table, String> {
    let separator =
        [b'\t', b';', b','].into_iter().max_by_key(|&separator| text.bytes().filter(|&byte| byte == separator).count());
    if text.lines().any(|line| line.len() > MAX_ROW_BYTES) {
        return Err(too_large());
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator.unwrap_or(b','))
        .from_reader(text.as_bytes());
    let (mut builder, mut record) = (Builder::default(), csv::StringRecord::new());
    while reader.read_record(&mut record).map_err(|error| error.to_string())? {
        // The reader skips blank lines, so a row's number comes from where it ended.
        let ended = reader.position();
        let past_line_end = text.as_bytes().get(ended.byte() as usize - 1) == Some(&b'\n');
        let row = ended.line() as usize - 1 - usize::from(past_line_end);
        for (column, cell) in record.iter().enumerate() {
            // People write a space before a quote, which strict CSV then takes literally.
            builder.add(row, column, cell.trim().trim_matches('"'))?;
        }
    }
    Ok(builder.table)
}

/// Reads the fullest sheet.
pub fn read_workbook(bytes: &[u8]) -> Result<Table, String> {
    check_unpacked_size(bytes)?;
    // calamine indexes and counts with numbers taken from the file, and may panic on a damaged one.
    std::panic::catch_unwind(|| read_sheets(bytes)).unwrap_or_else(|_| Err(damaged("its contents do not fit together")))
}

fn damaged(error: impl std::fmt::Display) -> String {
    format!("it is not a readable Excel workbook ({error})")
}

/// The sizes that an archive states may be false, so it is really unpacked, to nowhere.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), String> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MAX_FILE_BYTES as u64;
    for index in 0..archive.len() {
        let unpacked = io::copy(&mut archive.by_index(index).map_err(damaged)?.take(room + 1), &mut io::sink())
            .map_err(damaged)?;
        room = room.checked_sub(unpacked).ok_or("unpacked, it is larger than the limit of 16 MiB")?;
    }
    Ok(())
}

fn read_sheets(bytes: &[u8]) -> Result<Table, String> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut fullest = Builder::default();
    for name in workbook.sheet_names().iter().take(8) {
        let mut cells = match workbook.worksheet_cells_reader(name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            opened => opened.map_err(damaged)?,
        };
        let mut builder = Builder::default();
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
            match cell.get_value() {
                DataRef::SharedString(text) => builder.add(row, column, &text[..text.floor_char_boundary(1000)])?,
                other => builder.add(row, column, &calamine::Data::from(other.clone()).to_string())?,
            }
        }
        fullest = std::cmp::max_by_key(builder, fullest, |builder| builder.cells);
    }
    Ok(fullest.table)
}
