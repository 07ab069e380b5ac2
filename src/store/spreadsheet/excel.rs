//! Excel's `.xlsx` and the older `.xls`.

use super::builder::{Builder, MAX_CELL_BYTES, Sheet, SpreadsheetError, damaged};
use calamine::{Data, DataRef, Dimensions, Reader, SheetType, SheetVisible, Xls, XlsError, Xlsx};
use std::io::{Cursor, Read};

/// The most cells, empty ones included, between the corners of what an `.xls` holds.
const MAX_XLS_AREA: usize = 2_000_000;

/// The name of each sheet of cells, and whether it is hidden.
fn worksheets(sheets: &[calamine::Sheet]) -> Vec<(String, bool)> {
    let of_cells = sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    of_cells.map(|sheet| (sheet.name.clone(), sheet.visible != SheetVisible::Visible)).collect()
}

fn merge_all(builder: &mut Builder, blocks: Vec<Dimensions>) -> Result<(), SpreadsheetError> {
    for Dimensions { start, end } in blocks {
        builder.merge(start.0 as usize..end.0 as usize + 1, start.1 as usize..end.1 as usize + 1)?;
    }
    Ok(())
}

pub fn read_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, SpreadsheetError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut builder = Builder::default();
    for (name, is_hidden) in worksheets(workbook.sheets_metadata()) {
        if !is_hidden {
            // Cell by cell, since a whole range would fill in every gap up to a far corner.
            let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
                match cell.get_value() {
                    DataRef::SharedString(text) => {
                        builder.add(row, column, &text[..text.floor_char_boundary(2 * MAX_CELL_BYTES)])?
                    }
                    other => builder.add(row, column, &Data::from(other.clone()).to_string())?,
                }
            }
            drop(cells);
            merge_all(&mut builder, workbook.merge_cells_by_sheet_name(&name).map_err(damaged)?)?;
        }
        builder.end_sheet(&name, is_hidden)?;
    }
    Ok(builder.sheets)
}

pub fn read_xls(bytes: &[u8]) -> Result<Vec<Sheet>, SpreadsheetError> {
    check_xls_area(&xls_records(bytes)?)?;
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(|error| {
        if matches!(error, XlsError::Password) { SpreadsheetError::Password } else { damaged(error) }
    })?;
    let mut builder = Builder::default();
    for (name, is_hidden) in worksheets(workbook.sheets_metadata()) {
        if !is_hidden {
            let range = workbook.worksheet_range(&name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                builder.add(top as usize + row, left as usize + column, &value.to_string())?;
            }
            merge_all(&mut builder, workbook.merge_cells_by_sheet_name(&name).map_err(damaged)?)?;
        }
        builder.end_sheet(&name, is_hidden)?;
    }
    Ok(builder.sheets)
}

fn xls_records(bytes: &[u8]) -> Result<Vec<u8>, SpreadsheetError> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    if file.is_stream("EncryptedPackage") {
        return Err(SpreadsheetError::Password);
    }
    let name = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name));
    let stream = file.open_stream(name.ok_or(SpreadsheetError::NotAWorkbook)?).map_err(damaged)?;
    let mut records = Vec::new();
    stream.take(bytes.len() as u64).read_to_end(&mut records).map_err(damaged)?;
    Ok(records)
}

/// calamine fills in every gap of an `.xls` as it opens it, so two cells far apart would take gigabytes.
fn check_xls_area(mut records: &[u8]) -> Result<(), SpreadsheetError> {
    const SHEET_END: usize = 0x0a;
    const FILE_PASSWORD: usize = 0x2f;
    const CELL_RECORDS: [usize; 8] = [0x06, 0xbd, 0xd6, 0xfd, 0x203, 0x204, 0x205, 0x27e];
    let word =
        |bytes: &[u8], at: usize| bytes.get(at..at + 2).map(|pair| usize::from(pair[0]) | usize::from(pair[1]) << 8);
    let (mut earlier_sheets, mut rows, mut columns) = (0, 0, 0);
    while let Some((kind, length)) = word(records, 0).zip(word(records, 2)) {
        let Some((record, rest)) = records[4..].split_at_checked(length) else { break };
        if kind == FILE_PASSWORD {
            return Err(SpreadsheetError::Password);
        } else if kind == SHEET_END {
            (earlier_sheets, rows, columns) = (earlier_sheets + rows * columns, 0, 0);
        } else if let Some((row, column)) =
            word(record, 0).zip(word(record, 2)).filter(|_| CELL_RECORDS.contains(&kind))
        {
            // One record can hold a run of numbers, of six bytes each.
            let run = if kind == 0xbd { length / 6 } else { 1 };
            (rows, columns) = (rows.max(row + 1), columns.max(column + run));
        }
        if earlier_sheets + rows * columns > MAX_XLS_AREA {
            return Err(SpreadsheetError::TooManyCells);
        }
        records = rest;
    }
    Ok(())
}
