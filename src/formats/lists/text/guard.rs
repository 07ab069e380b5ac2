//! Keeps text from being changed by a spreadsheet.
//!
//! A spreadsheet runs a cell that begins like a formula, and turns `1/2` into a date and `007` into 7. Such a cell gets an
//! apostrophe before it, which reading takes off again.

pub fn guarded(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.to_owned() }
}

pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell)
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
            assert_eq!((guarded(text).as_str(), unguarded(written)), (written, text));
        }
    }
}
