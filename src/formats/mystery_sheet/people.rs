//! Works out colours and starts from whatever stands beside people's names.
//!
//! Three numbers can be a colour, and any two a start. All the people with numbers of one shape are read alike, in the way
//! that puts most of them where a pawn can stand.

use super::{
    colours,
    field::{Field, Meaning, is_same_name},
    record::Named,
};
use crate::{
    engine::{Colour, Pos},
    games::mystery::{CORRIDOR, Design},
};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

pub struct Person {
    pub name: String,
    pub colour: Option<Colour>,
    /// As it was written, which may be on a wall or off the board.
    pub start: Option<Pos>,
    /// The details that were not used.
    pub left_over: Vec<String>,
}

/// How two numbers, or one, name a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notation {
    RowThenColumn,
    ColumnThenRow,
    /// Counted along the rows, from 0.
    CellNumber,
}

/// The numbers of one line.
struct Numbers {
    values: Vec<i64>,
    /// For each value, which run it is in: a field of several numbers, or neighbouring fields of one each.
    runs: Vec<usize>,
}

impl Numbers {
    fn of(details: &[Field]) -> Self {
        let mut numbers = Self { values: Vec::new(), runs: Vec::new() };
        let runs = details.chunk_by(|a, b| a.numbers().len() == 1 && b.numbers().len() == 1);
        for (run, fields) in runs.filter(|fields| !fields[0].numbers().is_empty()).enumerate() {
            numbers.values.extend(fields.iter().flat_map(Field::numbers));
            numbers.runs.resize(numbers.values.len(), run);
        }
        numbers
    }

    fn start(&self, at: usize, notation: Notation, design: &Design) -> Pos {
        let value = |index: usize| self.values[index].clamp(-1, u16::MAX.into()) as i32;
        let columns = design.layout.size().columns.max(1) as i32;
        match notation {
            Notation::RowThenColumn => Pos::new(value(at + 1), value(at)),
            Notation::ColumnThenRow => Pos::new(value(at), value(at + 1)),
            Notation::CellNumber => Pos::new(value(at) % columns, value(at) / columns),
        }
    }

    fn colour(&self, at: usize) -> Option<Colour> {
        let channel = |index: usize| u8::try_from(self.values[at + index]).ok();
        Some(Colour([channel(0)?, channel(1)?, channel(2)?, u8::MAX]))
    }
}

/// Where the start and the colour are among the numbers.
#[derive(Clone, Copy, Default)]
struct Columns {
    start: Option<(usize, Notation)>,
    colour: Option<usize>,
}

impl Columns {
    fn find(group: &[&Numbers], has_named_colour: bool, may_swap: bool, design: &Design) -> Self {
        let runs = &group[0].runs;
        let counts_people = |at: usize| {
            let counts_up = group.windows(2).all(|pair| pair[0].values[at].checked_add(1) == Some(pair[1].values[at]));
            ![2, 5].contains(&runs.len()) && group.len() > 1 && group[0].values[at] <= 2 && counts_up
        };
        let is_window = |at: usize, length: usize| {
            runs.get(at + length - 1) == Some(&runs[at]) && !(at..at + length).any(counts_people)
        };
        let starts = |at, notation| group.iter().map(move |numbers| numbers.start(at, notation, design));
        let all_on_corridors = |at, notation| starts(at, notation).all(|pos| design.layout.get(pos) == Some(CORRIDOR));
        let notation = |at| {
            let swaps = !all_on_corridors(at, Notation::RowThenColumn) && all_on_corridors(at, Notation::ColumnThenRow);
            if may_swap && swaps { Notation::ColumnThenRow } else { Notation::RowThenColumn }
        };
        let colour_beside = |start: Option<usize>| {
            let is_clear = |&at: &usize| start.is_none_or(|start| start + 2 <= at || at + 3 <= start);
            let is_colour = |&at: &usize| is_window(at, 3) && group.iter().all(|numbers| numbers.colour(at).is_some());
            (0..runs.len()).filter(is_clear).find(is_colour).filter(|_| !has_named_colour)
        };
        let merit = |start: Option<usize>| {
            let cells: Vec<_> = start.into_iter().flat_map(|at| starts(at, notation(at))).collect();
            let different: BTreeSet<_> = cells.iter().collect();
            let on_corridors = different.iter().filter(|&&&pos| design.layout.get(pos) == Some(CORRIDOR)).count();
            let on_board = cells.iter().filter(|&&pos| design.layout.size().contains(pos)).count();
            let coloured = if colour_beside(start).is_some() { group.len() } else { 0 };
            (2 * on_corridors + on_board + 2 * coloured, start.is_some() == (runs.len() != 3), Reverse(start))
        };
        if runs.len() == 1 {
            let is_cell = !counts_people(0) && group.len() > 1 && all_on_corridors(0, Notation::CellNumber);
            let differ = starts(0, Notation::CellNumber).collect::<BTreeSet<_>>().len() == group.len();
            return Self { start: (is_cell && differ).then_some((0, Notation::CellNumber)), colour: None };
        }
        let pairs = (0..runs.len().min(16)).filter(|&at| is_window(at, 2)).map(Some);
        let start = pairs.chain([None]).max_by_key(|&start| merit(start)).flatten();
        Self { start: start.map(|at| (at, notation(at))), colour: colour_beside(start) }
    }

