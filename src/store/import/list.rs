//! Reads a file or a paste that is meant as a list, whatever else it might be.

use super::error::ImportError;
use crate::{
    engine::words,
    games::lists::{Certainty, List},
    store::{
        FileError,
        spreadsheet::{self, MAX_CELL_BYTES, Sheet},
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

/// Takes the sheet that is most surely a list, and of those the first that has items.
pub(super) fn of_sheets(sheets: &[Sheet]) -> Option<List> {
    let lists = sheets.iter().enumerate().filter_map(|(index, sheet)| Some((index, List::of_table(&sheet.table)?)));
    let merit = |list: &List| (list.certainty > Certainty::Doubtful && !list.read().items.is_empty(), list.certainty);
    let (chosen, mut list) = lists.rev().max_by_key(|(_, list)| merit(list))?;
    let name = |sheet: &Sheet| format!("“{}”", words::shorten(&sheet.name, 40));
    let others = sheets
        .iter()
        .enumerate()
        .filter(|&(index, sheet)| index != chosen && (sheet.is_hidden || !sheet.table.is_empty()));
    let others = words::list(others.map(|(_, sheet)| name(sheet)));
    if !others.is_empty() {
        list.notes.push(format!("The list is the sheet {}. Left out: {others}.", name(&sheets[chosen])));
    }
    let cut =
        sheets[chosen].table.iter().filter(|(_, cells)| cells.iter().any(|(_, text)| text.len() > MAX_CELL_BYTES - 4));
    let cut = words::list_some(cut.map(|(row, _)| format!("row {}", row + 1)), 5);
    if !cut.is_empty() {
        list.notes.push(format!("Very long cells were cut short, in {cut}. Save the sheet as CSV to keep them whole."));
    }
    Some(list)
}
