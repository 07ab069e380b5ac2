use crate::{
    engine::Size,
    formats::{
        mystery_sheet::Origins,
        race_grid::{Edition, Editions, GridError},
    },
    games::{AnyDesign, Kind, Noted},
    language::{Arg, Message, message},
};
use std::path::{Path, PathBuf};

/// A design made from other programs' files.
#[derive(Clone, Debug)]
pub struct Imported {
    pub design: AnyDesign,
    /// What was guessed, repaired or left out.
    pub notes: Vec<Message>,
    /// For a mystery.
    pub origins: Option<Origins>,
    /// For a race grid of another edition.
    pub editions: Option<EditionChoice>,
    /// Every file that it was read from, which nothing may replace.
    pub sources: Vec<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct EditionChoice {
    pub readings: Noted<Box<Editions>>,
    /// Until there is one, the design is empty.
    pub chosen: Option<Edition>,
}

impl Imported {
    pub(super) fn new(design: AnyDesign, notes: Vec<Message>, path: &Path) -> Self {
        Self { design, notes, origins: None, editions: None, sources: vec![path.to_owned()] }
    }

    pub(super) fn of_editions(readings: Noted<Box<Editions>>, path: &Path) -> Self {
        let (evident, editions) = (readings.value.evident, Some(EditionChoice { readings, chosen: None }));
        let mut imported = Self { editions, ..Self::new(AnyDesign::new(Kind::Race), Vec::new(), path) };
        // The evident edition is one that reads the file.
        evident.and_then(|edition| imported.choose_edition(edition).ok());
        imported
    }

    pub fn needs_edition(&self) -> bool {
        self.editions.as_ref().is_some_and(|editions| editions.chosen.is_none())
    }

    /// It changes nothing for other kinds of file.
    pub fn choose_edition(&mut self, edition: Edition) -> Result<(), GridError> {
        let Some(EditionChoice { readings, chosen }) = &mut self.editions else { return Ok(()) };
        let read = readings.value.reading(edition).map_err(GridError::clone)?;
        (self.design, self.notes) = (AnyDesign::Race(read.value.clone()), [&readings.notes[..], &read.notes].concat());
        *chosen = Some(edition);
        Ok(())
    }

    /// The notes, and which names were taken from which file.
    pub fn report(&self) -> Vec<Message> {
        let origins = match (&self.design, &self.origins) {
            (AnyDesign::Mystery(design), Some(origins)) => origins.describe(design),
            _ => Vec::new(),
        };
        self.notes.iter().cloned().chain(origins).collect()
    }

    /// “11 × 9 cells, with 2 ladders and 1 snake”.
    pub fn summary(&self) -> Message {
        let (Size { columns, rows }, counts) = match &self.design {
            AnyDesign::Race(race) => {
                let counts = [race.ladders.len(), race.snakes.len(), race.coins.len(), race.cards.len()];
                (
                    Size::new(race.columns, race.rows),
                    Vec::from_iter(counts.into_iter().zip(["ladder", "snake", "coins", "card"])),
                )
            }
            AnyDesign::Mystery(mystery) => {
                let counts = [mystery.rooms.len(), mystery.doors.len(), mystery.passages.len()];
                (mystery.layout.size(), Vec::from_iter(counts.into_iter().zip(["room", "door", "passage"])))
            }
            AnyDesign::Pairs(pairs) => return message!("import-summary-stages", count = pairs.stages.len()),
        };
        let some = |(count, kind): (usize, &str)| (count > 0).then(|| message!("import-summary-things", count, kind));
        let things = Vec::from_iter(counts.into_iter().filter_map(some));
        match things.is_empty() {
            true => message!("import-summary-empty", columns, rows),
            false => message!("import-summary", columns, rows, things = Arg::and(things)),
        }
    }
}
