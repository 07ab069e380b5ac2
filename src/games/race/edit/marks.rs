//! Adding marks, and laying them on the track.

use crate::{
    engine::{Colour, Refusal, words},
    games::race::{Cell, Design, Mark, Meeting, limits::MAX_MARKS},
    language::message,
};

/// The most plain cells between two marks of a pattern.
pub const MAX_MARK_GAP: usize = 20;

/// What a ready mark does to its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellRule {
    Safe,
    Stop,
}

impl Design {
    pub fn add_mark(&mut self) {
        let unused = Mark::USUAL.into_iter().find(|(name, _)| self.mark_index(&self.language().stock(name)).is_none());
        let name = words::unused_name(&self.language().stock(unused.map_or("Mark", |(name, _)| name)), |name| {
            self.mark_index(name).is_some()
        });
        self.marks.push(Mark { name, colour: unused.map(|(_, colour)| colour), ..Mark::default() });
    }

    /// The place in the list of a mark that has this rule, which is added if there is none.
    pub fn mark_for(&mut self, rule: CellRule) -> Result<usize, Refusal> {
        let (name, colour, meeting) = match rule {
            CellRule::Safe => ("Safe", 0x7fd6c2, Some(Meeting::Share)),
            CellRule::Stop => ("Stop", 0xf08a7a, None),
        };
        let stop = rule == CellRule::Stop;
        if let Some(index) = self.marks.iter().position(|mark| (mark.meeting, mark.stop) == (meeting, stop)) {
            return Ok(index);
        } else if self.marks.len() >= MAX_MARKS {
            return Err(message!("editor-most-marks", most = MAX_MARKS).into());
        }
        let name = words::unused_name(&self.language().stock(name), |name| self.mark_index(name).is_some());
        self.marks.push(Mark { name, colour: Some(Colour::hex(colour)), cells: Vec::new(), meeting, stop });
        Ok(self.marks.len() - 1)
    }

    pub fn stops_everyone(&self, cell: Cell) -> bool {
        self.marks.iter().any(|mark| mark.stop && mark.cells.contains(&cell))
    }

    /// Gives a cell the mark where everyone stops, or takes every such mark from it.
    pub fn set_stop(&mut self, cell: Cell, stops: bool) -> Result<(), Refusal> {
        if stops {
            return self.mark_for(CellRule::Stop).map(|mark| self.paint(mark, [cell], true));
        }
        self.marks.iter_mut().filter(|mark| mark.stop).for_each(|mark| mark.cells.retain(|&other| other != cell));
        Ok(())
    }

    /// Gives the cells this mark, or takes it from them.
    pub fn paint(&mut self, mark: usize, cells: impl IntoIterator<Item = Cell>, is_marked: bool) {
        let Some(mark) = self.marks.get_mut(mark) else { return };
        let mut all = std::collections::BTreeSet::from_iter(mark.cells.drain(..));
        for cell in cells {
            if is_marked {
                all.insert(cell)
            } else {
                all.remove(&cell)
            };
        }
        mark.cells.extend(all);
    }

    /// Lays the marks along the whole track in turn, with `gap` plain cells after each. The start is left plain.
    pub fn repeat_marks(&mut self, gap: usize) {
        for (cells, mark) in self.pattern(gap).zip(&mut self.marks) {
            mark.cells = cells;
        }
    }

    /// The gap of the pattern that the marks lie in, if they lie in one.
    pub(super) fn mark_gap(&self) -> Option<usize> {
        (0..=MAX_MARK_GAP).find(|&gap| self.marks.iter().map(|mark| mark.cells.clone()).eq(self.pattern(gap)))
    }

    /// The cells of each mark in turn.
    fn pattern(&self, gap: usize) -> impl Iterator<Item = Vec<Cell>> + use<> {
        let (cells, count) = (self.cells().skip(self.first_cell().index()).step_by(gap + 1), self.marks.len());
        (0..count).map(move |index| cells.clone().skip(index).step_by(count).collect())
    }
}