    fn uses(self, index: usize) -> bool {
        let in_start = |(at, notation)| index == at || index == at + 1 && notation != Notation::CellNumber;
        self.start.is_some_and(in_start) || self.colour.is_some_and(|at| (at..at + 3).contains(&index))
    }
}

/// The people, and the notations that their starts were read in.
pub fn read(listed: &[Named], may_swap: bool, design: &Design) -> (Vec<Person>, BTreeSet<Notation>) {
    let numbers: Vec<_> = listed.iter().map(|person| Numbers::of(&person.details)).collect();
    let shape = |index: usize| {
        let runs = &numbers[index].runs;
        // With two numbers, nothing depends on where they stand or on what stands beside them.
        (runs.clone(), runs.len() > 2 && listed[index].details.iter().any(|field| field.colour().is_some()))
    };
    let mut groups = BTreeMap::<_, Vec<&Numbers>>::new();
    for index in (0..listed.len()).filter(|&index| !numbers[index].values.is_empty()) {
        groups.entry(shape(index)).or_default().push(&numbers[index]);
    }
    let columns: BTreeMap<_, _> =
        groups.iter().map(|(shape, group)| (shape, Columns::find(group, shape.1, may_swap, design))).collect();
    let people = listed.iter().enumerate().map(|(index, named)| {
        person(named, &numbers[index], columns.get(&shape(index)).copied().unwrap_or_default(), design)
    });
    (people.collect(), columns.values().filter_map(|columns| Some(columns.start?.1)).collect())
}

fn person(named: &Named, numbers: &Numbers, columns: Columns, design: &Design) -> Person {
    let is_word = |field: &&Field| field.numbers().is_empty() && !field.is_label() && field.meaning != Meaning::Flag;
    let mut words: Vec<_> = named.details.iter().filter(is_word).collect();
    let colour = take(&mut words, Field::colour)
        .or_else(|| numbers.colour(columns.colour?))
        .or_else(|| take(&mut words, |field| colours::described(&field.text)))
        .or(named.name.colour());
    let in_room = |field: &Field| {
        let room = design.rooms.iter().find(|room| is_same_name(&room.name, &field.text))?;
        design.cells_of(room.key).next()
    };
    let named_cell = |field: &Field| field.text.parse().ok().filter(|&pos| design.layout.get(pos) == Some(CORRIDOR));
    let start = columns.start.map(|(at, notation)| numbers.start(at, notation, design));
    let start = start.or_else(|| take(&mut words, in_room)).or_else(|| take(&mut words, named_cell));
    let unused = numbers.values.iter().enumerate().filter(|&(index, _)| !columns.uses(index));
    let left_over = words.iter().map(|field| field.text.clone()).chain(unused.map(|(_, value)| value.to_string()));
    Person { name: named.name.text.clone(), colour, start, left_over: left_over.collect() }
}

/// Takes out the first field that `read` makes something of.
fn take<T>(fields: &mut Vec<&Field>, read: impl Fn(&Field) -> Option<T>) -> Option<T> {
    let (index, value) = fields.iter().enumerate().find_map(|(index, field)| Some((index, read(field)?)))?;
    fields.remove(index);
    Some(value)
}
