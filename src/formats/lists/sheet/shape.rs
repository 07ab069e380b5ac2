//! Tells the columns of a sheet by what they hold, where the headings do not say.

use super::{
    Role, Sheet,
    rows::{Row, Rows},
};
use crate::{
    formats::lists::{
        Note,
        answer_key::Naming,
        sheet,
        text::{
            heading::{Heading, choice_label},
            truth,
        },
    },
    language::message,
};
use std::collections::BTreeSet;

const SAMPLE_ROWS: usize = 60;
const MAX_COLUMNS: usize = 20;

/// The first rows that hold more than a title or a number.
pub struct Sample {
    rows: Vec<Row>,
    width: usize,
}

/// How well a column names choices.
#[derive(Clone, Copy)]
pub struct Fit {
    pub naming: Naming,
    pub rows: usize,
    /// Those with choices in which it holds anything.
    pub keyed_rows: usize,
}

impl Fit {
    pub fn is_good(self) -> bool {
        self.rows > 0 && self.rows * 10 >= self.keyed_rows * 7
    }
}

impl Sample {
    pub fn of(rows: &[Row]) -> Self {
        let is_item = |row: &&Row| row.has_several();
        let brief = |row: &Row| {
            let cells = row.cells.iter().map(|cell| cell[..cell.floor_char_boundary(1000)].to_owned());
            Row { cells: cells.collect(), ..*row }
        };
        let rows = Vec::from_iter(rows.iter().filter(is_item).take(SAMPLE_ROWS).map(brief));
        Self { width: rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MAX_COLUMNS), rows }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column))
    }

    /// Whether it says only yes or no.
    pub fn are_flags(&self, column: usize) -> bool {
        self.cells(column).all(|cell| truth::flag(cell).is_some()) && self.cells(column).any(|cell| !cell.is_empty())
    }

    pub fn mostly(&self, column: usize, holds: impl Fn(&str) -> bool) -> bool {
        self.cells(column).filter(|cell| holds(cell)).count() * 2 > self.len()
    }

    pub fn different(&self, column: usize) -> usize {
        BTreeSet::from_iter(self.cells(column)).len()
    }

    pub fn repeats(&self, column: usize) -> bool {
        self.different(column) * 3 <= self.len()
    }

    /// Whether it numbers the rows, which years do not.
    fn counts(&self, column: usize) -> bool {
        let number = |cell: &str| cell.trim_end_matches(['.', ')']).parse::<u32>().ok();
        let numbers = Vec::from_iter(self.cells(column).filter_map(number));
        let steps = numbers.array_windows().filter(|[last, next]| next.checked_sub(*last) == Some(1)).count();
        self.mostly(column, is_number)
            && numbers.first().is_some_and(|&first| first < 1000)
            && (steps + 1) * 3 > numbers.len() * 2
    }

    /// The columns that are mostly filled, without those that number the rows or name a unit.
    pub fn filled_columns(&self, topic: Option<usize>) -> Vec<usize> {
        let is_filled = |&column: &usize| Some(column) != topic && self.mostly(column, |cell| !cell.is_empty());
        let mut columns = Vec::from_iter((0..self.width).filter(is_filled));
        while columns.len() > 2 && (self.counts(columns[0]) || self.repeats(columns[0])) {
            columns.remove(0);
        }
        columns
    }

    pub fn asks(&self, column: usize) -> bool {
        self.mostly(column, |cell| is_question(cell) || is_sum(cell))
    }

    /// The first column of question marks, or else of long texts that differ.
    pub fn question_column(&self, among: impl Iterator<Item = usize> + Clone) -> Option<usize> {
        let is_varied = |column: &usize| self.different(*column) * 2 > self.len() && !self.mostly(*column, is_number);
        let varied = among.filter(is_varied);
        let longer_than = |least: usize| varied.clone().find(|&column| self.mostly(column, |cell| cell.len() > least));
        varied.clone().find(|&column| self.asks(column)).or_else(|| longer_than(15)).or_else(|| longer_than(2))
    }

    pub fn fit(&self, key: usize, choices: &[usize]) -> Fit {
        let offers = sheet::offers(&self.rows, key, choices);
        let (naming, rows) = Naming::best(&offers);
        Fit { naming, rows, keyed_rows: offers.len() }
    }

    /// The columns between the question and its key, or else those after both.
    fn choices(&self, question: usize, key: usize) -> Vec<usize> {
        let mut choices = match key > question + 2 {
            true => Vec::from_iter(question + 1..key),
            false => Vec::from_iter((question.max(key) + 1..self.width).take(6)),
        };
        let has_words = choices.first().is_some_and(|&first| !self.mostly(first, is_number));
        let is_time_limit = |column: &mut usize| {
            self.mostly(*column, is_number) && (has_words || self.different(*column) <= 2 && self.len() > 3)
        };
        while choices.len() > 2 && choices.pop_if(is_time_limit).is_some() {}
        choices
    }
}

