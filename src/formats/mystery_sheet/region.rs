//! Finds the board among the numbers, titles and notes of a sheet.
//!
//! The board's rows are those with many short codes, and its columns those that most of these rows fill.

use super::{
    error::{LayoutError, Place},
    setup::Setup,
};
use crate::{
    engine::{Grid, Pos, Size, words},
    formats::SheetCells,
    games::mystery::MAX_SIDE,
    language::{Arg, Message, message},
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

    /// Whether it has anything but numbers in these columns.
    fn reaches_into(&self, columns: &Range<usize>) -> bool {
        self.cells.range(columns.clone()).any(|(column, _)| self.coded.contains(column) || self.has_word(*column))
    }

    /// Whether it is a row of the board that was cut very short, and not a note or a legend.
    fn is_stub(&self, columns: &Range<usize>, setup: &Setup) -> bool {
        let listed = self.coded.range(columns.clone()).filter(|&&column| self.has_listed_code(column, setup)).count();
        (listed > 1 || self.has_listed_code(columns.start, setup))
            && !self.cells.range(columns.clone()).any(|(&column, _)| self.has_word(column))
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
        for &column in row.cells.keys() {
            by_column.entry(column).or_default().extend(row.integer(column));
        }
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

fn rows_of(table: &SheetCells) -> Vec<Row> {
    table.iter().map(|(number, cells)| Row::new(*number, cells)).filter(|row| !row.is_lettering()).collect()
}

/// The rows with more than half as many codes as the fullest.
fn full_rows(rows: &[Row]) -> Vec<&Row> {
    let most = rows.iter().map(|row| row.coded.len()).max().unwrap_or(0);
    rows.iter().filter(|row| row.coded.len() * 2 > most).collect()
}

/// About how many cells of a board there are, as far as can be told without a set-up file.
pub fn board_cell_count(table: &SheetCells) -> usize {
    full_rows(&rows_of(table)).iter().map(|row| row.coded.len()).sum()
}

/// Whether a sheet is mostly short codes, as a board is and a table of figures or a list of names is not.
pub fn holds_a_board(table: &SheetCells) -> bool {
    let rows = rows_of(table);
    let full = full_rows(&rows);
    let (coded, filled) = full.iter().fold((0, 0), |sums, row| (sums.0 + row.coded.len(), sums.1 + row.cells.len()));
    coded >= 4 && coded * 2 > filled
}

/// The letters that the board seems to use.
pub fn letters(table: &SheetCells) -> BTreeSet<char> {
    let rows = rows_of(table);
    let codes = full_rows(&rows).into_iter().flat_map(|row| row.coded.iter().map(|column| &row.cells[column]));
    codes.filter_map(|text| text.trim_start_matches(['<', '>', '^']).chars().next()).collect()
}

pub fn find(table: &SheetCells, setup: &Setup, notes: &mut Vec<Message>) -> Result<Grid<Code>, LayoutError> {
    let mut rows = rows_of(table);
    if setup.entries.iter().any(|entry| entry.letter.is_ascii_digit()) {
        admit_digits(&mut rows, setup);
    }
    let full = full_rows(&rows);
    let (Some(first), Some(last)) = (full.first(), full.last()) else { return Err(LayoutError::NoBoard) };
    let columns = board_columns(&full, setup).ok_or(LayoutError::Ragged)?;
    // Whatever lies amid the board's rows belongs to it, and so does a short row that touches it; both are refused below.
    let spacing = full.windows(2).map(|pair| pair[1].number.abs_diff(pair[0].number)).min().unwrap_or(1);
    let (amid, near) = (first.number..=last.number, first.number.saturating_sub(spacing)..=last.number + spacing);
    let is_on_board = |row: &&Row| {
        amid.contains(&row.number) && row.reaches_into(&columns)
            || near.contains(&row.number) && row.is_stub(&columns, setup)
    };
    let board: Vec<_> = rows.iter().filter(is_on_board).collect();
    let size = Size::new(columns.len(), board.len());
    if size.columns.max(size.rows) > MAX_SIDE {
        return Err(LayoutError::TooLarge(size));
    }
    let codes = board
        .iter()
        .zip(0..)
        .map(|(row, index)| read_row(row, index, &columns, setup))
        .collect::<Result<Vec<_>, _>>()?;
    report(table, &board, &columns, setup, notes);
    Ok(Grid::from_fn(size, |pos| codes[pos.row as usize][pos.column as usize].clone()))
}

/// Says what was skipped or tidied on the way to the board.
fn report(table: &SheetCells, board: &[&Row], columns: &Range<usize>, setup: &Setup, notes: &mut Vec<Message>) {
    let (mut around, mut tidied) = (Vec::new(), Vec::new());
    for (number, cells) in table {
        let is_board_row = board.iter().any(|row| row.number == *number);
        for (column, text) in cells {
            let pos = Pos::new(*column as i32, *number as i32);
            if !is_board_row || !columns.contains(column) {
                around.push(pos);
            } else if parse(text, setup).is_none_or(|code| !text.starts_with(code.letter) || text.contains(' ')) {
                tidied.push(message!("plan-mark-at", mark = message!("quoted", text), cell = Arg::label(pos)));
            }
        }
    }
    if !around.is_empty() {
        let (count, places) = (around.len(), Arg::some(around.iter().map(Arg::label), 4));
        notes.push(message!("plan-surroundings-ignored", count, places));
    }
    if !tidied.is_empty() {
        notes.push(message!("plan-tidied", places = Arg::some(tidied, 12)));
    }
    let gaps = board.windows(2).filter(|pair| pair[1].number > pair[0].number + 1);
    let after: Vec<_> = gaps.map(|pair| Arg::label(pair[0].number + 1)).collect();
    if !after.is_empty() {
        notes.push(message!("plan-rows-closed-up", rows = Arg::some(after, 4)));
    }
}

/// The longest run of columns in which more than half of the rows have a code, with any such run beyond a gap in it.
fn board_columns(rows: &[&Row], setup: &Setup) -> Option<Range<usize>> {
    let mut votes = BTreeMap::<usize, usize>::new();
    for &column in rows.iter().flat_map(|row| &row.coded) {
        *votes.entry(column).or_default() += 1;
    }
    // A legend beside the board is a column of different letters, each followed by its meaning.
    let is_legend = |column: usize| {
        let meanings = rows.iter().filter(|row| row.coded.contains(&column) && row.has_word(column + 1));
        let keys: BTreeSet<_> = meanings.map(|row| &row.cells[&column]).collect();
        keys.len() == votes[&column] && keys.len() > 2
    };
    let filled = votes.iter().filter(|&(&column, votes)| votes * 2 > rows.len() && !is_legend(column));
    let filled: Vec<_> = filled.map(|(&column, _)| column).collect();
    let runs: Vec<_> = filled.chunk_by(|a, b| a + 1 == *b).collect();
    let longest = runs.iter().rev().max_by_key(|run| run.len())?;
    // A run as wide as the board, past blank columns, is a copy of it. Any other run of its letters is a part cut off.
    let is_cut_off = |run: &&&[usize]| {
        let between = run[run.len() - 1].min(longest[longest.len() - 1]) + 1..run[0].max(longest[0]);
        let is_joined = !between.is_empty() && between.clone().take(MAX_SIDE).all(|column| votes.contains_key(&column));
        let has_its_letters = rows.iter().all(|row| run.iter().any(|&column| row.has_listed_code(column, setup)));
        is_joined && run.len() > 1 || has_its_letters && (run.len() != longest.len() || between.len() == 1)
    };
    let parts = runs.iter().filter(is_cut_off).chain([longest]).flat_map(|run| run.iter().copied());
    Some(parts.clone().min()?..parts.max()? + 1)
}

/// Unicode's arrows, triangles, pointing hands and look-alikes of `<`, `>` and `^`.
fn is_arrow(sign: char) -> bool {
    matches!(sign, '←'..='⇿' | '▲'..='◅' | '⏩'..='⏷' | '☚'..='☟' | '➔'..='➿' | '⟰'..='⟿' | '⤀'..='⥿' | '⬀'..='⬑' | '⭠'..='⮹')
        || matches!(sign, '˂'..='ˇ' | '👆'..='👉' | '🔼' | '🔽' | '🠀'..='🢻')
        || "«»‹›∧∨＜＞＾".contains(sign)
}

fn read_row(row: &Row, index: i32, columns: &Range<usize>, setup: &Setup) -> Result<Vec<Code>, LayoutError> {
    let (line, width) = (row.number + 1, columns.len());
    let sticks_out_left = columns.start.checked_sub(1).is_some_and(|column| row.has_listed_code(column, setup));
    if sticks_out_left || row.has_listed_code(columns.end, setup) && !row.has_word(columns.end + 1) {
        return Err(LayoutError::LongRow { row: line, width });
    }
    let code = |column: usize| {
        let at = Place {
            in_sheet: Pos::new(column as i32, row.number as i32),
            on_board: Pos::new((column - columns.start) as i32, index),
        };
        let text = row.cells.get(&column).filter(|_| row.coded.contains(&column) || row.integer(column).is_none());
        let text = text.ok_or(LayoutError::Gap { row: line, width, at })?;
        if text.chars().any(|sign| is_arrow(sign) && setup.entry(sign).is_none()) {
            return Err(LayoutError::Arrow { at, text: words::shorten(text, 20) });
        }
        // Three capitals can be a letter and two marks.
        if row.has_word(column) && (text.len() > 3 || text.contains(char::is_lowercase)) {
            return Err(LayoutError::Word { at, text: words::shorten(text, 20) });
        }
        parse(text, setup).ok_or_else(|| LayoutError::UnlistedLetter { at, text: words::shorten(text, 20) })
    };
    columns.clone().map(code).collect()
}
