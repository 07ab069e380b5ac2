//! Anki's notes as text, under the `#key:value` lines that describe them.

use super::{
    markup,
    rows::{self, Rows},
    sheet::{Role, Sheet},
};
use crate::engine::words;

const KEYS: [&str; 8] = ["separator", "html", "tags", "columns", "notetype", "deck", "guid", "if matches"];

/// `None` unless the text begins with such a line.
pub fn read(text: &str) -> Option<Sheet> {
    let head =
        Vec::from_iter(text.lines().take_while(|line| line.starts_with('#') || line.trim().is_empty()).take(100));
    let settings = Vec::from_iter(head.iter().enumerate().filter_map(|(index, line)| Some((index, setting(line)?))));
    let head_lines = settings.last()?.0 + 1;
    let value = |wanted: &str| settings.iter().find(|(_, (key, _))| key == wanted).map(|(_, (_, value))| *value);
    let body = text.splitn(head_lines + 1, '\n').nth(head_lines).unwrap_or_default();
    let commonest =
        || [',', ';', '\t'].into_iter().max_by_key(|&sign| body.lines().filter(|line| line.contains(sign)).count());
    let named = value("separator").and_then(separator);
    // A spreadsheet saves with its own separator, whatever the first line says.
    let separator = named.filter(|&sign| body.contains(sign)).or_else(commonest)?;
    let mut table = rows::split(body, head_lines + 1, separator.encode_utf8(&mut [0; 4]), rows::MAX_COLUMNS);
    if named.is_some_and(|named| named != separator) {
        table.notes.push(format!("The notes lack the separator that the file names, and were split at {separator:?}."));
    }
    let others = settings.iter().filter(|(_, (key, _))| key.ends_with(" column"));
    let others =
        Vec::from_iter(others.filter_map(|(_, (_, value))| padless(value).parse::<usize>().ok()?.checked_sub(1)));
    let sides = Vec::from_iter((0..).filter(|column| !others.contains(column)).take(2));
    clean(&mut table, &sides, value("html").is_some_and(|value| padless(value).eq_ignore_ascii_case("true")));
    let mut sheet = Sheet::new(table, None);
    sheet.assign(sides.into_iter().zip([Role::Question, Role::Right]));
    Some(sheet)
}

fn setting(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    let key = key.trim().to_lowercase();
    KEYS.contains(&key.trim_end_matches(" column")).then_some((key, value))
}

/// A spreadsheet pads these lines with separators when it saves the file again.
fn padless(value: &str) -> &str {
    value.trim().trim_end_matches([',', ';'])
}

fn separator(value: &str) -> Option<char> {
    let named = [("tab", '\t'), ("comma", ','), ("semicolon", ';'), ("space", ' '), ("pipe", '|'), ("colon", ':')];
    let found = named.into_iter().find(|(name, _)| padless(value).eq_ignore_ascii_case(name));
    found.map(|(_, sign)| sign).or(value.trim_matches(' ').chars().next().filter(|c| !c.is_alphanumeric() && *c != '"'))
}

fn clean(table: &mut Rows, sides: &[usize], is_html: bool) {
    let mut with_media = Vec::new();
    for row in &mut table.rows {
        with_media.extend(sides.iter().any(|&side| markup::has_media(row.cell(side))).then_some(row.place));
        for cell in &mut row.cells {
            let silent = without_sounds(cell);
            *cell = if is_html { markup::plain_text(&silent) } else { silent.trim().to_owned() };
        }
    }
    if !with_media.is_empty() {
        table.notes.push(format!("Pictures and sounds were left out, in {}.", words::list_some(with_media, 5)));
    }
}

fn without_sounds(field: &str) -> String {
    let mut pieces = field.split("[sound:");
    let first = pieces.next();
    first.into_iter().chain(pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, after)| after))).collect()
}
