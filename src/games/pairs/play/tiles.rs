use super::{
    cell_set::{CellSet, Spot, cell_at, line},
    route::{Lanes, Sight},
};
use crate::{
    engine::{Grid, Pos, bits},
    games::pairs::{EMPTY, Join, Slide, Stage, WALL, is_tile},
};
use std::hint::select_unpredictable;

/// Two cells, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair(Pos, Pos);

impl Pair {
    pub fn new(a: Pos, b: Pos) -> Self {
        Self(a.min(b), a.max(b))
    }

    pub fn cells(self) -> [Pos; 2] {
        [self.0, self.1]
    }
}

/// A position: the cells as in a layout, under one stage's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiles {
    cells: Grid<char>,
    lanes: Lanes,
    /// The cells of the board that are no walls.
    floor: CellSet,
    left: usize,
    pub slide: Slide,
    pub join: Join,
}

impl Tiles {
    pub fn new(cells: Grid<char>, stage: &Stage) -> Self {
        let left = cells.values().iter().filter(|&&key| is_tile(key)).count();
        let mut floor = CellSet::empty(cells.size());
        cells.iter().for_each(|(pos, key)| floor.set(pos, key != WALL));
        Self { lanes: Lanes::new(&cells, stage.outside), cells, floor, left, slide: stage.slide, join: stage.join }
    }

    pub fn cells(&self) -> &Grid<char> {
        &self.cells
    }

    pub fn lanes(&self) -> &Lanes {
        &self.lanes
    }

    /// How many tiles are on the board.
    pub fn left(&self) -> usize {
        self.left
    }

    /// The cells that hold a tile.
    pub fn occupied(&self) -> CellSet {
        let mut occupied = CellSet::empty(self.cells.size());
        occupied.fill(self.occupied_rows());
        occupied
    }

    /// The same, as the rows of such a set.
    #[inline]
    fn occupied_rows(&self) -> impl Iterator<Item = u64> {
        self.floor.rows().iter().zip(&self.lanes.rows).map(|(floor, blocked)| floor & blocked)
    }

    /// Each tile with its character, in reading order.
    #[inline]
    pub fn each_tile(&self, mut visit: impl FnMut(Spot, char)) {
        for (keys, row) in self.cells.rows().zip(1..) {
            for (&key, column) in keys.iter().zip(1..).filter(|&(&key, _)| is_tile(key)) {
                visit(Spot::at(row, column), key);
            }
        }
    }

    /// Changes what a tile shows.
    pub fn relabel(&mut self, tile: Pos, key: char) {
        self.cells[tile] = key;
    }

    /// Each tile's character and sight, in reading order.
    pub fn sights(&self) -> Vec<(char, Sight)> {
        self.sights_of(self.occupied())
    }

    fn sights_of(&self, tiles: CellSet) -> Vec<(char, Sight)> {
        let mut sights = Vec::with_capacity(self.left);
        tiles.for_each(|pos| sights.push((self.cells[pos], self.lanes.sight(pos))));
        sights
    }

    /// All but the tiles that are shut in among unlike ones, which on a large board are most.
    fn hopeful(&self) -> CellSet {
        if self.join == Join::Anywhere {
            return self.occupied();
        }
        let mut hopeful = CellSet::empty(self.cells.size());
        self.find_open(&mut hopeful);
        self.each_pair_side_by_side(|pair| pair.cells().into_iter().for_each(|pos| hopeful.set(pos, true)));
        hopeful
    }

    /// Finds the tiles that have a free cell beside them. Any other is joined only to its neighbours.
    #[inline]
    pub fn find_open(&self, open: &mut CellSet) {
        let (rows, floor) = (open.rows_mut(), self.floor.rows());
        for row in 1..floor.len() - 1 {
            rows[row] = floor[row] & self.lanes.rows[row] & !self.lanes.shut_in(row);
        }
    }

    #[inline]
    pub fn each_pair_side_by_side(&self, mut visit: impl FnMut(Pair)) {
        let mut above: &[char] = &[];
        for ((keys, tiles), row) in self.cells.rows().zip(self.occupied_rows().skip(1)).zip(1..) {
            if tiles != 0 {
                for column in bits(alike(keys, &keys[1..]) & tiles) {
                    visit(Pair(cell_at(row, column), cell_at(row, column + 1)));
                }
                for column in bits(alike(keys, above) & tiles) {
                    visit(Pair(cell_at(row - 1, column), cell_at(row, column)));
                }
            }
            above = keys;
        }
    }

