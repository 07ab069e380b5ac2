//! Anki's notes as text, under the `#key:value` lines that describe them.

use crate::{
    formats::lists::{
        ListKind, Note, Role, Sheet,
        reading::Place,
        sheet::rows::{self, Row, Rows},
        text::markup,
    },
    language::message,
};
use std::collections::BTreeSet;

const MAX_DELETIONS: usize = 40;
const KEYS: [&str; 8] = ["separator", "html", "tags", "columns", "notetype", "deck", "guid", "if matches"];

pub fn has_cloze(text: &str) -> bool {
    text.contains("{{c1::")
}

/// `None` unless the text begins with such a line, or has marks that only Anki uses. Cloze notes are questions.
pub fn read(text: &str) -> Option<(Sheet, ListKind)> {
    let head =
        Vec::from_iter(text.lines().take_while(|line| line.starts_with('#') || line.trim().is_empty()).take(100));
    let settings = Vec::from_iter(head.iter().enumerate().filter_map(|(index, line)| Some((index, setting(line)?))));
    let has_marks = || has_cloze(text) || text.contains("[sound:") && text.contains('\t');
    let head_lines = settings.last().map(|(index, _)| index + 1).or_else(|| has_marks().then_some(0))?;
    let value = |wanted: &str| settings.iter().find(|(_, (key, _))| key == wanted).map(|(_, (_, value))| *value);
    let body = text.splitn(head_lines + 1, '\n').nth(head_lines).unwrap_or_default();
    let commonest =
        || [',', ';', '\t'].into_iter().max_by_key(|&sign| body.lines().filter(|line| line.contains(sign)).count());
    let named = value("separator").and_then(separator);
    // A spreadsheet saves with its own separator, whatever the first line says.
    let is_tabbed = named.is_none() && (body.contains('\t') || has_cloze(body));
    let named_fits = |sign: &char| body.contains(*sign) || has_cloze(body);
    let separator = named.filter(named_fits).or(is_tabbed.then_some('\t')).or_else(commonest)?;
    let mut table = rows::split(body, head_lines + 1, separator.encode_utf8(&mut [0; 4]), rows::MAX_COLUMNS);
    if named.is_some_and(|named| named != separator) {
        table.notes.push(Note::guess(message!("list-other-separator", sign = format!("{separator:?}"))));
    }
    let others = settings.iter().filter(|(_, (key, _))| key.ends_with(" column"));
    let others =
        Vec::from_iter(others.filter_map(|(_, (_, value))| padless(value).parse::<usize>().ok()?.checked_sub(1)));
    let sides = Vec::from_iter((0..).filter(|column| !others.contains(column)).take(2));
    let is_html =
        value("html").map_or_else(|| markup::is_html(body), |value| padless(value).eq_ignore_ascii_case("true"));
    clean(&mut table, &sides, is_html);
    let clozes = table.rows.iter().filter(|row| !deletions(row.cell(sides[0])).is_empty()).count();
    let kind = if clozes * 2 > table.rows.len() { ListKind::Questions } else { ListKind::Pairs };
    table.rows = table.rows.into_iter().flat_map(|row| cards(row, sides[0], sides[1])).collect();
    table.notes.extend((clozes > 0).then(|| Note::guess(message!("list-cloze-notes"))));
    let mut sheet = Sheet::new(table, None);
    sheet.assign(sides.into_iter().zip([Role::Question, Role::Right]));
    Some((sheet, kind))
}

/// `{{c1::Paris::a city}}`.
struct Deletion<'a> {
    before: &'a str,
    number: u32,
    answer: &'a str,
    hint: Option<&'a str>,
    after: &'a str,
}

fn deletions(mut text: &str) -> Vec<Deletion<'_>> {
    fn first(text: &str) -> Option<Deletion<'_>> {
        let (before, rest) = text.split_once("{{c")?;
        let (inside, after) = rest.split_once("}}")?;
        let mut parts = inside.splitn(3, "::");
        let (number, answer) = (parts.next()?.parse().ok()?, parts.next()?);
        (!inside.contains("{{c")).then(|| Deletion { before, number, answer, hint: parts.next(), after })
    }
    let next = || first(text).inspect(|deletion| text = deletion.after);
    std::iter::from_fn(next).take(MAX_DELETIONS).collect()
}

/// As in Anki, the gaps of one number are asked together, while the others are shown.
fn cards(note: Row, front: usize, back: usize) -> Vec<Row> {
    let deletions = deletions(note.cell(front));
    let Some(last) = deletions.last() else { return vec![note] };
    let card = |number: u32| {
        let shown = |deletion: &Deletion<'_>| match (deletion.number == number, deletion.hint) {
            (false, _) => format!("{}{}", deletion.before, deletion.answer),
            (true, None) => format!("{}_____", deletion.before),
            (true, Some(hint)) => format!("{}_____ ({hint})", deletion.before),
        };
        let asked = deletions.iter().filter(|deletion| deletion.number == number);
        let mut card = note.clone();
        card.cells.resize(card.cells.len().max(back + 1), String::new());
        card.cells[front] = deletions.iter().map(shown).collect::<String>() + last.after;
        card.cells[back] = Vec::from_iter(asked.map(|deletion| deletion.answer)).join(", ");
        card
    };
    BTreeSet::from_iter(deletions.iter().map(|deletion| deletion.number)).into_iter().map(card).collect()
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
        table.notes.push(Note::guess(message!("list-media-left-out", places = Place::some(with_media))));
    }
}

fn without_sounds(field: &str) -> String {
    let mut pieces = field.split("[sound:");
    let first = pieces.next();
    first.into_iter().chain(pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, after)| after))).collect()
}
