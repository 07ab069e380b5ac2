//! Tells the columns of a sheet by what they hold, where the headings do not say.

use super::{
    answer_key::Naming,
    heading::Heading,
    rows::{Row, Rows},
    sheet::{Role, Sheet},
};
use std::collections::BTreeSet;

const SAMPLE_ROWS: usize = 60;
const MAX_COLUMNS: usize = 20;

/// The first rows that hold more than a title or a number.
pub struct Sample {
    rows: Vec<Row>,
    width: usize,
}

impl Sample {
    pub fn of(rows: &[Row]) -> Self {
        let is_item = |row: &&Row| row.has_several();
        let brief = |row: &Row| {
            let cells = row.cells.iter().map(|cell| cell[..cell.floor_char_boundary(1000)].to_owned());
            Row { place: row.place, cells: cells.collect() }
        };
        let rows = Vec::from_iter(rows.iter().filter(is_item).take(SAMPLE_ROWS).map(brief));
        Self { width: rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MAX_COLUMNS), rows }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    fn count(&self, column: usize, holds: impl Fn(&str) -> bool) -> usize {
        self.rows.iter().filter(|row| holds(row.cell(column))).count()
    }

    pub fn mostly(&self, column: usize, holds: impl Fn(&str) -> bool) -> bool {
        self.count(column, holds) * 2 > self.len()
    }

    fn different(&self, column: usize) -> usize {
        BTreeSet::from_iter(self.rows.iter().map(|row| row.cell(column))).len()
    }

    /// The columns that are mostly filled, without those that number the rows or name a unit.
    pub fn filled_columns(&self) -> Vec<usize> {
        let mut columns =
            Vec::from_iter((0..self.width).filter(|&column| self.mostly(column, |cell| !cell.is_empty())));
        while columns.len() > 2 && (self.mostly(columns[0], is_number) || self.different(columns[0]) * 3 <= self.len())
        {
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

    /// How many rows have a key that names some of these choices.
    pub fn fit(&self, key: usize, choices: &[usize]) -> usize {
        Naming::best(&self.rows, key, choices).1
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

/// Questions with choices and a column that names the right one. Also tells whether the questions plainly are such.
pub fn keyed_questions(table: &Rows) -> Option<(Sheet, bool)> {
    let sample = Sample::of(&table.rows);
    let question = sample.question_column(0..sample.width)?;
    let keys = (0..sample.width).filter(|&key| key > question || key < question && !sample.mostly(key, is_number));
    let (key, choices, fit) = keys
        .map(|key| (key, sample.choices(question, key)))
        .filter(|(_, choices)| choices.len() >= 2 && sample.mostly(choices[1], |cell| !cell.is_empty()))
        .map(|(key, choices)| (key, choices.clone(), sample.fit(key, &choices)))
        .max_by_key(|&(_, _, fit)| fit)?;
    // The cells of a board repeat, and so any one of them seems to name another.
    let repeats =
        |row: &&Row| choices.windows(2).any(|two| row.cell(two[0]) == row.cell(two[1]) && !row.cell(two[0]).is_empty());
    if sample.rows.iter().filter(repeats).count() * 2 > sample.len() || fit == 0 || fit * 10 < (sample.len() - 1) * 7 {
        return None;
    }
    let (naming, _) = Naming::best(&sample.rows, key, &choices);
    let first = table.rows.iter().position(|row| naming.right_columns(row, key, &choices).is_some())?;
    let is_heading = |row: &Row| row.filled().count() > 2 && !is_question(row.cell(question));
    let headings = table.rows[..first].iter().position(is_heading);
    let start = headings.or(table.rows.iter().position(|row| row.filled().count() > 2))?;
    let mut sheet = Sheet::starting_at(table.clone(), start, headings.is_some());
    let topic =
        headings.and_then(|row| table.rows[row].cells.iter().position(|cell| Heading::of(cell) == Heading::Topic));
    sheet.assign(choices.into_iter().map(|column| (column, Role::Choice)));
    sheet.assign(
        topic.map(|column| (column, Role::Topic)).into_iter().chain([(question, Role::Question), (key, Role::Key)]),
    );
    sheet.notes.push("The columns were told by what they hold.".into());
    Some((sheet, sample.asks(question) || sample.mostly(question, |cell| cell.len() > 8)))
}
