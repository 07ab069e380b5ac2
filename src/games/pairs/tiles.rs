use super::{
    EMPTY, Join, Slide, Stage, is_tile,
    path::{Lanes, Sight},
};
use crate::engine::{Grid, Pos};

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
    left: usize,
    pub slide: Slide,
    pub join: Join,
}

impl Tiles {
    pub fn new(cells: Grid<char>, stage: &Stage) -> Self {
        let left = cells.values().iter().filter(|&&key| is_tile(key)).count();
        Self { lanes: Lanes::new(&cells, stage.outside), cells, left, slide: stage.slide, join: stage.join }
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

    /// Changes what a tile shows.
    pub(super) fn relabel(&mut self, tile: Pos, key: char) {
        self.cells[tile] = key;
    }

    /// Each tile's character and sight, in reading order.
    pub fn sights(&self) -> Vec<(char, Sight)> {
        let mut sights = Vec::with_capacity(self.left);
        for (pos, key) in self.cells.iter().filter(|&(_, key)| is_tile(key)) {
            sights.push((key, self.lanes.sight(pos)));
        }
        sights
    }

    /// Whether two tiles lie so that they could match.
    #[inline]
    pub fn joins(&self, a: Sight, b: Sight) -> bool {
        self.join == Join::Anywhere || self.lanes.joins(a, b)
    }

    /// The tiles that one could be taken with now.
    pub fn partners(&self, tile: Pos) -> impl Iterator<Item = Pos> {
        let alike = self.cells.iter().filter(move |&(pos, key)| pos != tile && key == self.cells[tile]);
        alike.map(|(pos, _)| pos).filter(move |&pos| self.joins(self.lanes.sight(tile), self.lanes.sight(pos)))
    }

    /// Every pair that can be taken now.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        let mut tiles = self.sights();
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
    pub fn take(&mut self, pair: Pair, mut moved: impl FnMut(Pos, Pos)) {
        for pos in pair.cells() {
            self.cells[pos] = EMPTY;
            self.lanes.toggle(pos);
        }
        self.left -= 2;
        self.slide.apply(&mut self.cells, |from, to| {
            self.lanes.toggle(from);
            self.lanes.toggle(to);
            moved(from, to);
        });
    }

    /// As `take`, keeping `origins` the cell in which each tile began.
    pub fn take_tracked(&mut self, pair: Pair, origins: &mut Grid<Pos>) {
        self.take(pair, |from, to| origins[to] = origins[from]);
    }

    pub fn origins(&self) -> Grid<Pos> {
        Grid::from_fn(self.cells.size(), |pos| pos)
    }
}
