//! Finds the board among the numbers, titles and notes of a sheet.
//!
//! The board's rows are those with many short codes, and its columns those that most of these rows fill.

use super::{Table, setup::Setup};
use crate::{
    engine::{Grid, Pos, Size, words},
    games::mystery::MAX_SIDE,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

/// One cell of the board: a listed letter, and whatever else was written with it.
#[derive(Clone)]
pub struct Code {
    pub letter: char,
    pub suffix: String,
}

struct Row {
    number: usize,
    /// By column, with blanks taken out.
    cells: BTreeMap<usize, String>,
    /// The columns whose cells look like part of a board.
    coded: BTreeSet<usize>,
}

impl Row {
    fn new(number: usize, cells: &[(usize, String)]) -> Self {
        let tidy = |text: &str| text.replace(|c: char| c.is_whitespace() || c == '\u{feff}', "");
        let cells: BTreeMap<_, _> =
            cells.iter().map(|(column, text)| (*column, tidy(text))).filter(|(_, text)| !text.is_empty()).collect();
        let coded = cells.iter().filter(|(_, text)| is_code(text)).map(|(&column, _)| column).collect();
        Self { number, cells, coded }
    }

    fn integer(&self, column: usize) -> Option<u32> {
        self.cells.get(&column)?.parse().ok()
    }

    fn has_word(&self, column: usize) -> bool {
        !self.coded.contains(&column) && self.cells.get(&column).is_some_and(|text| text.parse::<f64>().is_err())
    }

    fn has_listed_code(&self, column: usize, setup: &Setup) -> bool {
        self.coded.contains(&column) && parse(&self.cells[&column], setup).is_some()
    }

    /// A row of column names: A, B, C and so on.
    fn is_lettering(&self) -> bool {
        let names = (0..).map(|column| Pos::new(column, 0).to_string().replace('1', ""));
        self.coded.len() >= 4 && self.coded.iter().zip(names).all(|(column, name)| self.cells[column] == name)
    }
}

/// Short, and neither a number nor a word.
fn is_code(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic() && *c != 'v').count();
    text.chars().count() <= 6 && letters <= 2 && (letters > 0 || !text.chars().any(|c| c.is_ascii_digit()))
}

/// Where the set-up file uses digits as letters, they are codes too, except in a row or column that counts up.
fn admit_digits(rows: &mut [Row], setup: &Setup) {
    fn counts_up(numbers: &[u32]) -> bool {
        numbers.len() >= 3 && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
    }
    let is_heading = |row: &Row| {
        let numbers: Vec<_> = row.cells.keys().filter_map(|&column| row.integer(column)).collect();
        row.coded.len() <= 1 && counts_up(&numbers)
    };
    let mut body: Vec<_> = rows.iter_mut().filter(|row| !is_heading(row)).collect();
    let mut by_column = BTreeMap::<usize, Vec<u32>>::new();
    for row in &body {
        row.cells.keys().for_each(|&column| by_column.entry(column).or_default().extend(row.integer(column)));
    }
    by_column.retain(|_, numbers| counts_up(numbers));
    for row in &mut body {
        let is_listed = |text: &str| text.len() <= 3 && parse(text, setup).is_some();
        let listed = row.cells.iter().filter(|(column, text)| !by_column.contains_key(column) && is_listed(text));
        row.coded.extend(listed.map(|(&column, _)| column));
    }
}

fn parse(text: &str, setup: &Setup) -> Option<Code> {
    let mut characters = text.chars();
    let (first, rest) = (characters.next()?, characters.as_str());
    let second = characters.next();
    match second.filter(|_| "<>^v".contains(first) && setup.entry(first).is_none()) {
        Some(letter) => setup.entry(letter).map(|_| Code { letter, suffix: format!("{first}{}", characters.as_str()) }),
        None => setup.entry(first).map(|_| Code { letter: first, suffix: rest.to_owned() }),
    }
}

