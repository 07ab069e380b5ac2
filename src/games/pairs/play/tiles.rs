use super::{
    cell_set::CellSet,
    route::{Lanes, Sight},
};
use crate::{
    engine::{Grid, Pos},
    games::pairs::{EMPTY, Join, Slide, Stage, WALL, is_tile},
};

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
    pub fn occupied_rows(&self) -> impl Iterator<Item = u64> {
        self.floor.rows().iter().zip(&self.lanes.rows).map(|(floor, blocked)| floor & blocked)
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
        let (rows, blocked) = (hopeful.rows_mut(), &self.lanes.rows);
        let mut above: &[char] = &[];
        for (keys, row) in self.cells.rows().zip(1..) {
            let shut_in = blocked[row - 1] & blocked[row + 1] & blocked[row] << 1 & blocked[row] >> 1;
            let (like_next, like_above) = (alike(keys, &keys[1..]), alike(keys, above));
            rows[row] = !shut_in | like_next | like_next << 1 | like_above;
            rows[row - 1] |= like_above;
            above = keys;
        }
        hopeful.keep_within(self.occupied_rows());
        hopeful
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

    /// Removes two tiles and slides the rest, telling `moved` of each move by places among the grid's values.
    pub fn take(&mut self, pair: Pair, moved: impl FnMut(usize, usize)) {
        for pos in pair.cells() {
            self.cells[pos] = EMPTY;
            self.lanes.toggle(pos);
        }
        self.left -= 2;
        self.slide.apply(&mut self.cells, &mut self.lanes, moved);
    }

    /// As `take`, keeping `origins` the cell in which each tile began.
    pub fn take_tracked(&mut self, pair: Pair, origins: &mut Grid<Pos>) {
        let origins = origins.values_mut();
        self.take(pair, |from, to| origins[to] = origins[from]);
    }

    pub fn origins(&self) -> Grid<Pos> {
        Grid::from_fn(self.cells.size(), |pos| pos)
    }
}

/// The columns in which two rows agree, as in a row of a `CellSet`.
fn alike(keys: &[char], others: &[char]) -> u64 {
    keys.iter().zip(others).rfold(0, |columns, (key, other)| (columns | u64::from(key == other)) << 1)
}
