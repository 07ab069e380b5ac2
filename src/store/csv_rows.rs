//! Writes rows as a CSV file in which text stays text.
//!
//! A spreadsheet runs a cell that begins like a formula, and turns `1/2` into a date and `007` into 7. Such a cell gets an
//! apostrophe before it, which [`unguarded`] takes off again.

/// UTF-8 with a byte-order mark, without which Excel takes it for the local encoding.
pub fn to_bytes(rows: &[Vec<String>]) -> Vec<u8> {
    let line = |row: &Vec<String>| Vec::from_iter(row.iter().map(|text| cell(text))).join(",") + "\r\n";
    ["\u{feff}".to_owned()].into_iter().chain(rows.iter().map(line)).collect::<String>().into_bytes()
}

/// The text that a cell of such a file was written for.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell)
}

fn cell(text: &str) -> String {
    let guard = if needs_guard(text) { "'" } else { "" };
    // Some spreadsheets part cells at semicolons or tabs too.
    match text.contains([',', ';', '\t', '"', '\n', '\r']) {
        true => format!("\"{guard}{}\"", text.replace('"', "\"\"")),
        false => format!("{guard}{text}"),
    }
}

fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches('\'').trim();
    let has_only = |signs: &str| text.chars().all(|c| c.is_ascii_digit() || signs.contains(c));
    let is_kept_as_it_is = has_only("") && text.len() < 12 && (text == "0" || !text.starts_with('0'));
    let is_figures = text.contains(|c: char| c.is_ascii_digit()) && has_only("/-+.,:%$€£()eE ");
    text.starts_with(['=', '+', '-', '@']) || is_figures && !is_kept_as_it_is
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_spreadsheet_would_change_is_guarded_and_comes_back() {
        for (text, written) in [
            ("=1+1", "'=1+1"),
            ("-ing", "'-ing"),
            ("@home", "'@home"),
            ("1/2", "'1/2"),
            ("007", "'007"),
            ("'=1", "''=1"),
            ("'tis", "'tis"),
            ("56", "56"),
            ("7 x 8", "7 x 8"),
        ] {
            assert_eq!((cell(text).as_str(), unguarded(written)), (written, text));
        }
    }

    #[test]
    fn cells_with_separators_are_quoted() {
        let row = ["a;=b", "say \"hi\"", "é"].map(String::from).to_vec();
        assert_eq!(to_bytes(&[row]), "\u{feff}\"a;=b\",\"say \"\"hi\"\"\",é\r\n".as_bytes());
    }
}
