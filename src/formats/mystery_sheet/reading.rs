//! Makes a mystery of a layout, its set-up file and the files beside them.

use super::{
    cast::{self, Origins},
    error::LayoutError,
    plan, region,
    setup::{Setup, TextFile},
    side_file,
};
use crate::{formats::SheetCells, games::mystery::Design};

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
pub fn read(table: &SheetCells, setup: &Setup, beside: &[&TextFile]) -> Result<Reading, LayoutError> {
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
