//! Excel's `.xlsx` and the older `.xls`.

use super::{
    biff::{self, Styles},
    builder::{Builder, Look, MAX_CELL_BYTES, Sheet, SpreadsheetError, damaged},
    shown,
};
use crate::formats::lists::text::scripts;
use calamine::{
    Data, DataRef, Dimensions, FillPattern, FontWeight, Reader, SheetType, SheetVisible, Style, Xls, XlsError, Xlsx,
};
use std::io::{Cursor, Read};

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

fn format_code(style: &Style) -> Option<&str> {
    let format = style.number_format.as_ref()?;
    format.format_id.and_then(shown::built_in_code).or(Some(&format.format_code))
}

fn look(style: &Style) -> Look {
    Look {
        is_bold: style.font.as_ref().is_some_and(|font| font.weight == FontWeight::Bold),
        is_filled: style.fill.as_ref().is_some_and(|fill| fill.pattern != FillPattern::None),
    }
}

pub fn read_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, SpreadsheetError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut builder, counts_from_1904) = (Builder::default(), workbook.has_1904_epoch());
    for (name, is_hidden) in worksheets(workbook.sheets_metadata()) {
        if !is_hidden {
            // Cell by cell, since a whole range would fill in every gap up to a far corner.
            let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
            while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
                let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
                let style = cells.styles().get(style);
                let text = match cell.get_value() {
                    DataRef::SharedString(text) => text[..text.floor_char_boundary(2 * MAX_CELL_BYTES)].to_owned(),
                    other => shown::value(&other.clone().into(), style.and_then(format_code), counts_from_1904),
                };
                builder.add_with_look(row, column, &scripts::shown(&text), style.map(look).unwrap_or_default())?;
            }
            drop(cells);
            merge_all(&mut builder, workbook.merge_cells_by_sheet_name(&name).map_err(damaged)?)?;
        }
        builder.end_sheet(&name, is_hidden)?;
    }
    Ok(builder.sheets)
}

pub fn read_xls(bytes: &[u8]) -> Result<Vec<Sheet>, SpreadsheetError> {
    let records = xls_records(bytes)?;
    biff::check_area(&records)?;
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(|error| {
        if matches!(error, XlsError::Password) { SpreadsheetError::Password } else { damaged(error) }
    })?;
    let (mut builder, styles) = (Builder::default(), Styles::read(&records));
    for (name, is_hidden) in worksheets(workbook.sheets_metadata()) {
        if !is_hidden {
            let range = workbook.worksheet_range(&name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            let place = workbook.sheets_metadata().iter().position(|sheet| sheet.name == name);
            let showings = styles.of_sheet(&records, place.unwrap_or_default());
            for (row, column, value) in range.used_cells() {
                let (row, column) = (top as usize + row, left as usize + column);
                let showing = showings.get(&(row, column)).copied().unwrap_or_default();
                let text = match value {
                    Data::String(text) => scripts::shown(&showing.marked(text)),
                    other => shown::value(other, showing.code, workbook.has_1904_epoch()),
                };
                builder.add_with_look(row, column, &text, showing.look)?;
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
