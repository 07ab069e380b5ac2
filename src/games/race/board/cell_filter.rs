use crate::games::race::Cell;

/// A bit for each of some cells, by its number's remainder. It rules most other cells out at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellFilter(u64);

impl CellFilter {
    #[inline]
    pub fn with(self, cell: Cell) -> Self {
        Self(self.0 | 1 << (cell.0 % 64))
    }

    #[inline]
    pub fn may_have(self, cell: Cell) -> bool {
        self.may_overlap(Self::default().with(cell))
    }

    #[inline]
    pub fn may_overlap(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
