//! Finds the board among the numbers, titles and notes of a sheet.
//!
//! The board's rows are those with many short codes, and its columns those that most of these rows fill.

use super::{Table, setup::Setup};
use crate::{
    engine::{Grid, Pos, Size, words},
    games::mystery::MAX_SIDE,
};
use std::{collections::BTreeMap, ops::Range};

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
}

impl Row {
    fn codes(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(|(&column, text)| (column, text.as_str())).filter(|(_, text)| is_code(text))
    }

    /// A row of column names: A, B, C and so on.
    fn is_lettering(&self) -> bool {
        let names = (0..).map(|column| Pos::new(column, 0).to_string().replace('1', ""));
        self.codes().count() >= 4 && self.codes().zip(names).all(|((_, text), name)| text == name)
    }
}

/// Short, and neither a number nor a word.
fn is_code(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic() && *c != 'v').count();
    text.chars().count() <= 6 && letters <= 2 && (letters > 0 || !text.chars().any(|c| c.is_ascii_digit()))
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
    let tidy =
        |(column, text): &(usize, String)| (*column, text.replace(|c: char| c.is_whitespace() || c == '\u{feff}', ""));
    let row = |(number, cells): &(usize, Vec<_>)| Row {
        number: *number,
        cells: cells.iter().map(tidy).filter(|(_, text)| !text.is_empty()).collect(),
    };
    let rows: Vec<_> = table.iter().map(row).filter(|row| !row.is_lettering()).collect();
    let most = rows.iter().map(|row| row.codes().count()).max().filter(|&most| most > 0).ok_or("it holds no board")?;
    let is_full = |row: &Row| row.codes().count() * 2 > most;
    let columns = board_columns(rows.iter().filter(|row| is_full(row))).ok_or("its rows do not line up as a board")?;
    // A row cut very short still belongs to the board, and is refused below; a legend under the board does not.
    let is_stub = |row: &&Row| {
        let mut inside = row.cells.range(columns.clone());
        row.cells.contains_key(&columns.start) && inside.all(|(_, text)| is_code(text) && parse(text, setup).is_some())
    };
    let last_full = rows.iter().rfind(|row| is_full(row)).map_or(0, |row| row.number);
    let board: Vec<_> =
        rows.iter().filter(|row| is_full(row) || (is_stub(row) && row.number <= last_full + 1)).collect();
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
fn board_columns<'a>(rows: impl Iterator<Item = &'a Row>) -> Option<Range<usize>> {
    let (mut votes, mut count) = (BTreeMap::<usize, usize>::new(), 0);
    for row in rows {
        row.codes().for_each(|(column, _)| *votes.entry(column).or_default() += 1);
        count += 1;
    }
    let filled: Vec<_> = votes.into_iter().filter(|&(_, votes)| votes * 2 > count).map(|(column, _)| column).collect();
    let run = filled.chunk_by(|a, b| a + 1 == *b).rev().max_by_key(|run| run.len())?;
    Some(run[0]..run[0] + run.len())
}

fn read_row(row: &Row, index: i32, columns: &Range<usize>, setup: &Setup) -> Result<Vec<Code>, String> {
    let (line, width) = (row.number + 1, columns.len());
    let is_extra = |column| row.cells.get(&column).is_some_and(|text| is_code(text) && parse(text, setup).is_some());
    let is_word = |column| row.cells.get(&column).is_some_and(|text| !is_code(text) && text.parse::<f64>().is_err());
    if is_extra(columns.end) && !is_word(columns.end + 1) {
        return Err(format!("row {line} is longer than most rows, which have {width} cells"));
    }
    let code = |column: usize| {
        let (in_sheet, on_board) =
            (Pos::new(column as i32, row.number as i32), Pos::new((column - columns.start) as i32, index));
        let place =
            if in_sheet == on_board { in_sheet.to_string() } else { format!("{in_sheet} ({on_board} of the board)") };
        let text = row.cells.get(&column).filter(|text| column + 1 < columns.end || text.parse::<u32>().is_err());
        let text = text.ok_or_else(|| {
            format!("row {line} is short of the {width} cells that the others have: {place} is missing")
        })?;
        parse(text, setup).ok_or_else(|| {
            format!("cell {place} holds “{}”, whose letter is not in the set-up file", words::shorten(text, 20))
        })
    };
    columns.clone().map(code).collect()
}
