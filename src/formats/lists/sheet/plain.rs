//! Gives their roles to the columns of a sheet that has neither the headings of questions nor a key.

use super::{
    Role, Sheet, reshape,
    rows::{Row, Rows},
    shape::{Sample, is_number},
};
use crate::formats::lists::text::{heading::Heading, truth};

/// What such a sheet seems to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plain {
    /// Under language names, or “term” and “definition”.
    HeadedPairs,
    Pairs,
    /// With choices, or true or false.
    Questions,
    Unclear,
}

/// Whether it has more than two columns, and its headings say which two are the sides.
pub fn names_its_sides(table: &Rows) -> bool {
    side_headings(&table.rows).is_some_and(|at| table.rows[at].cells.len() > 2)
}

fn side_headings(rows: &[Row]) -> Option<usize> {
    let first = rows.iter().position(Row::has_several)?;
    let titled = rows.iter().enumerate().filter(|(_, row)| row.has_several()).take(2);
    // Below a title of two cells, the headings name both sides; “French, français” further down is a pair.
    let is_headings = |&(at, row): &(usize, &Row)| {
        at == first || row.is_styled || rows[first].filled().count() < row.filled().count()
    };
    titled.filter(is_headings).find(|(_, row)| side_columns(row).is_some()).map(|(at, _)| at)
}

fn side_columns(row: &Row) -> Option<[usize; 2]> {
    let mut sides = [row.headed(Heading::Side), row.headed(Heading::Answer)].concat();
    // “answer, réponse” is a pair.
    if sides.len() == 1 {
        sides.extend(row.headed(Heading::Sound).first());
    } else if row.headed(Heading::Side).is_empty() {
        sides.clear();
    }
    sides.sort_unstable();
    sides.first_chunk().copied().or(row.headed(Heading::LanguageCode).first_chunk().copied())
}

pub fn read(mut table: Rows) -> Option<(Sheet, Plain)> {
    let first = table.rows.iter().position(Row::has_several)?;
    let named = side_headings(&table.rows);
    let styled = table.rows.iter().enumerate().skip(first).take(3).find(|(_, row)| row.is_styled && row.has_several());
    let start = named.or(styled.map(|(at, _)| at)).unwrap_or(first);
    let is_headed = named.is_some() || styled.is_some() || is_of_another_type(&table.rows[start..]);
    if is_headed || table.rows[start].cells.len() > 3 {
        reshape::stack_blocks(&mut table, start);
    }
    let top = table.rows[start].clone();
    let mut sheet = Sheet::starting_at(table, start, is_headed);
    sheet.doubts_headings = named.is_none();
    let topic = top.headed(Heading::Topic).first().copied().filter(|_| is_headed && top.filled().count() > 2);
    sheet.assign(topic.map(|topic| (topic, Role::Topic)));
    if let Some(sides) = named.and(side_columns(&top)) {
        sheet.assign(sides.into_iter().zip([Role::Question, Role::Right]));
        return Some((sheet, Plain::HeadedPairs));
    }
    let sample = Sample::of(sheet.body());
    let mut columns = sample.filled_columns(topic);
    if columns.len() < 2 {
        columns = Vec::from_iter((0..top.cells.len()).filter(|&column| !top.cell(column).is_empty()));
    }
    let &[one, other, ..] = &columns[..] else { return None };
    let has_words = |column: usize| sample.mostly(column, |cell| cell.contains(char::is_alphabetic));
    // Beside further columns, one that never changes is a choice, as in “…, Yes, No”.
    let is_a_choice = columns.len() > 2 && sample.different(other) == 1;
    let truth_words = truth::words_for(sample.cells(other)).filter(|_| !is_a_choice);
    let is_true_or_false = truth_words.is_some_and(|words| {
        let is_truth = |cell: &str| truth::place(cell, words).is_some();
        sample.len() > 2 && sample.cells(other).skip(1).all(is_truth) && sample.mostly(one, |cell| cell.contains(' '))
    });
    sheet.assign([(one, Role::Question), (other, Role::Right)]);
    if is_true_or_false {
        let is_item = truth_words.is_some_and(|words| truth::place(top.cell(other), words).is_some());
        sheet.set_headings(!is_item);
        sheet.doubts_headings = !is_item;
        return Some((sheet, Plain::Questions));
    }
    // A last column that says the same in row after row is a topic or a level.
    while columns.len() > 2 && !is_a_choice && columns.pop_if(|last| sample.repeats(*last)).is_some() {}
    let plain = match columns.len() {
        2 => Plain::Pairs,
        _ if sample.asks(one) => Plain::Questions,
        ..6 if has_words(other) && (has_words(one) || sample.mostly(one, is_number)) => Plain::Pairs,
        _ => Plain::Unclear,
    };
    if plain == Plain::Questions {
        sheet.assign_all(&columns[1..], Role::Choice);
    }
    Some((sheet, plain))
}

/// Words over a column of figures are headings in any language, and so are Latin letters over another script.
fn is_of_another_type(rows: &[Row]) -> bool {
    let [top, body @ ..] = rows else { return false };
    let is_latin = |c: char| c.is_alphabetic() && c < '\u{250}';
    let has_word = |cell: &str| cell.split(|c: char| !c.is_alphabetic()).any(|word| !["", "x"].contains(&word));
    let has_figure = |cell: &str| cell.contains(char::is_numeric);
    let heads = |column: usize| {
        let cells =
            || body.iter().filter(|row| row.has_several()).map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        let heading = top.cell(column);
        cells().count() > 1
            && (heading.contains(['#', '№']) || heading.contains(char::is_alphabetic))
            && (cells().all(|cell| has_figure(cell) && !has_word(cell))
                || heading.len() > 3 && heading.contains(is_latin) && !cells().any(|cell| cell.contains(is_latin)))
    };
    !top.filled().any(has_figure) && (0..top.cells.len()).any(heads)
}
