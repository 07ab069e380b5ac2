//! Boards kept in a spreadsheet, with a set-up file that says what each letter means.
//!
//! | | Newer dialect | Older dialect |
//! |---|---|---|
//! | Set-up line | `Room, Kitchen, K` | `K, Kitchen, Card` |
//! | Door | `W<`, a corridor cell pointing in | `KR`, a room cell pointing out |
//! | Passage | `KS` | none |
//!
//! A layout goes through `region` and `plan`. Text goes through `lines` and `setup`, and what is left of it through
//! `roster`, `record`, `people` and `cast`. Whatever one of them guesses, repairs or leaves out, it says in a note.

mod cast;
mod colours;
mod error;
mod export;
mod exported;
mod field;
mod lines;
mod marks;
mod people;
mod plan;
mod record;
mod region;
mod roster;
mod setup;
mod side_file;

pub use cast::Origins;
pub use error::LayoutError;
pub use export::write;
pub use region::{board_cell_count, holds_a_board};
pub use setup::{Setup, TextFile};
pub use side_file::is_named_for_cards;

use super::Design;
use crate::games::Table;
use setup::Mark;

/// A mystery as it was understood.
#[derive(Debug)]
pub struct Reading {
    pub design: Design,
    pub origins: Origins,
    /// The places, among the files offered, of those that list cards.
    pub side_files: Vec<usize>,
    pub notes: Vec<String>,
}

/// `beside` are the files that might list people or weapons, likeliest first.
pub fn read(table: &Table, setup: &Setup, beside: &[&TextFile]) -> Result<Reading, LayoutError> {
    let mut notes = setup.notes.clone();
    let codes = region::find(table, setup, &mut notes)?;
    let mut design = plan::draw(&codes, setup, &mut notes)?;
    let rooms = setup.room_names();
    // An export holds the whole cast, whatever lies beside it.
    let is_whole = setup.is_exported && !setup.roster.people.is_empty() && !setup.roster.weapons.is_empty();
    let offered = beside.iter().enumerate().filter(|_| !is_whole);
    let (side_files, rosters): (Vec<_>, Vec<_>) =
        offered.filter_map(|(index, file)| Some((index, (file.name.as_str(), side_file::read(file, &rooms)?)))).unzip();
    let origins = cast::fill(&mut design, setup, &rosters, &mut notes);
    Ok(Reading { design, origins, side_files, notes })
}

/// How well a set-up file suits a layout.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub is_readable: bool,
    /// Of the different letters in the sheet.
    pub listed_percent: usize,
    pub rooms_without_cells: usize,
    pub has_cast: bool,
}

pub fn fit(table: &Table, setup: &Setup) -> Fit {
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

/// Whether these bytes are a set-up file exactly as this or an earlier release writes one.
pub fn is_exported_setup(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).ok().and_then(exported::read).is_some()
}