    /// Whether two tiles lie so that they could match.
    #[inline]
    fn joins(&self, a: Sight, b: Sight) -> bool {
        self.join == Join::Anywhere || self.lanes.joins(a, b)
    }

    /// Finds the tiles that one could be taken with now, whatever they show.
    #[inline]
    pub fn find_joined(&self, tile: Pos, joined: &mut CellSet) {
        match self.join {
            Join::Path => self.lanes.reach(tile, joined),
            Join::Anywhere => joined.rows_mut().fill(u64::MAX),
        }
        joined.keep_within(self.occupied_rows());
        joined.set(tile, false);
    }

    /// One of them that `suits`, if a random path ends at one. That is quick, but not even.
    #[inline]
    pub fn stumble_on_joined(&self, tile: Spot, luck: u64, suits: impl Fn(Spot) -> bool) -> Option<Spot> {
        let [one, other] = self.lanes.wander(tile, luck);
        let suits = |end: Spot| self.floor.holds(end) & (end != tile) & suits(end);
        let (one_suits, other_suits) = (suits(one), suits(other));
        (one_suits | other_suits).then_some(select_unpredictable(one_suits, one, other))
    }

    /// All of them, if no path leaves the tile, so that they can only be its neighbours.
    #[inline]
    pub fn joined_if_shut_in(&self, tile: Pos) -> Option<impl Iterator<Item = Pos>> {
        let is_shut_in = self.join == Join::Path && self.lanes.shut_in(line(tile.row)) >> line(tile.column) & 1 == 1;
        is_shut_in.then(|| tile.neighbours().into_iter().filter(|&pos| self.floor.holds(Spot::of(pos))))
    }

    /// The tiles that one could be taken with now.
    pub fn partners(&self, tile: Pos) -> impl Iterator<Item = Pos> {
        let alike = self.cells.iter().filter(move |&(pos, key)| pos != tile && key == self.cells[tile]);
        alike.map(|(pos, _)| pos).filter(move |&pos| self.joins(self.lanes.sight(tile), self.lanes.sight(pos)))
    }

    /// Every pair that can be taken now.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        let mut tiles = self.sights_of(self.hopeful());
        tiles.sort_by_key(|&(key, _)| key);
        let (mut first, mut second) = (0, 0);
        std::iter::from_fn(move || {
            loop {
                let &(key, a) = tiles.get(first)?;
                second += 1;
                match tiles.get(second).filter(|(other, _)| *other == key) {
                    Some(&(_, b)) if self.joins(a, b) => return Some(Pair(a.pos, b.pos)),
                    Some(_) => {}
                    None => (first, second) = (first + 1, first + 1),
                }
            }
        })
    }

    /// Removes two tiles and slides the rest, telling `moved` of each move.
    #[inline]
    pub fn take(&mut self, pair: Pair, moved: impl FnMut(Spot, Spot)) {
        for pos in pair.cells() {
            self.cells[pos] = EMPTY;
            self.lanes.toggle(pos);
        }
        self.left -= 2;
        self.slide.apply(&mut self.cells, &mut self.lanes, moved);
    }

    /// What a `take` costs, roughly, in the units of a search's effort.
    pub fn effort_of_a_move(&self) -> usize {
        let size = self.cells.size();
        2 + self.slide.pushes().len() * (size.columns + size.rows) / 8
    }

    /// As `take`, keeping `origins` the cell in which each tile began.
    pub fn take_tracked(&mut self, pair: Pair, origins: &mut Grid<Pos>) {
        self.take(pair, |from, to| origins[to.pos()] = origins[from.pos()]);
    }

    pub fn origins(&self) -> Grid<Pos> {
        Grid::from_fn(self.cells.size(), |pos| pos)
    }
}

/// The columns in which two rows agree, as in a row of a `CellSet`.
fn alike(keys: &[char], others: &[char]) -> u64 {
    keys.iter().zip(others).rfold(0, |columns, (key, other)| (columns | u64::from(key == other)) << 1)
}
