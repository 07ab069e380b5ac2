//! Grid geometry. Rows count down from the top.

use crate::language::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::{fmt, ops, str::FromStr};

/// A cell, named as in a spreadsheet. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(description = "A cell, as in a spreadsheet: B3 is the second column, third row from the top.")]
pub struct Pos {
    pub row: i32,
    pub column: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offset {
    pub right: i32,
    pub down: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Up,
    Right,
    Down,
    Left,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub min: Pos,
    pub max: Pos,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct NotACell(String);

impl NotACell {
    pub fn message(&self) -> Message {
        message!("refused-not-a-cell-name", text = &self.0)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", message!("file-uneven-rows", row = self.row, cells = self.cells, columns = self.columns))]
pub struct UnevenRows {
    row: usize,
    cells: usize,
    columns: usize,
}

impl Pos {
    pub const fn new(column: i32, row: i32) -> Self {
        Self { row, column }
    }

    /// "B", of B3.
    pub fn column_letters(self) -> String {
        Self { row: 0, ..self }.to_string().trim_end_matches('1').to_owned()
    }

    #[inline]
    pub fn step(self, side: Side) -> Self {
        self + side.offset()
    }

    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Side::ALL.map(|side| self.step(side))
    }

    pub fn steps_to(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl ops::Add<Offset> for Pos {
    type Output = Self;

    fn add(self, by: Offset) -> Self {
        Self::new(self.column + by.right, self.row + by.down)
    }
}

impl ops::Sub for Pos {
    type Output = Offset;

    fn sub(self, from: Self) -> Offset {
        Offset { right: self.column - from.column, down: self.row - from.row }
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = String::new();
        let mut rest = self.column + 1;
        while rest > 0 {
            letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        write!(f, "{letters}{}", self.row + 1)
    }
}

impl FromStr for Pos {
    type Err = NotACell;

    fn from_str(name: &str) -> Result<Self, NotACell> {
        let (letters, digits) = name.split_at(name.bytes().take_while(u8::is_ascii_alphabetic).count());
        match digits.parse::<u16>() {
            Ok(row @ 1..) if (1..=3).contains(&letters.len()) => {
                let column =
                    letters.bytes().fold(0, |sum, letter| sum * 26 + i32::from(letter.to_ascii_uppercase() - b'@'));
                Ok(Self::new(column - 1, i32::from(row) - 1))
            }
            _ => Err(NotACell(crate::engine::words::shorten(name, 20))),
        }
    }
}

impl TryFrom<String> for Pos {
    type Error = NotACell;

    fn try_from(name: String) -> Result<Self, NotACell> {
        name.parse()
    }
}

impl From<Pos> for String {
    fn from(pos: Pos) -> Self {
        pos.to_string()
    }
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    #[inline]
    pub fn offset(self) -> Offset {
        let (right, down) = [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize];
        Offset { right, down }
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

impl Size {
    pub const fn new(columns: usize, rows: usize) -> Self {
        Self { columns, rows }
    }

    pub fn count(self) -> usize {
        self.columns * self.rows
    }

    pub fn contains(self, pos: Pos) -> bool {
        (pos.column as usize) < self.columns && (pos.row as usize) < self.rows
    }

    /// The cell of the grid nearest to `pos`.
    pub fn clamp(self, pos: Pos) -> Pos {
        Pos::new(pos.column.min(self.columns as i32 - 1).max(0), pos.row.min(self.rows as i32 - 1).max(0))
    }

    pub fn area(self) -> Area {
        Area { min: Pos::new(0, 0), max: Pos::new(self.columns as i32 - 1, self.rows as i32 - 1) }
    }

    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        self.area().cells()
    }
}

impl Area {
    pub fn between(a: Pos, b: Pos) -> Self {
        Self {
            min: Pos::new(a.column.min(b.column), a.row.min(b.row)),
            max: Pos::new(a.column.max(b.column), a.row.max(b.row)),
        }
    }

    pub fn around(cells: impl IntoIterator<Item = Pos>) -> Option<Self> {
        cells
            .into_iter()
            .map(|cell| Self::between(cell, cell))
            .reduce(|a, b| Self { min: Self::between(a.min, b.min).min, max: Self::between(a.max, b.max).max })
    }

    pub fn size(self) -> Size {
        let span = self.max - self.min;
        Size::new((span.right + 1) as usize, (span.down + 1) as usize)
    }

    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        (self.min.row..=self.max.row)
            .flat_map(move |row| (self.min.column..=self.max.column).map(move |column| Pos::new(column, row)))
    }
}

impl<T> Grid<T> {
    pub fn from_fn(size: Size, mut value_at: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.count());
        for row in 0..size.rows as i32 {
            cells.extend((0..size.columns as i32).map(|column| value_at(Pos::new(column, row))));
        }
        Self { size, cells }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn values(&self) -> &[T] {
        &self.cells
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.columns.max(1))
    }

    /// A cell's place among the values.
    pub fn index_of(&self, pos: Pos) -> usize {
        pos.row as usize * self.size.columns + pos.column as usize
    }
}

impl<T: Copy> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; size.count()] }
    }

    pub fn get(&self, pos: Pos) -> Option<T> {
        self.size.contains(pos).then(|| self[pos])
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, pos: Pos, value: T) {
        if self.size.contains(pos) {
            self[pos] = value;
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, T)> + Clone {
        self.size.cells().zip(self.cells.iter().copied())
    }

    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().copied().map(convert).collect() }
    }

