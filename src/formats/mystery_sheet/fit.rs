//! Tells which of several set-up files belongs to a layout.

use super::{
    region,
    setup::{Mark, Setup},
};
use crate::formats::SheetCells;

/// How well a set-up file suits a layout.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub is_readable: bool,
    /// Of the different letters in the sheet.
    pub listed_percent: usize,
    pub rooms_without_cells: usize,
    pub has_cast: bool,
}

pub fn fit(table: &SheetCells, setup: &Setup) -> Fit {
    let letters = region::letters(table);
    let listed = letters.iter().filter(|&&letter| setup.entry(letter).is_some()).count();
    let absent = setup.entries.iter().filter(|entry| entry.mark != Mark::Space && !letters.contains(&entry.letter));
    Fit {
        is_readable: region::find(table, setup, &mut Vec::new()).is_ok(),
        listed_percent: listed * 100 / letters.len().max(1),
        rooms_without_cells: absent.count(),
        has_cast: !setup.roster.people.is_empty(),
    }
}
