//! Finds what parts the two sides of each line in a word list.

use super::{
    sheet::rows::{self, MAX_COLUMNS, Rows},
    text::{heading::has_word, labels, markdown, vocabulary::REMARK},
};
use std::collections::BTreeMap;

/// What a tab becomes when it is copied through a web page or a mail.
const SPACES: &str = "   ";
const DASH: &str = " - ";
const LONG_DASHES: [&str; 2] = [" – ", " — "];
const USUAL: [&str; 7] = ["\t", ";", " = ", DASH, LONG_DASHES[0], LONG_DASHES[1], ","];
/// Signs that lead from one side to the other more often than they stand within one.
const ARROWS: [char; 5] = ['=', ':', '|', '>', '→'];
/// How much of a list is looked at to choose among them.
const SAMPLE_BYTES: usize = 1 << 16;
const MAX_TITLE_ROWS: usize = 5;

pub struct Split {
    pub table: Rows,
    pub separator: String,
    /// Of the lines below any title, those that have two sides.
    pub percent: usize,
}

pub fn split(text: &str) -> Option<Split> {
    let is_bold = text.lines().filter(|line| line.contains("**")).count() * 3 > text.lines().count();
    let lines = Vec::from_iter(text.lines().map(|line| if is_bold { markdown::plain(line) } else { line.to_owned() }));
    let lines = Vec::from_iter(lines.iter().map(String::as_str));
    // In “1. = first” the number is a side.
    let bare =
        labels::unnumbered(&lines).filter(|bare| !bare.iter().any(|line| line.starts_with(['=', ',', ';', '-'])));
    let is_whole = |split: &Split| split.percent >= 70;
    let bare_split = bare.as_ref().and_then(|bare| split_at_any_dash(&bare.join("\n"))).filter(is_whole);
    let split = bare_split.or_else(|| split_at_any_dash(&lines.join("\n")));
    if split.as_ref().is_some_and(is_whole) { split } else { split_at_punctuation(&bare.unwrap_or(lines)).or(split) }
}

/// Where every line is like “Who purrs? The cat”, or like “Ice is cold. (True)”.
fn split_at_punctuation(lines: &[&str]) -> Option<Split> {
    let asked = |line: &str| line.rsplit_once("? ").map(|(question, answer)| format!("{question}?\t{answer}"));
    let bracketed = |line: &str| {
        let (one, other) = line.strip_suffix(')')?.rsplit_once(" (")?;
        (!has_word(other, REMARK)).then(|| format!("{one}\t{other}"))
    };
    let all = |tabbed: &dyn Fn(&str) -> Option<String>| {
        let lines = lines
            .iter()
            .map(|line| line.trim())
            .map(|line| if line.is_empty() { Some(String::new()) } else { tabbed(line) });
        lines.collect::<Option<Vec<_>>>()
    };
    let (tabbed, separator) = all(&bracketed).zip(Some("(")).or_else(|| all(&asked).zip(Some("?")))?;
    Some(Split { table: rows::split(&tabbed.join("\n"), 1, "\t", 2), separator: separator.into(), percent: 100 })
}

fn split_at_any_dash(text: &str) -> Option<Split> {
    let plain = split_at_one_separator(text);
    if !LONG_DASHES.iter().any(|dash| text.contains(dash)) {
        return plain;
    }
    // A word processor lengthens some of the dashes that are typed, and not others.
    let shortened =
        Vec::from_iter(text.lines().map(|line| match LONG_DASHES.iter().find(|dash| line.contains(*dash)) {
            Some(dash) if !line.contains(DASH) => line.replacen(dash, DASH, 1),
            _ => line.to_owned(),
        }));
    let least = plain.as_ref().map_or(0, |split| split.percent);
    split_at_one_separator(&shortened.join("\n"))
        .filter(|split| split.separator == DASH && split.percent > least)
        .or(plain)
}

fn split_at_one_separator(text: &str) -> Option<Split> {
    // Quizlet can put a semicolon between cards, in place of a line break.
    let is_one_line = !text.trim().contains('\n') && text.matches(';').count() > 1;
    let has_cards = is_one_line && text.trim().split_terminator(';').all(|card| card.contains(['\t', ',']));
    let text = &if has_cards { text.replace(';', "\n") } else { text.to_owned() };
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let mut candidates = Vec::from_iter(USUAL.into_iter().chain(other_runs(sample)).chain([SPACES]));
    // In “der Hund, die Hunde = dog” the comma is punctuation.
    candidates
        .sort_by_key(|&sign| [";", ","].contains(&sign) && is_punctuation(sample, sign) || is_in_a_cell(sample, sign));
    let scored = candidates.into_iter().map(|sign| (sign, percent_with_two_sides(sample, sign)));
    // Nobody types a tab by chance, so lines without one are more likely faults than another separator is.
    let merit = |&(sign, percent): &(&str, usize)| percent + if sign == "\t" && percent >= 50 { 100 } else { 0 };
    let (separator, percent) = scored.rev().max_by_key(merit).filter(|&(_, percent)| percent > 0)?;
    let columns = if has_more_columns(sample, separator) { MAX_COLUMNS } else { 2 };
    Some(Split { table: rows::split(text, 1, separator, columns), separator: separator.to_owned(), percent })
}

