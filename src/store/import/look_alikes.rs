//! Tells a word list from the boards' files that it can look like.

use crate::formats::{SheetCells, jump_sheet, lists::List};
use std::collections::BTreeSet;

/// How the headings of a sheet of snakes and ladders begin.
const JUMP_WORDS: [&str; 22] = [
    "from", "start", "source", "begin", "ladder", "snake", "chute", "slide", "head", "foot", "bottom", "low", "cell",
    "von", "leiter", "schlange", "départ", "échelle", "serp", "desde", "escalera", "origen",
];

/// Short words look like a board's letters, but a board's cells repeat, and none is two cells wide.
pub fn is_unlike_a_board(table: &SheetCells) -> bool {
    let cells = || table.iter().flat_map(|(_, cells)| cells).map(|(_, text)| text);
    let wide_rows = table.iter().filter(|(_, cells)| cells.len() > 2).count();
    wide_rows * 2 <= table.len() || BTreeSet::from_iter(cells()).len() * 5 > cells().count() * 4
}

/// Two columns of numbers are a `list` if one follows from the other as squares do, or if they have other headings and
/// make no race of both snakes and ladders.
pub fn is_a_jump_sheet(table: &SheetCells, list: Option<&List>) -> bool {
    if !jump_sheet::looks_like(table) {
        return false;
    }
    let Some(list) = list else { return true };
    let names_a_jump = |text: &str| JUMP_WORDS.iter().any(|word| text.to_lowercase().starts_with(word));
    let mut words = table.iter().flat_map(|(_, cells)| cells).flat_map(|(_, text)| text.split(' '));
    if words.any(names_a_jump) || table.iter().any(|(_, cells)| cells.len() > 2) {
        return true;
    }
    let number = |text: &str| text.parse::<f64>().ok();
    let items = list.read().items;
    let mut pairs = Vec::from_iter(items.iter().filter_map(|item| number(&item.text).zip(number(item.right.first()?))));
    pairs.sort_by(|one, other| one.0.total_cmp(&other.0));
    let all = |holds: fn(&[(f64, f64); 2]) -> bool| pairs.len() > 2 && pairs.array_windows().all(holds);
    let rises = all(|[last, next]| next.1 >= last.1);
    let goes_one_way = pairs.iter().all(|(from, to)| to >= from) || pairs.iter().all(|(from, to)| to <= from);
    let has_one_sum = all(|[last, next]| last.0 + last.1 == next.0 + next.1);
    let has_headings = list.sheet().is_some_and(|sheet| sheet.has_headings());
    let is_race = jump_sheet::read(table).is_ok() && !goes_one_way;
    let has_sums = items.len() > 1 && items.iter().all(|item| item.text.contains(['/', '+', '%', '×', '÷', '*']));
    !(has_headings && (!is_race || rises) || rises && goes_one_way || has_one_sum || has_sums)
}
