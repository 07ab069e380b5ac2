//! Writes rows as a CSV file in which text stays text.

use crate::games::lists::guarded;

/// UTF-8 with a byte-order mark, without which Excel takes it for the local encoding.
pub fn to_bytes(rows: &[Vec<String>]) -> Vec<u8> {
    let line = |row: &Vec<String>| Vec::from_iter(row.iter().map(|text| cell(text))).join(",") + "\r\n";
    ["\u{feff}".to_owned()].into_iter().chain(rows.iter().map(line)).collect::<String>().into_bytes()
}

fn cell(text: &str) -> String {
    let text = guarded(text);
    // Some spreadsheets part cells at semicolons or tabs too.
    if text.contains([',', ';', '\t', '"', '\n', '\r']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_with_separators_are_quoted() {
        let row = ["a;=b", "say \"hi\"", "é"].map(String::from).to_vec();
        assert_eq!(to_bytes(&[row]), "\u{feff}\"a;=b\",\"say \"\"hi\"\"\",é\r\n".as_bytes());
    }
}