fn is_punctuation(text: &str, sign: &str) -> bool {
    let rests = Vec::from_iter(text.lines().filter_map(|line| line.split_once(sign)));
    // In “1/2: 0,5” it is a decimal comma.
    let is_figure = |c: char| c.is_ascii_digit();
    let is_decimal = |left: &str, rest: &str| {
        let before_number = left.trim_end_matches(is_figure);
        before_number.len() < left.len()
            && rest.starts_with(is_figure)
            && before_number.trim_end().ends_with(ARROWS)
            && before_number.ends_with(' ')
    };
    rests.iter().filter(|(left, rest)| rest.starts_with(' ') || is_decimal(left, rest)).count() * 10 >= rests.len() * 9
}

/// Whether it belongs to the first cell of a CSV file: within quotes, or in a sum like “7 - 4,3” or “2 + 2 = ?,4”.
fn is_in_a_cell(text: &str, sign: &str) -> bool {
    let is_within = |line: &str| {
        let (left, rest) = line.split_once(sign)?;
        let (right, answer) = rest.split_once(',')?;
        let [one, other, result] = [left, right, answer].map(|figure| figure.trim().parse::<i32>().ok());
        let is_difference =
            sign == DASH && result.is_some() && one.zip(other).and_then(|(a, b)| a.checked_sub(b)) == result;
        let is_quoted = left.matches('"').count() % 2 == 1 && line.starts_with('"');
        Some(
            is_difference
                || is_quoted
                || !right.contains(char::is_alphanumeric)
                || sign == " = " && right.ends_with('?'),
        )
    };
    sign.starts_with(' ')
        && text.lines().filter(|line| is_within(line) == Some(true)).count() * 2 > text.lines().count()
}

fn percent_with_two_sides(text: &str, separator: &str) -> usize {
    let table = rows::split(text, 1, separator, if separator == "\t" { MAX_COLUMNS } else { 2 });
    let has_two_sides = |row: &&rows::Row| {
        row.has_several()
            && (USUAL.contains(&separator) || row.filled().all(|side| side.contains(char::is_alphanumeric)))
    };
    let most_titles = MAX_TITLE_ROWS.min(table.rows.len() / 2);
    let titles = table.rows.iter().take(most_titles).take_while(|row| !has_two_sides(row)).count();
    // A title costs a little, so that a separator which every line has comes first.
    (table.rows.iter().filter(has_two_sides).count() * 100 / (table.rows.len() - titles).max(1)).saturating_sub(titles)
}

/// Runs of signs such as `::`, ` | ` or `->`, those that most lines have first.
fn other_runs(text: &str) -> Vec<&str> {
    let is_sign = |c: char| !c.is_alphanumeric() && !c.is_whitespace() && !"\"'’“”()[]{}.,;?!¿¡".contains(c);
    let mut counts = BTreeMap::<&str, usize>::new();
    for line in text.lines() {
        let mut runs = Vec::from_iter(line.split(|c| !is_sign(c)).filter(|run| (1..=20).contains(&run.len())));
        runs.sort_unstable();
        runs.dedup();
        for run in runs {
            *counts.entry(run).or_default() += 1;
        }
    }
    let mut runs = Vec::from_iter(counts);
    // In “2+2=4” both signs are in every line.
    runs.sort_by_key(|&(run, count)| (std::cmp::Reverse(count), !run.contains(ARROWS)));
    runs.into_iter().map(|(run, _)| run).take(4).collect()
}

/// Whether further separators begin further columns, and are not part of the second side.
fn has_more_columns(text: &str, separator: &str) -> bool {
    let table = rows::split(text, 1, separator, MAX_COLUMNS);
    let rows = table.rows.iter().filter(|row| row.has_several()).count();
    // What is quoted has no separators and no line ends.
    let is_quoted = text.matches('"').count().is_multiple_of(2);
    let text = if is_quoted { Vec::from_iter(text.split('"').step_by(2)).join("_") } else { text.to_owned() };
    let is_wide = |line: &&str| line.split(separator).nth(2).is_some_and(|third| !third.starts_with(' '));
    let has_third = table.rows.iter().any(|row| row.cells.len() > 2);
    let is_padded =
        text.lines().filter(|line| line.split(separator).nth(2).is_some_and(|third| third.starts_with(' '))).count()
            * 20
            > rows;
    separator == "\t" || has_third && !is_padded && text.lines().filter(is_wide).count() * 10 >= rows * 9
}
