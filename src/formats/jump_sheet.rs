//! Reads a sheet of snakes and ladders, two numbers to a row, as the classic game on 10 x 10 cells.
//!
//! A header, a heading or a word in the row may say which kind a jump is, and then that decides its direction. A first
//! column that numbers the rows is skipped, and snakes may stand in two columns beside the ladders' two.

use crate::{
    engine::words,
    formats::{SheetCells, quoting::quoted},
    games::{
        Noted,
        race::{Cell, Design, Jump, JumpKind, Numbering, Overshoot, Rules, Start},
    },
    language::{Arg, Message, message},
};

const SIDE: usize = 10;
const CELLS: std::ops::RangeInclusive<f64> = 1.0..=(SIDE * SIDE) as f64;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum JumpSheetError {
    NotACell { row: usize, text: String },
    NotTwoNumbers { row: usize, found: usize },
}

impl JumpSheetError {
    pub fn message(&self) -> Message {
        match self {
            Self::NotACell { row, text } => message!("jumps-not-a-cell", row = Arg::label(row), text),
            Self::NotTwoNumbers { row, found } => {
                message!("jumps-not-two-numbers", row = Arg::label(row), count = *found)
            }
        }
    }
}

struct Row<'a> {
    /// From 1.
    number: usize,
    numbers: Vec<&'a str>,
    words: Vec<String>,
    /// A number has a cell to itself, which in a title it has not.
    has_number_cell: bool,
}

impl<'a> Row<'a> {
    fn new(index: usize, cells: &'a [(usize, String)]) -> Self {
        let mut row = Self { number: index + 1, numbers: Vec::new(), words: Vec::new(), has_number_cell: false };
        for (_, text) in cells {
            row.has_number_cell |= text.parse::<u32>().is_ok();
            // One cell may hold a whole jump, as in `5 27` or `5->27`.
            let is_part = |c: char| c.is_alphanumeric() || c == '.';
            let parts = match text.parse::<f64>() {
                Ok(_) => vec![text.as_str()],
                Err(_) => text.split(|c| !is_part(c)).filter(|part| !part.is_empty()).collect(),
            };
            for part in parts {
                match part.parse::<f64>() {
                    Ok(value) if value.is_finite() => row.numbers.push(part),
                    _ => row.words.push(part.to_lowercase()),
                }
            }
        }
        row
    }

    /// Unless it names both.
    fn kind(&self) -> Option<JumpKind> {
        let mut kinds = self.words.iter().filter_map(|word| kind_called(word));
        kinds.next().filter(|&first| kinds.all(|kind| kind == first))
    }

    fn unknown_words(&self) -> impl Iterator<Item = &str> {
        let words = self.words.iter().map(String::as_str);
        words.filter(|word| kind_called(word).is_none() && !["from", "to"].contains(word))
    }

    /// In a header, where the column of starts and that of ends are named.
    fn start_and_end(&self) -> Option<(usize, usize)> {
        let place = |names: &[&str]| self.words.iter().position(|word| names.contains(&word.as_str()));
        let (start, end) = (place(&["from", "start", "source"]), place(&["to", "end", "destination", "target"]));
        start.zip(end)
    }

    fn cell(&self, text: &str) -> Result<Cell, JumpSheetError> {
        let value = text.parse::<f64>().ok().filter(|value| CELLS.contains(value) && value.fract() == 0.0);
        value
            .map(|value| Cell(value as u32))
            .ok_or_else(|| JumpSheetError::NotACell { row: self.number, text: words::shorten(text, 20) })
    }
}

fn kind_called(word: &str) -> Option<JumpKind> {
    match word {
        _ if word == "l" || word.starts_with("ladder") => Some(JumpKind::Ladder),
        _ if word == "s" || ["snake", "chute", "slide"].iter().any(|name| word.starts_with(name)) => {
            Some(JumpKind::Snake)
        }
        _ => None,
    }
}

/// The rows, and whether a first column that numbers them was taken off.
fn rows(table: &SheetCells) -> (Vec<Row<'_>>, bool) {
    let mut rows: Vec<_> = table.iter().map(|(index, cells)| Row::new(*index, cells)).collect();
    let is_data = |row: &Row<'_>| row.numbers.len() > 2;
    let firsts: Vec<_> = rows.iter().filter(|row| is_data(row)).map(|row| row.numbers[0].parse::<u32>().ok()).collect();
    // The count may begin again where the other kind does.
    let follows = |pair: &[Option<u32>]| pair[1].is_some_and(|next| next <= 1 || pair[0] == Some(next - 1));
    let is_numbered = firsts.first().is_some_and(|first| matches!(first, Some(0 | 1)))
        && firsts.windows(2).all(|pair| pair[0] != pair[1] && follows(pair))
        && firsts.len() * 2 > rows.iter().filter(|row| !row.numbers.is_empty()).count()
        && rows.iter().filter(|row| is_data(row)).all(|row| row.numbers.len() % 2 == 1);
    for row in rows.iter_mut().filter(|row| is_numbered && is_data(row)) {
        row.numbers.remove(0);
    }
    (rows, is_numbered)
}

