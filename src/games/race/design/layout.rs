//! Which cells a design has, and where each lies on its grid.

use crate::{
    engine::{Pos, Seat, Size},
    games::race::{Branch, Cell, Design, MAX_PLAYERS, Numbering, Start, TrackStyle},
};
use emath::{Rect, Vec2, pos2};
use std::ops::RangeInclusive;

impl Design {
    pub fn grid(&self) -> Size {
        Size::new(self.columns, self.rows)
    }

    /// The last cell of the main track. Without pawns there is no track.
    pub fn main_end(&self) -> Cell {
        let cells = self.path.as_ref().map_or(self.grid().count(), |path| path.places().len());
        Cell(if self.rules.pawns == 0 { 0 } else { cells as u32 })
    }

    /// Each branch with the numbers of its cells, of which it may have none.
    pub fn numbered_branches(&self) -> impl Iterator<Item = (&Branch, RangeInclusive<u32>)> {
        self.branches.iter().filter(|_| self.rules.pawns > 0).scan(self.main_end().0, |last, branch| {
            let first = *last + 1;
            *last += branch.path.places().len() as u32;
            Some((branch, first..=*last))
        })
    }

    /// The cell with the highest number.
    pub fn last_cell(&self) -> Cell {
        self.numbered_branches().last().map_or(self.main_end(), |(_, numbers)| Cell(*numbers.end()))
    }

    pub fn has_cell(&self, cell: Cell) -> bool {
        (Cell(1)..=self.last_cell()).contains(&cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (1..=self.last_cell().0).map(Cell)
    }

    pub fn finishes(&self) -> impl Iterator<Item = Cell> {
        let open_ends = self.numbered_branches().filter(|(branch, numbers)| branch.to.is_none() && !numbers.is_empty());
        let main = Some(self.main_end()).filter(|end| !self.rules.is_loop && end.0 > 0);
        main.into_iter().chain(open_ends.map(|(_, numbers)| Cell(*numbers.end())))
    }

    pub fn is_finish(&self, cell: Cell) -> bool {
        self.finishes().any(|finish| finish == cell)
    }

    /// A seat's start cell, which is its first step if it waits off the board.
    pub fn start_of(&self, seat: Seat) -> Cell {
        self.rules.starts.get(seat.index()).copied().unwrap_or(Cell(1))
    }

    /// Where a seat's pawns begin, and are sent back to.
    pub fn base_of(&self, seat: Seat) -> Cell {
        if self.rules.start == Start::OffBoard || self.rules.pawns == 0 { Cell(0) } else { self.start_of(seat) }
    }

    /// Whether the pawns of some seat begin there.
    pub fn is_base(&self, cell: Cell) -> bool {
        Seat::all(self.rules.players.clamp(1, 8) as usize).any(|seat| self.base_of(seat) == cell)
    }

    /// Where the first seat begins.
    pub fn first_cell(&self) -> Cell {
        self.base_of(Seat(0))
    }

    /// Whether it has a place for each of its seats, and so for no more.
    pub fn has_fixed_seats(&self) -> bool {
        !self.rules.starts.is_empty() || self.branches.iter().any(|branch| branch.seat.is_some())
    }

    pub fn most_players(&self) -> usize {
        (if self.has_fixed_seats() { self.rules.players } else { MAX_PLAYERS }) as usize
    }

    /// Where a cell is drawn, if it is on the track.
    pub fn pos(&self, cell: Cell) -> Option<Pos> {
        if cell > self.main_end() {
            let (branch, numbers) = self.numbered_branches().find(|(_, numbers)| numbers.contains(&cell.0))?;
            return Some(branch.path.places()[(cell.0 - numbers.start()) as usize]);
        }
        let index = cell.index().checked_sub(1)?;
        if let Some(path) = &self.path {
            return Some(path.places()[index]);
        }
        let level = index / self.columns;
        Some(Pos::new(self.along(level, index % self.columns) as i32, (self.rows - 1 - level) as i32))
    }

    /// Whether its cells may lie anywhere.
    pub fn is_freehand(&self) -> bool {
        self.path.is_some() && (!self.spaces.is_empty() || self.track_style == Some(TrackStyle::Drawn))
    }

    /// The square that a cell takes in the picture.
    pub fn space(&self, cell: Cell) -> Option<Rect> {
        let own = self.spaces.iter().find(|space| self.path.is_some() && space.cell == cell);
        let on_grid = |pos: Pos| Rect::from_min_size(pos2(pos.column as f32, pos.row as f32), Vec2::splat(1.0));
        match (own, self.pos(cell)) {
            (Some(own), pos) if pos.is_some() || cell == Cell(0) => Some(own.rect()),
            (_, pos) => pos.map(on_grid),
        }
    }

    /// Whether a level or an upright line through the middle of `own` crosses `other`. On a grid that is its row or column.
    pub fn is_in_line(&self, own: Cell, other: Cell) -> bool {
        let space = |cell| self.space(cell).filter(|_| cell != Cell(0));
        space(own).zip(space(other)).is_some_and(|(own, other)| {
            other.x_range().contains(own.center().x) || other.y_range().contains(own.center().y)
        })
    }

    pub fn cell_at(&self, pos: Pos) -> Option<Cell> {
        let on_main = match &self.path {
            _ if self.rules.pawns == 0 => None,
            Some(path) => path.cell_at(pos),
            None => self.grid().contains(pos).then(|| {
                let level = self.rows - 1 - pos.row as usize;
                Cell((level * self.columns + self.along(level, pos.column as usize) + 1) as u32)
            }),
        };
        let mut branches = self.numbered_branches();
        on_main.or_else(|| {
            branches.find_map(|(branch, numbers)| Some(Cell(branch.path.cell_at(pos)?.0 + numbers.start() - 1)))
        })
    }

    /// Converts between a column and a place along the row, either way.
    fn along(&self, level: usize, place: usize) -> usize {
        if self.rules.numbering == Numbering::Zigzag && level % 2 == 1 { self.columns - 1 - place } else { place }
    }
}
