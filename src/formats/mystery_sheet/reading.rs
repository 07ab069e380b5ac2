//! Makes a mystery of a layout, its set-up file and the files beside them.

use super::{
    cast::{self, Origins},
    error::LayoutError,
    plan, region,
    setup::Setup,
    side_file,
    text_file::TextFile,
};
use crate::{
    formats::SheetCells,
    games::mystery::Design,
    language::{Language, Message},
};

/// A mystery as it was understood.
#[derive(Debug)]
pub struct Reading {
    pub design: Design,
    pub origins: Origins,
    /// The places, among the files offered, of those that list cards.
    pub side_files: Vec<usize>,
    pub notes: Vec<Message>,
}

/// `beside` are the files that might list people or weapons, likeliest first. The design is in `language`.
pub fn read(
    table: &SheetCells,
    setup: &Setup,
    beside: &[&TextFile],
    language: Language,
) -> Result<Reading, LayoutError> {
    let mut notes = setup.notes.clone();
    let codes = region::find(table, setup, &mut notes)?;
    let mut design = plan::draw(&codes, setup, &mut notes)?;
    design.language = language.into();
    let rooms = setup.room_names();
    // An export holds the whole cast, whatever lies beside it.
    let is_whole = setup.is_exported && !setup.roster.people.is_empty() && !setup.roster.weapons.is_empty();
    let offered = beside.iter().enumerate().filter(|_| !is_whole);
    let (side_files, rosters): (Vec<_>, Vec<_>) =
        offered.filter_map(|(index, file)| Some((index, (&file.name, side_file::read(file, &rooms)?)))).unzip();
    let origins = cast::fill(&mut design, setup, &rosters, &mut notes);
    Ok(Reading { design, origins, side_files, notes })
}
