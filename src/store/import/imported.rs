use crate::{
    engine::words,
    games::{AnyDesign, mystery::sheet::Origins},
};
use std::path::PathBuf;

/// A design made from other programs' files.
#[derive(Clone, Debug)]
pub struct Imported {
    pub design: AnyDesign,
    /// What was guessed, repaired or left out.
    pub notes: Vec<String>,
    /// For a mystery.
    pub origins: Option<Origins>,
    /// Every file that it was read from, which nothing may replace.
    pub sources: Vec<PathBuf>,
}

impl Imported {
    /// The notes, and which names were taken from which file.
    pub fn report(&self) -> Vec<String> {
        let origins = match (&self.design, &self.origins) {
            (AnyDesign::Mystery(design), Some(origins)) => origins.describe(design),
            _ => Vec::new(),
        };
        self.notes.iter().cloned().chain(origins).collect()
    }

    /// “11 × 9 cells, with 2 ladders and 1 snake”.
    pub fn summary(&self) -> String {
        let (columns, rows, counts) = match &self.design {
            AnyDesign::Race(race) => {
                let counts = [race.ladders.len(), race.snakes.len(), race.coins.len(), race.cards.len()];
                (
                    race.columns,
                    race.rows,
                    Vec::from_iter(counts.into_iter().zip(["ladder", "snake", "coin set", "card"])),
                )
            }
            AnyDesign::Mystery(mystery) => {
                let counts = [mystery.rooms.len(), mystery.doors.len(), mystery.passages.len()];
                let size = mystery.layout.size();
                (size.columns, size.rows, Vec::from_iter(counts.into_iter().zip(["room", "door", "secret passage"])))
            }
            AnyDesign::Pairs(pairs) => return words::count(pairs.stages.len(), "stage"),
        };
        let things = words::list(
            counts.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| words::count(count, noun)),
        );
        format!("{columns} × {rows} cells, with {}", if things.is_empty() { "nothing on them" } else { &things })
    }
}