fn names_both_kinds(rows: &[Row<'_>]) -> bool {
    let named = |kind| {
        let mut words = rows.iter().filter(|row| row.numbers.is_empty()).flat_map(|row| &row.words);
        words.any(|word| word.len() > 1 && kind_called(word) == Some(kind))
    };
    named(JumpKind::Ladder) && named(JumpKind::Snake)
}

/// Whether most rows are two numbers that could be cells, with no word but the kind of jump unless a header says
/// “from” and “to”.
pub fn looks_like(table: &SheetCells) -> bool {
    let (rows, _) = rows(table);
    let may_be_four = names_both_kinds(&rows);
    let has_header = rows.iter().any(|row| row.numbers.is_empty() && row.start_and_end().is_some());
    let is_jump = |row: &&Row<'_>| {
        (row.numbers.len() == 2 || row.numbers.len() == 4 && may_be_four)
            && (has_header
                || row.unknown_words().next().is_none()
                || row.kind().is_some() && row.words.iter().all(|word| word.len() > 2))
            && row.numbers.iter().any(|text| row.cell(text).is_ok())
            && row.numbers.iter().all(|text| text.parse().is_ok_and(|value: f64| value.abs() < 1000.0))
    };
    let jumps = rows.iter().filter(is_jump).count();
    jumps * 2 > rows.iter().filter(|row| !row.numbers.is_empty()).count() && jumps * 2 + 4 >= rows.len()
}

pub fn read(table: &SheetCells) -> Result<Noted<Design>, JumpSheetError> {
    let (rows, is_numbered) = rows(table);
    let mut reader = Reader { design: classic(), notes: Vec::new() };
    reader.notes.push(message!("jumps-read-as-classic"));
    reader.notes.extend(is_numbered.then_some(message!("jumps-row-numbers")));
    let may_be_four = names_both_kinds(&rows);
    let (mut announced, mut ends_first) = (None, false);
    for (index, row) in rows.iter().enumerate() {
        let is_title = row.numbers.len() != 2
            && !row.has_number_cell
            && row.unknown_words().next().is_some()
            && row.kind().is_none();
        if row.numbers.is_empty() || is_title {
            // A heading holds for the rows under it only if they lie in one pair of columns.
            let is_heading = row.words.iter().any(|word| kind_called(word).is_some());
            let is_one_of_two = may_be_four && rows.iter().skip(index).all(|row| row.numbers.len() != 4);
            announced =
                if is_heading { row.kind().filter(|_| is_one_of_two || row.words.len() == 1) } else { announced };
            ends_first |= row.start_and_end().is_some_and(|(start, end)| end < start);
            reader.notes.push(message!("jumps-header", row = Arg::label(row.number)));
            continue;
        } else if row.numbers.len() != 2 && !(row.numbers.len() == 4 && may_be_four) {
            return Err(JumpSheetError::NotTwoNumbers { row: row.number, found: row.numbers.len() });
        }
        if row.unknown_words().next().is_some() {
            let words = Arg::some(row.unknown_words().map(|word| quoted(word, 20)), 4);
            reader.notes.push(message!("jumps-words-ignored", row = Arg::label(row.number), words));
        }
        for pair in row.numbers.chunks(2) {
            let (first, second) = (row.cell(pair[0])?, row.cell(pair[1])?);
            let jump = if ends_first { Jump::new(second, first) } else { Jump::new(first, second) };
            reader.add(row.number, jump, row.kind().or(announced).filter(|_| row.numbers.len() == 2));
        }
    }
    reader.notes.extend(ends_first.then_some(message!("jumps-ends-first")));
    Ok(Noted { value: reader.design, notes: reader.notes })
}

fn classic() -> Design {
    let rules = Rules {
        recharge_every: 0,
        needs_coins: false,
        overshoot: Overshoot::Stay,
        numbering: Numbering::Zigzag,
        start: Start::OffBoard,
        ..Rules::default()
    };
    Design { columns: SIDE, rows: SIDE, rules, ..Design::default() }
}

struct Reader {
    design: Design,
    notes: Vec<Message>,
}

impl Reader {
    fn add(&mut self, row: usize, written: Jump, stated: Option<JumpKind>) {
        let (from, to) = (written.from, written.to);
        let by_direction = if from < to { JumpKind::Ladder } else { JumpKind::Snake };
        let kind = stated.unwrap_or(by_direction);
        let jump = if kind == by_direction { written } else { Jump::new(to, from) };
        let (list, kind) = match kind {
            JumpKind::Ladder => (&mut self.design.ladders, "ladder"),
            JumpKind::Snake => (&mut self.design.snakes, "snake"),
        };
        let (row, [from, to]) = (Arg::label(row), [jump.from, jump.to].map(Arg::label));
        if jump.from == jump.to {
            self.notes.push(message!("jumps-to-itself", row, from));
        } else if list.contains(&jump) {
            self.notes.push(message!("jumps-repeated", row, kind, from));
        } else {
            list.push(jump);
            self.notes.extend((jump != written).then(|| message!("jumps-turned-round", row, kind, from, to)));
        }
    }
}
