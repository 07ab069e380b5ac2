//! Opens any file that Gridsmith can read, telling its kind by its content. Reading is all or nothing.

mod beside;
mod content;
mod encoding;
mod error;
mod imported;
mod list;
mod look_alikes;

pub use beside::setup_path_for;
pub use content::{Content, read};
pub use error::ImportError;
pub use imported::Imported;
pub use list::{open_list, read_list, title_for};

use super::{
    FileError,
    game_file::SavedGame,
    paths::has_ending,
    text::{self, Fingerprint, MAX_FILE_BYTES},
    web_page::MAX_PAGE_BYTES,
};
use crate::{
    engine::Uncropped,
    formats::{
        SheetCells,
        lists::{Certainty, List},
        mystery_sheet::{self, LayoutError, Setup},
    },
    games::AnyDesign,
    language::Language,
};
use beside::Companion;
use content::Layout;
use error::Foreign;
use std::path::Path;

/// The endings of the files that can be imported.
pub const ENDINGS: [&str; 11] = ["txt", "csv", "tsv", "xlsx", "xls", "ods", "gift", "md", "xml", "json", "html"];

pub enum Opened {
    Design(AnyDesign, Fingerprint),
    Imported(Imported),
    Game(SavedGame),
    List(List),
    /// A table that is nothing plain, but would be a list if someone assigned its columns.
    Unclear {
        list: List,
        refusal: FileError,
    },
    /// A spreadsheet board that another set-up file might read.
    NeedsSetup {
        /// Why the one that was given or found would not do. `None` if there was none.
        tried: Option<FileError>,
    },
}

/// What an import makes is in `language`. A design of ours keeps its own.
pub fn open(path: &Path, setup: Option<&Path>, language: Language) -> Result<Opened, FileError> {
    let bytes = text::read_up_to(path, if has_ending(path, "html") { MAX_PAGE_BYTES } else { MAX_FILE_BYTES })?;
    match read(&bytes, language).map_err(|cause| FileError::read(path, cause))? {
        Content::Design(design) => Ok(Opened::Design(design, Fingerprint::of(&bytes))),
        Content::Game(game) => Ok(Opened::Game(game)),
        Content::Imported(read) => Ok(Opened::Imported(Imported::new(read.value, read.notes, path))),
        Content::Editions(editions) => Ok(Opened::Imported(Imported::of_editions(editions, path))),
        Content::List(list) => Ok(Opened::List(list)),
        Content::Layout(layout) => open_layout(path, layout, setup, language),
    }
}

fn open_layout(
    path: &Path,
    layout: Layout,
    given_setup: Option<&Path>,
    language: Language,
) -> Result<Opened, FileError> {
    // Two columns of words are a list, whatever files lie beside them.
    let is_narrow = layout.table.iter().all(|(_, cells)| cells.len() <= 2) && layout.other_sheets.is_empty();
    if is_narrow
        && given_setup.is_none()
        && layout.list.as_ref().is_some_and(|list| list.certainty >= Certainty::Likely)
    {
        return without_setup(path, &layout.table, layout.list);
    }
    let mut companions = beside::companions(path, &layout, given_setup);
    let is_a_board = is_a_board(&layout.table, layout.list.as_ref());
    let mut notes = layout.notes;
    let (setup_file, setup) = if let Some(given) = given_setup {
        let companion = Companion::read(given, MAX_FILE_BYTES)?;
        let setup = Setup::read(&companion.file).map_err(|cause| FileError::read(given, cause.message()))?;
        (companion, setup)
    } else {
        // A board of digits looks like any table of figures, until a set-up file reads it.
        let is_read = |found: &beside::Found| is_a_board || mystery_sheet::fit(&layout.table, &found.setup).is_readable;
        match beside::find_setup(path, &layout.table, &companions).filter(is_read) {
            Some(found) => {
                notes.push(found.note);
                (companions.remove(found.index), found.setup)
            }
            None => return without_setup(path, &layout.table, layout.list),
        }
    };
    let offered: Vec<_> = companions.iter().map(|companion| &companion.file).collect();
    let reading = match mystery_sheet::read(&layout.table, &setup, &offered, language) {
        Ok(reading) => reading,
        Err(cause) => {
            let lacks_a_letter = matches!(cause, LayoutError::UnlistedLetter { .. });
            let error = FileError::read(path, ImportError::Layout { cause, setup: setup_file.name_with_doubt() });
            return if lacks_a_letter { Ok(Opened::NeedsSetup { tried: Some(error) }) } else { Err(error) };
        }
    };
    let used: Vec<_> =
        [&setup_file].into_iter().chain(reading.side_files.iter().map(|&index| &companions[index])).collect();
    notes.extend(used.iter().filter_map(|companion| companion.encoding_note()).chain(reading.notes));
    let mut imported = Imported::new(AnyDesign::Mystery(reading.design), notes, path);
    imported.origins = Some(reading.origins);
    imported.sources.extend(used.iter().map(|companion| companion.path.clone()));
    Ok(Opened::Imported(imported))
}

fn is_a_board(table: &SheetCells, list: Option<&List>) -> bool {
    mystery_sheet::holds_a_board(table) && !(list.is_some() && look_alikes::is_unlike_a_board(table))
}

fn without_setup(path: &Path, table: &SheetCells, list: Option<List>) -> Result<Opened, FileError> {
    let is_a_board = is_a_board(table, list.as_ref());
    let has_columns = table.iter().filter(|(_, cells)| cells.len() > 1).count() * 2 > table.len();
    let refusal = FileError::read(path, ImportError::NotOurs(if has_columns { Foreign::Table } else { Foreign::Text }));
    match list {
        _ if is_a_board => Ok(Opened::NeedsSetup { tried: None }),
        Some(list) if list.certainty >= Certainty::Likely => Ok(Opened::List(list)),
        Some(list) => Ok(Opened::Unclear { list, refusal }),
        None => Err(refusal),
    }
}

pub fn photo(path: &Path) -> Result<Uncropped, FileError> {
    Uncropped::read(&text::read_bytes(path)?).map_err(|cause| FileError::read(path, cause))
}
