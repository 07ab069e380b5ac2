//! Reads a file or a paste that is meant as a list, whatever else it might be.

use super::{encoding, error::ImportError};
use crate::{
    formats::{
        lists::{List, Note, Page, Place, text::with_capital},
        quoting::quoted_sheet,
        spreadsheet::{self, MAX_CELL_BYTES, Sheet},
    },
    language::{Arg, message},
    store::{
        FileError,
        text::{self, Decoded, MAX_FILE_BYTES},
    },
};
use std::path::Path;

pub fn open_list(path: &Path) -> Result<List, FileError> {
    read_list(&text::read_bytes(path)?).map_err(|cause| FileError::read(path, cause))
}

pub fn read_list(bytes: &[u8]) -> Result<List, ImportError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ImportError::TooLong);
    }
    let list = match spreadsheet::is_container(bytes) {
        true => of_sheets(&spreadsheet::read_workbook(bytes)?),
        false => of_text(&text::decode(bytes)),
    };
    list.ok_or(ImportError::NotAList)
}

/// A title for the game: “unit_3.csv” gives “Unit 3”.
pub fn title_for(path: &Path) -> String {
    with_capital(path.file_stem().unwrap_or_default().to_string_lossy().replace(['_', '-'], " ").trim())
}

pub(super) fn of_text(decoded: &Decoded) -> Option<List> {
    let mut list = Some(&decoded.text).filter(|text| !text.contains('\0')).and_then(|text| List::of_text(text))?;
    list.notes.extend(encoding::note(decoded).map(Note::guess));
    Some(list)
}

pub(super) fn page(sheet: &Sheet) -> Page<'_> {
    Page { name: &sheet.name, table: &sheet.table, styled_rows: &sheet.styled_rows }
}

pub(super) fn of_sheets(sheets: &[Sheet]) -> Option<List> {
    let mut list = List::of_workbook(&Vec::from_iter(sheets.iter().map(page)))?;
    let hidden = Vec::from_iter(sheets.iter().filter(|sheet| sheet.is_hidden).map(|sheet| quoted_sheet(&sheet.name)));
    if !hidden.is_empty() {
        list.notes.push(Note::loss(message!("list-sheets-hidden", sheets = Arg::and(hidden))));
    }
    for sheet in sheets {
        let cut = sheet.table.iter().filter(|(_, cells)| cells.iter().any(|(_, text)| text.len() > MAX_CELL_BYTES - 4));
        let cut = Vec::from_iter(cut.map(|(row, _)| Place::Row(row + 1)));
        if !cut.is_empty() {
            let (places, sheet) = (Place::some(cut), quoted_sheet(&sheet.name));
            list.notes.push(Note::guess(message!("list-cells-cut-short", places, sheet)));
        }
    }
    Some(list)
}
