//! Text with commas, semicolons or tabs between its cells.

use super::builder::{Builder, SpreadsheetError, damaged};
use crate::{
    formats::SheetCells,
    games::Noted,
    language::{Arg, message},
};

const MAX_ROW_BYTES: usize = 100_000;

/// The separator is whichever of the three is commonest.
pub fn read(text: &str) -> Result<Noted<SheetCells>, SpreadsheetError> {
    let separator =
        [b'\t', b';', b','].into_iter().max_by_key(|&separator| text.bytes().filter(|&byte| byte == separator).count());
    let separator = separator.unwrap_or(b',');
    if text.lines().any(|line| line.len() > MAX_ROW_BYTES) {
        return Err(SpreadsheetError::TooManyCells);
    }
    let (table, swallowed_at) = cells(text, separator, true)?;
    let Some(row) = swallowed_at else { return Ok(Noted { value: table, notes: Vec::new() }) };
    let note = message!("workbook-open-quote", row = Arg::label(row + 1));
    Ok(Noted { value: cells(text, separator, false)?.0, notes: vec![note] })
}

/// Also gives the first row in which a quoted cell runs on over what look like further rows.
fn cells(text: &str, separator: u8, quoting: bool) -> Result<(SheetCells, Option<usize>), SpreadsheetError> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .quoting(quoting)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let (mut builder, mut record) = (Builder::default(), csv::StringRecord::new());
    let (mut breaks_in_cells, mut swallowed_at) = (0, None);
    while reader.read_record(&mut record).map_err(damaged)? {
        // The reader skips blank lines, so a row's number comes from where it ended.
        let ended = reader.position();
        let past_line_end = text.as_bytes().get(ended.byte() as usize - 1) == Some(&b'\n');
        breaks_in_cells += record.as_slice().matches('\n').count();
        let row = (ended.line() as usize - 1).saturating_sub(usize::from(past_line_end) + breaks_in_cells);
        for (column, cell) in record.iter().enumerate() {
            let is_like_a_row =
                |line: &str| line.split(char::from(separator)).filter(|part| part.len() <= 3).count() > 2;
            if cell.lines().skip(1).any(is_like_a_row) {
                swallowed_at.get_or_insert(row);
            }
            // People write a space before a quote, which strict CSV then takes literally.
            builder.add(row, column, cell.trim().trim_matches('"'))?;
        }
    }
    Ok((builder.take_table(), swallowed_at))
}
