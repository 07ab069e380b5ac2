//! Finding room for what lies on a stretch of track that is replaced by one of another length.

use crate::games::race::{Cell, Design};
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

/// Where each cell of a track goes when some of them are replaced.
pub(super) struct Stretch {
    old: Range<u32>,
    new_length: u32,
    last: Cell,
    moves: BTreeMap<Cell, Cell>,
}

impl Stretch {
    /// The cells numbered `old` give way to `new_length` others. Things keep their order, and if they can their numbers.
    /// The finish stays the finish.
    pub fn new(design: &Design, old: Range<u32>, new_length: u32) -> Self {
        let (start, mut end, mut room) = (old.start, old.end, new_length);
        let mut moves = BTreeMap::new();
        if let Some(finish) = design.finishes().find(|finish| old.contains(&finish.0) && room > 0) {
            (end, room) = (end - 1, room - 1);
            moves.insert(finish, Cell(start + room));
        }
        let held: Vec<_> =
            design.held_cells().range(Cell(start)..Cell(end.max(start))).map(|cell| cell.0 - start).collect();
        let is_crowded = held.last().is_some_and(|&furthest| furthest >= room);
        let (kept, mut first_free) = (held.len().min(room as usize), 0);
        for (&step, left) in held.iter().zip((1..=kept as u32).rev()) {
            let wanted = if is_crowded { step * room / (end - start) } else { step };
            let place = wanted.clamp(first_free, room - left);
            moves.insert(Cell(start + step), Cell(start + place));
            first_free = place + 1;
        }
        let taken: BTreeSet<_> = moves.values().copied().collect();
        let is_free = |cell: &Cell| !taken.contains(cell) && held.binary_search(&(cell.0 - start)).is_err();
        moves.extend((start..end.min(start + room)).map(Cell).filter(is_free).map(|cell| (cell, cell)));
        Self { old, new_length, last: design.last_cell(), moves }
    }

    /// What lies past the track's end keeps its number.
    pub fn carry(&self, cell: Cell) -> Option<Cell> {
        if cell.0 < self.old.start || cell > self.last {
            Some(cell)
        } else if cell.0 >= self.old.end {
            Some(Cell(cell.0 - self.old.end + self.old.start + self.new_length))
        } else {
            self.moves.get(&cell).copied()
        }
    }
}

impl Design {
    /// The cells that hold something which would be missed. A mark that lies on several cells can spare one.
    fn held_cells(&self) -> BTreeSet<Cell> {
        let ends = self.jumps().map(|(_, jump)| jump.to);
        let landmarks = self.marks.iter().filter(|mark| mark.cells.len() == 1).map(|mark| mark.cells[0]);
        let captions = self.captions.iter().map(|caption| caption.cell);
        let starts = self.rules.starts.iter().copied();
        self.objects().map(|object| object.cell()).chain(starts).chain(ends).chain(captions).chain(landmarks).collect()
    }
}
