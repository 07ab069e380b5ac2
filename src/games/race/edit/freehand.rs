//! Laying out a track space by space, wherever they lie.

use super::parts::TrackPart;
use crate::{
    engine::{Photo, Pos, Refusal, Size, nearest_holding},
    games::race::{Branch, Cell, Design, Palette, Path, Space, Starter, TrackStyle, limits::MAX_SPACES},
    language::message,
};
use emath::{Pos2, Rect, pos2};

/// The cells along a drawing's longer side. A space of a child's is then about one cell wide.
const DRAWING_SIDE: f32 = 14.0;

impl Design {
    /// The grid for a drawing that is so much wider than high.
    pub fn grid_for_drawing(aspect: f32) -> Size {
        let [columns, rows] = [aspect, aspect.recip()].map(|share| (DRAWING_SIDE * share.clamp(0.3, 1.0)).round());
        Size::new(columns as usize, rows as usize)
    }

    /// A plain race with no spaces yet.
    pub fn on_drawing(photo: Photo) -> Self {
        let Size { columns, rows } = Self::grid_for_drawing(photo.aspect());
        let mut design = Self { columns, rows, path: Some(Path::default()), ..Starter::Plain.design() };
        (design.track_style, design.colours, design.hide_title) = (Some(TrackStyle::Drawn), Palette::Sand, true);
        design.pictures.background = Some(photo);
        design
    }

    /// Lets the cells of a drawn track be moved anywhere, or puts each back on its place in the grid.
    pub fn set_freehand(&mut self, is_freehand: bool) {
        let cells = self.cells().take(if is_freehand { MAX_SPACES } else { 0 });
        self.spaces = cells.filter_map(|cell| Some(Space::new(cell, self.space(cell)?.center(), 1.0))).collect();
        self.track_style.take_if(|style| *style == TrackStyle::Drawn && !is_freehand);
    }

    pub fn space_at(&self, point: Pos2) -> Option<Cell> {
        nearest_holding(point, self.cells_with_spaces()).map(|(cell, _)| cell)
    }

    /// Cell 0 too, if it has one.
    pub fn cells_with_spaces(&self) -> impl Iterator<Item = (Cell, Rect)> {
        [Cell(0)].into_iter().chain(self.cells()).filter_map(|cell| Some((cell, self.space(cell)?)))
    }

    /// Moves or sizes a cell. It takes the free place in the grid that is nearest.
    pub fn set_space(&mut self, cell: Cell, centre: Pos2, size: f32) {
        let centre = centre.clamp(Pos2::ZERO, pos2(self.columns as f32, self.rows as f32));
        if let Some((part, pos)) = self.part_with(cell).zip(self.free_place_near(centre, Some(cell))) {
            let mut places = self.places_on(part);
            places[(cell.0 - self.numbers_on(part).start) as usize] = pos;
            *self = self.clone().with_places(part, places);
        }
        self.spaces.retain(|space| space.cell != cell);
        if self.spaces.len() < MAX_SPACES {
            self.spaces.insert(self.spaces.partition_point(|space| space.cell < cell), Space::new(cell, centre, size));
        }
    }

    /// Adds a cell after another on its path, or else at the end of the main track. Gives its number.
    pub fn add_space(&mut self, after: Option<Cell>, space: Rect) -> Result<Cell, Refusal> {
        let located = after.and_then(|cell| Some((self.part_with(cell)?, cell)));
        let (part, before) = located.unwrap_or((TrackPart::Main, self.main_end()));
        let (mut places, pos) = (self.places_on(part), self.place_for(space)?);
        places.insert((before.0 + 1 - self.numbers_on(part).start) as usize, pos);
        *self = self.redrawn_as(&self.clone().with_places(part, places));
        self.settle(pos, space)
    }

    /// Lengthens the branch that ends on `from`, or else begins one there.
    pub fn add_branch_space(&mut self, from: Cell, space: Rect) -> Result<Cell, Refusal> {
        if self.branch_ending_on(from).is_some() {
            return self.add_space(Some(from), space);
        } else if self.is_finish(from) {
            return Err(message!("editor-finish-no-fork").into());
        }
        let pos = self.place_for(space)?;
        self.add_branch(Branch { from: Some(from), path: Path::new(vec![pos]), ..Branch::default() })?;
        self.settle(pos, space)
    }

    /// The branch whose last cell this is, unless it joins the track again.
    pub fn branch_ending_on(&self, cell: Cell) -> Option<usize> {
        self.numbered_branches()
            .position(|(branch, numbers)| branch.to.is_none() && !numbers.is_empty() && *numbers.end() == cell.0)
    }

    /// Leads the branch that ends on `end` to a cell of another path, and tells whether there was such a branch.
    pub fn join_branch(&mut self, end: Cell, to: Cell) -> bool {
        let is_other = |index: &usize| self.part_with(to).is_some_and(|part| part != TrackPart::Branch(*index));
        let Some(index) = self.branch_ending_on(end).filter(is_other) else { return false };
        self.branches[index].to = Some(to);
        self.refit_laps();
        true
    }

    /// With all that lies on it.
    pub fn remove_space(&mut self, cell: Cell) {
        let Some((part, pos)) = self.part_with(cell).zip(self.pos(cell)) else { return };
        let places = self.places_on(part).into_iter().filter(|&other| other != pos).collect();
        *self = self.redrawn_as(&self.clone().with_places(part, places));
    }

    fn place_for(&self, space: Rect) -> Result<Pos, Refusal> {
        let pos = self.free_place_near(space.center(), None).filter(|_| self.spaces.len() < MAX_SPACES);
        pos.ok_or(message!("editor-no-more-spaces").into())
    }

    fn settle(&mut self, pos: Pos, space: Rect) -> Result<Cell, Refusal> {
        let cell = self.cell_at(pos).ok_or(Refusal::OFF_THE_BOARD)?;
        self.set_space(cell, space.center(), space.width());
        Ok(cell)
    }

    fn free_place_near(&self, point: Pos2, owner: Option<Cell>) -> Option<Pos> {
        let is_free = |&pos: &Pos| {
            self.cell_at(pos).is_none_or(|cell| Some(cell) == owner) && !self.tokens.iter().any(|it| it.stands_on(pos))
        };
        let distance = |pos: &Pos| point.distance_sq(pos2(pos.column as f32 + 0.5, pos.row as f32 + 0.5));
        self.grid().cells().filter(is_free).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
