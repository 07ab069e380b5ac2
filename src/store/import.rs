//! Opens any file that Gridsmith can read, telling its kind by its content. Reading is all or nothing.

use super::{
    FileError, design_file,
    game_file::{self, SavedGame},
    json, spreadsheet,
    text::{self, Fingerprint},
};
use crate::{
    engine::{Photo, words},
    games::{AnyDesign, Noted, mystery::sheet, race::grid_file},
};
use std::path::{Path, PathBuf};

pub enum Opened {
    Design(AnyDesign, Fingerprint),
    /// From another program's file, which Save must never overwrite.
    Imported(Noted<AnyDesign>),
    Game(SavedGame),
    /// A spreadsheet board whose set-up file was neither given nor found.
    NeedsSetup,
}

/// What a file holds by itself.
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Content {
    Whole(Opened),
    Sheet(sheet::Table),
}

pub fn open(path: &Path, setup: Option<&Path>) -> Result<Opened, FileError> {
    let fail = |cause| FileError::read(path, cause);
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let table = match read(&text::read_bytes(path)?, &ending).map_err(fail)? {
        Content::Whole(opened) => return Ok(opened),
        Content::Sheet(table) => table,
    };
    let Some(setup_path) = setup.map(Path::to_owned).or_else(|| setup_beside(path)) else {
        return Ok(Opened::NeedsSetup);
    };
    let setup_text = text::decode(&text::read_bytes(&setup_path)?).text;
    let mut imported = sheet::read(&table, &setup_text).map_err(fail)?.map(AnyDesign::Mystery);
    if setup.is_none() {
        imported.notes.insert(
            0,
            format!("The set-up file {} was found beside it.", setup_path.file_name().unwrap_or_default().display()),
        );
    }
    Ok(Opened::Imported(imported))
}

/// The ending only decides whose message to give when the content fits no format.
pub fn read(bytes: &[u8], ending: &str) -> Result<Content, String> {
    if bytes.starts_with(b"PK\x03\x04") {
        return spreadsheet::read_workbook(bytes).map(Content::Sheet);
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err("it is an old or password-protected Excel file; save it as plain .xlsx or .csv".into());
    }
    let decoded = text::decode(bytes);
    let start = decoded.text.trim_start();
    if start.is_empty() {
        Err("it is empty".into())
    } else if start.starts_with(['{', '[']) {
        read_own(&decoded.strict().map_err(|error| error.to_string())?, bytes).map(Content::Whole)
    } else if start.contains('\0') {
        Err("it is not a design, a saved game, a race grid or a spreadsheet".into())
    } else if grid_file::looks_like(start) || (ending == "txt" && !start.contains([',', ';', '\t'])) {
        Ok(Content::Whole(Opened::Imported(grid_file::read(&decoded.text)?.map(AnyDesign::Race))))
    } else if ending == "json" && start.contains(['{', '}']) || !start.contains([',', ';', '\t']) {
        Err("line 1 does not begin a design, a saved game, a race grid or a spreadsheet".into())
    } else if ending == "txt" && sheet::looks_like_setup(start) {
        Err("it is a set-up file; open the spreadsheet that goes with it".into())
    } else {
        spreadsheet::read_csv(&decoded.text).map(Content::Sheet)
    }
}

fn read_own(text: &str, bytes: &[u8]) -> Result<Opened, String> {
    match json::parse::<json::Header>(text).map_err(|error| error.to_string())?.format.as_str() {
        design_file::FORMAT => {
            Ok(Opened::Design(design_file::parse(text).map_err(|error| error.to_string())?, Fingerprint::of(bytes)))
        }
        game_file::FORMAT => SavedGame::parse(text).map(Opened::Game).map_err(|error| error.to_string()),
        other => Err(format!("its `format` is “{}”, not a Gridsmith design or game", words::shorten(other, 40))),
    }
}

/// Where an export puts the set-up file of a layout.
pub fn setup_path_for(layout: &Path) -> PathBuf {
    let mut name = layout.file_stem().unwrap_or_default().to_owned();
    name.push("-setup.txt");
    layout.with_file_name(name)
}

/// The set-up file whose name starts most like the layout's, unless two do so equally.
fn setup_beside(layout: &Path) -> Option<PathBuf> {
    if setup_path_for(layout).is_file() {
        return Some(setup_path_for(layout));
    }
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let folder = layout.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let is_setup = |path: &PathBuf| {
        let named = name(path).ends_with(".txt") || ["setup", "legend"].iter().any(|word| name(path).contains(word));
        let reads =
            || text::read_up_to(path, 1 << 20).is_ok_and(|bytes| sheet::looks_like_setup(&text::decode(&bytes).text));
        named && path.file_name() != layout.file_name() && path.is_file() && reads()
    };
    let likeness = |path: &PathBuf| {
        let twins = ["setup", "legend"].map(|word| name(&layout.with_extension("")).replace("layout", word));
        (
            twins.contains(&name(&path.with_extension(""))),
            name(path).chars().zip(name(layout).chars()).take_while(|(a, b)| a == b).count(),
        )
    };
    let mut found: Vec<_> =
        std::fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).filter(is_setup).collect();
    found.sort_by_key(likeness);
    found.pop().filter(|best| found.last().is_none_or(|second| likeness(second) < likeness(best)))
}

/// Reads a PNG or JPEG, scaled down to `longest` pixels.
pub fn photo(path: &Path, longest: u32) -> Result<Photo, FileError> {
    Photo::import(&text::read_bytes(path)?, longest).map_err(|cause| FileError::read(path, cause))
}
