//! A cell's value as a spreadsheet shows it.

use calamine::Data;
use ssfmt::{DateSystem, FormatOptions};

/// Excel's own limit.
const MAX_CODE_BYTES: usize = 255;
/// The last day of the year 9999.
const LAST_DAY: f64 = 2_958_465.0;

/// The code of a number format that a file gives by its id alone.
///
/// The plain dates are shown as the reader's country writes them, so they get the one form that reads the same anywhere.
pub fn built_in_code(id: u32) -> Option<&'static str> {
    match id {
        14 | 27..=31 | 36 | 50..=58 => Some("yyyy-mm-dd"),
        22 => Some("yyyy-mm-dd h:mm"),
        32..=35 => Some("h:mm"),
        _ => ssfmt::format_code_from_id(id),
    }
}

pub fn value(value: &Data, code: Option<&str>, counts_from_1904: bool) -> String {
    let (number, usual_code) = match value {
        Data::Int(number) => (*number as f64, "General"),
        Data::Float(number) => (*number, "General"),
        Data::DateTime(date) => (date.as_f64(), if date.as_f64() < 1.0 { "h:mm" } else { "yyyy-mm-dd" }),
        Data::Bool(truth) => return truth.to_string().to_uppercase(),
        Data::DateTimeIso(date) => return date.trim_end_matches("T00:00:00").to_owned(),
        other => return other.to_string(),
    };
    let is_telling =
        |code: &&str| code.len() <= MAX_CODE_BYTES && !["general", "@", ""].contains(&&*code.to_lowercase());
    let code = code.filter(is_telling).unwrap_or(usual_code);
    // A narrow column shows 1E+12, but a wider one all its digits.
    if code == "General" && number.fract() == 0.0 && number.abs() < 1e15 {
        return number.to_string();
    }
    let date_system = if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let format = ssfmt::NumberFormat::parse(code).ok();
    let format = format.filter(|format| number.abs() < if format.is_date_format() { LAST_DAY } else { 1e300 });
    let shown = format.map(|format| format.format(number, &FormatOptions { date_system, ..FormatOptions::default() }));
    // Formats pad with spaces, to line up a column.
    shown.map_or_else(|| number.to_string(), |shown| Vec::from_iter(shown.split_whitespace()).join(" "))
}