pub fn find(table: &Table, setup: &Setup, notes: &mut Vec<String>) -> Result<Grid<Code>, String> {
    let mut rows: Vec<_> =
        table.iter().map(|(number, cells)| Row::new(*number, cells)).filter(|row| !row.is_lettering()).collect();
    if setup.entries.iter().any(|entry| entry.letter.is_ascii_digit()) {
        admit_digits(&mut rows, setup);
    }
    let most = rows.iter().map(|row| row.coded.len()).max().filter(|&most| most > 0).ok_or("it holds no board")?;
    let is_full = |row: &&Row| row.coded.len() * 2 > most;
    let full: Vec<_> = rows.iter().filter(is_full).collect();
    let columns = board_columns(&full).ok_or("its rows do not line up as a board")?;
    // A row cut very short still belongs to the board, and is refused below; a legend under the board does not.
    let (first, last) = (full[0].number, full[full.len() - 1].number);
    let spacing = full.windows(2).map(|pair| pair[1].number.abs_diff(pair[0].number)).min().unwrap_or(1);
    let is_stub = |row: &&Row| {
        let is_amid = (first..last).contains(&row.number) && row.coded.contains(&columns.start);
        let is_at_an_end = row.number <= last + spacing
            && row.has_listed_code(columns.start, setup)
            && !row.cells.range(columns.clone()).any(|(&column, _)| row.has_word(column));
        is_amid || is_at_an_end
    };
    let board: Vec<_> = rows.iter().filter(|row| is_full(row) || is_stub(row)).collect();
    let size = Size::new(columns.len(), board.len());
    if size.columns.max(size.rows) > MAX_SIDE {
        return Err(format!("the board is {} x {}; the limit is {MAX_SIDE} x {MAX_SIDE}", size.columns, size.rows));
    }
    let codes = board
        .iter()
        .zip(0..)
        .map(|(row, index)| read_row(row, index, &columns, setup))
        .collect::<Result<Vec<_>, _>>()?;
    let ignored =
        table.iter().flat_map(|(_, cells)| cells).filter(|(_, text)| !text.trim().is_empty()).count() - size.count();
    if ignored > 0 {
        notes.push(format!("Ignored {} of numbers or notes around the board.", words::count(ignored, "cell")));
    }
    Ok(Grid::from_fn(size, |pos| codes[pos.row as usize][pos.column as usize].clone()))
}

/// The longest run of columns in which more than half of the rows have a code.
fn board_columns(rows: &[&Row]) -> Option<Range<usize>> {
    let mut votes = BTreeMap::<usize, usize>::new();
    rows.iter().flat_map(|row| &row.coded).for_each(|&column| *votes.entry(column).or_default() += 1);
    let filled: Vec<_> = votes.iter().filter(|&(_, votes)| votes * 2 > rows.len()).map(|(&column, _)| column).collect();
    let run = filled.chunk_by(|a, b| a + 1 == *b).rev().max_by_key(|run| run.len())?;
    // A legend that touches the board is a column of different letters, each followed by its meaning.
    let last = run[run.len() - 1];
    let meanings = rows.iter().filter(|row| row.coded.contains(&last) && row.has_word(last + 1));
    let keys: BTreeSet<_> = meanings.map(|row| &row.cells[&last]).collect();
    let is_legend = run.len() > 1 && keys.len() == votes[&last] && keys.len() > 2;
    Some(run[0]..last + usize::from(!is_legend))
}

fn read_row(row: &Row, index: i32, columns: &Range<usize>, setup: &Setup) -> Result<Vec<Code>, String> {
    let (line, width) = (row.number + 1, columns.len());
    if row.has_listed_code(columns.end, setup) && !row.has_word(columns.end + 1) {
        return Err(format!("row {line} is longer than most rows, which have {width} cells"));
    }
    let code = |column: usize| {
        let (in_sheet, on_board) =
            (Pos::new(column as i32, row.number as i32), Pos::new((column - columns.start) as i32, index));
        let place =
            if in_sheet == on_board { in_sheet.to_string() } else { format!("{in_sheet} ({on_board} of the board)") };
        let text = row.cells.get(&column).filter(|_| row.coded.contains(&column) || row.integer(column).is_none());
        let text = text.ok_or_else(|| {
            format!("row {line} is short of the {width} cells that the others have: {place} is missing")
        })?;
        parse(text, setup).ok_or_else(|| {
            format!("cell {place} holds “{}”, whose letter is not in the set-up file", words::shorten(text, 20))
        })
    };
    columns.clone().map(code).collect()
}
