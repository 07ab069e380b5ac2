//! Where a board's cells lie in its picture.

use super::cell_rect;
use crate::engine::{Pos, nearest_holding};
use emath::{Pos2, Rect};
use std::collections::BTreeMap;

/// The squares of the cells that keep to no grid. Every other cell lies on its own place.
#[derive(Clone, Default)]
pub struct Spaces(BTreeMap<Pos, Rect>);

impl FromIterator<(Pos, Rect)> for Spaces {
    fn from_iter<I: IntoIterator<Item = (Pos, Rect)>>(spaces: I) -> Self {
        Self(spaces.into_iter().collect())
    }
}

impl Spaces {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn own(&self, pos: Pos) -> Option<Rect> {
        self.0.get(&pos).copied()
    }

    pub fn rect(&self, pos: Pos) -> Rect {
        self.own(pos).unwrap_or(cell_rect(pos))
    }

    /// Where the point would be if every cell lay on its place. A place that its cell has left holds no point.
    pub fn on_grid(&self, point: Pos2) -> Option<Pos2> {
        match nearest_holding(point, self.0.iter().map(|(&pos, &rect)| (pos, rect))) {
            Some((pos, rect)) => Some(cell_rect(pos).center() + (point - rect.center()) / rect.size() * 0.98),
            None => self.own(Pos::new(point.x.floor() as i32, point.y.floor() as i32)).is_none().then_some(point),
        }
    }
}