pub fn is_number(cell: &str) -> bool {
    cell.trim_end_matches(['.', ')']).parse::<f64>().is_ok_and(f64::is_finite)
}

fn is_question(cell: &str) -> bool {
    cell.len() > 3 && cell.contains(['?', '？', '؟'])
}

/// “7 x 8”.
pub fn is_sum(cell: &str) -> bool {
    let is_operator = |c: char| "x×*+÷·−".contains(c);
    let has_digit = |side: &str| side.contains(|c: char| c.is_ascii_digit());
    cell.split_once(is_operator).is_some_and(|(left, right)| has_digit(left) && has_digit(right))
        && !cell.contains(|c: char| c.is_alphabetic() && c != 'x')
}

fn has_counted_headings(table: &Rows, choices: &[usize]) -> bool {
    let counts = |row: &Row| {
        choices
            .iter()
            .zip(1..)
            .all(|(&column, count)| choice_label(row.cell(column)).is_some_and(|label| label.count == count))
    };
    table.rows.iter().take(5).any(counts)
}

/// Questions with choices and a column that names the right one. Also tells whether the questions plainly are such.
pub fn keyed_questions(table: &Rows) -> Option<(Sheet, bool)> {
    let sample = Sample::of(&table.rows);
    let question = sample.question_column(0..sample.width)?;
    let keys = (0..sample.width).filter(|&key| key > question || key < question && !sample.mostly(key, is_number));
    let (key, choices, fit) = keys
        .map(|key| (key, sample.choices(question, key)))
        .filter(|(_, choices)| choices.len() >= 2 && sample.mostly(choices[1], |cell| !cell.is_empty()))
        .map(|(key, choices)| (key, choices.clone(), sample.fit(key, &choices)))
        .max_by_key(|&(_, _, fit)| fit.rows)?;
    let Fit { naming, rows: fit, .. } = fit;
    // A word list may end in a column of levels or units.
    let is_asked = sample.asks(question) || sample.mostly(question, |cell| cell.len() > 15);
    if !is_asked
        && matches!(naming, Naming::Position | Naming::PositionFromZero)
        && !has_counted_headings(table, &choices)
    {
        return None;
    }
    // The cells of a board repeat, and so any one of them seems to name another.
    let repeats =
        |row: &&Row| choices.windows(2).any(|two| row.cell(two[0]) == row.cell(two[1]) && !row.cell(two[0]).is_empty());
    if sample.rows.iter().filter(repeats).count() * 2 > sample.len() || fit == 0 || fit * 10 < (sample.len() - 1) * 7 {
        return None;
    }
    let fits = |row: &Row| naming.fit(&sheet::offers(std::slice::from_ref(row), key, &choices)) > 0;
    let first = table.rows.iter().position(fits)?;
    let is_heading = |row: &Row| row.filled().count() > 2 && !is_question(row.cell(question));
    let headings = table.rows[..first].iter().position(is_heading);
    let start = headings.or(table.rows.iter().position(|row| row.filled().count() > 2))?;
    let mut sheet = Sheet::starting_at(table.clone(), start, headings.is_some());
    sheet.doubts_headings = headings.is_some();
    let topic =
        headings.and_then(|row| table.rows[row].cells.iter().position(|cell| Heading::of(cell) == Heading::Topic));
    sheet.assign(choices.into_iter().map(|column| (column, Role::Choice)));
    sheet.assign(
        topic.map(|column| (column, Role::Topic)).into_iter().chain([(question, Role::Question), (key, Role::Key)]),
    );
    sheet.find_explanation();
    sheet.notes.push(Note::guess(message!("list-columns-guessed")));
    Some((sheet, sample.asks(question) || sample.mostly(question, |cell| cell.len() > 8)))
}
