//! Writes rows as a CSV file in which text stays text.

use crate::formats::lists::guarded;
use csv::{QuoteStyle, Terminator, WriterBuilder};

/// UTF-8 with a byte-order mark, without which Excel takes it for the local encoding.
pub fn to_bytes(rows: &[Vec<String>]) -> Vec<u8> {
    // Some spreadsheets part cells at semicolons or tabs too, so every cell is quoted.
    let mut writer = WriterBuilder::new()
        .quote_style(QuoteStyle::Always)
        .terminator(Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row.iter().map(|text| guarded(text))).expect("memory takes any row");
    }
    writer.into_inner().expect("memory takes any row")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_quoted() {
        let row = ["a;=b", "say \"hi\"", "é"].map(String::from).to_vec();
        assert_eq!(to_bytes(&[row]), "\u{feff}\"a;=b\",\"say \"\"hi\"\"\",\"é\"\r\n".as_bytes());
    }
}
