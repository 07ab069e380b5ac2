//! Reads CSV text and workbooks into tables of cells.

mod biff;
mod builder;
mod delimited;
mod excel;
mod open_document;
mod rich_text;
mod shown;

pub use builder::{MAX_CELL_BYTES, Sheet, SpreadsheetError};
pub use delimited::read as read_csv;

use crate::{formats::MAX_FILE_BYTES, language::message};
use builder::damaged;
use std::io::{self, Cursor, Read};

const ZIP_START: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE_START: &[u8] = b"\xd0\xcf\x11\xe0";

/// Whether the bytes begin as an `.xlsx`, an `.ods` or an `.xls` does.
pub fn is_container(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_START) || bytes.starts_with(COMPOUND_FILE_START)
}

pub fn read_workbook(bytes: &[u8]) -> Result<Vec<Sheet>, SpreadsheetError> {
    // calamine indexes and counts with numbers taken from the file, and may panic on a damaged one.
    std::panic::catch_unwind(|| if bytes.starts_with(ZIP_START) { read_archive(bytes) } else { excel::read_xls(bytes) })
        .unwrap_or(Err(SpreadsheetError::Damaged(message!("workbook-inconsistent"))))
}

fn read_archive(bytes: &[u8]) -> Result<Vec<Sheet>, SpreadsheetError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // The sizes that an archive states may be false, so it is really unpacked, to nowhere.
    let mut room = MAX_FILE_BYTES as u64;
    let mut is_excel = false;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        is_excel |= part.name_raw().to_ascii_lowercase().ends_with(b"workbook.xml");
        let unpacked = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(unpacked).ok_or(SpreadsheetError::UnpacksTooLarge)?;
    }
    if is_excel {
        return excel::read_xlsx(&rich_text::marked(&mut archive)?);
    }
    let content = archive.by_name("content.xml").map_err(|_| SpreadsheetError::NotAWorkbook)?;
    open_document::read(&io::read_to_string(content).map_err(damaged)?)
}
