//! Reads a file or a paste that is meant as a list, whatever else it might be.

use super::error::ImportError;
use crate::{
    engine::words,
    formats::{
        lists::{List, Page},
        spreadsheet::{self, MAX_CELL_BYTES, Sheet},
    },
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
    words::capitalise(path.file_stem().unwrap_or_default().to_string_lossy().replace(['_', '-'], " ").trim())
}

pub(super) fn of_text(decoded: &Decoded) -> Option<List> {
    let mut list = Some(&decoded.text).filter(|text| !text.contains('\0')).and_then(|text| List::of_text(text))?;
    list.notes.extend(decoded.guess.map(|guess| format!("The file {guess}.")));
    Some(list)
}

pub(super) fn page(sheet: &Sheet) -> Page<'_> {
    Page { name: &sheet.name, table: &sheet.table, styled_rows: &sheet.styled_rows }
}

pub(super) fn of_sheets(sheets: &[Sheet]) -> Option<List> {
    let mut list = List::of_workbook(&Vec::from_iter(sheets.iter().map(page)))?;
    let name = |sheet: &Sheet| format!("“{}”", words::shorten(&sheet.name, 40));
    let hidden = words::list(sheets.iter().filter(|sheet| sheet.is_hidden).map(name));
    if !hidden.is_empty() {
        list.notes.push(format!("Left out these sheets, which are hidden: {hidden}."));
    }
    for sheet in sheets {
        let cut = sheet.table.iter().filter(|(_, cells)| cells.iter().any(|(_, text)| text.len() > MAX_CELL_BYTES - 4));
        let cut = words::list_some(cut.map(|(row, _)| format!("row {}", row + 1)), 5);
        if !cut.is_empty() {
            let name = name(sheet);
            list.notes.push(format!(
                "Very long cells were cut short, in {cut} of {name}. Save it as CSV to keep them whole."
            ));
        }
    }
    Some(list)
}