    /// Keeps the top left corner in place.
    pub fn resized(&self, size: Size, fill: T) -> Self {
        Self::from_fn(size, |pos| self.get(pos).unwrap_or(fill))
    }

    /// The connected regions of cells that are `inside`.
    pub fn regions(&self, inside: impl Fn(T) -> bool) -> Vec<Vec<Pos>> {
        let mut open = self.map(inside);
        let mut regions = Vec::new();
        for start in self.size.cells() {
            let mut region = Vec::new();
            let mut frontier = Vec::from_iter(open[start].then_some(start));
            while let Some(pos) = frontier.pop() {
                if open.get(pos) == Some(true) {
                    open[pos] = false;
                    region.push(pos);
                    frontier.extend(pos.neighbours());
                }
            }
            regions.extend((!region.is_empty()).then_some(region));
        }
        regions
    }

    /// The cells that a flood fill from `start` would cover.
    pub fn flood(&self, start: Pos) -> Vec<Pos>
    where
        T: PartialEq,
    {
        let regions = self.regions(|value| Some(value) == self.get(start));
        regions.into_iter().find(|region| region.contains(&start)).unwrap_or_default()
    }
}

impl Grid<char> {
    /// Reads one character to a cell.
    pub fn from_rows<S: AsRef<str>>(rows: &[S]) -> Result<Self, UnevenRows> {
        let width = |row: &S| row.as_ref().chars().count();
        let columns = rows.first().map_or(0, width);
        if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| width(row) != columns) {
            return Err(UnevenRows { row: index + 1, cells: width(row), columns });
        }
        let size = if columns == 0 { Size::default() } else { Size::new(columns, rows.len()) };
        Ok(Self { size, cells: rows.iter().flat_map(|row| row.as_ref().chars()).collect() })
    }

    pub fn to_rows(&self) -> Vec<String> {
        self.rows().map(String::from_iter).collect()
    }
}

impl Serialize for Grid<char> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_rows().serialize(serializer)
    }
}

impl<T> ops::Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.index_of(pos)]
    }
}

impl<T> ops::IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let index = self.index_of(pos);
        &mut self.cells[index]
    }
}

impl From<Pos> for crate::language::Arg {
    fn from(pos: Pos) -> Self {
        Self::label(pos)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_named_as_in_a_spreadsheet() {
        for (name, column, row) in [("A1", 0, 0), ("B3", 1, 2), ("Z9", 25, 8), ("AA1", 26, 0), ("DX128", 127, 127)] {
            assert_eq!(name.parse(), Ok(Pos::new(column, row)));
            assert_eq!(Pos::new(column, row).to_string(), name);
        }
        for name in ["", "A", "7", "A0", "3B", "AAAA1", "A-1", "É1"] {
            assert!(name.parse::<Pos>().is_err(), "{name}");
        }
    }

    #[test]
    fn a_flood_does_not_cross_corners() {
        let grid = Grid::from_rows(&["aab", "aba"]).unwrap();
        assert_eq!(grid.flood(Pos::new(0, 0)).len(), 3);
        assert_eq!(grid.regions(|key| key == 'b').len(), 2);
    }
}
