//! Finds the files that go with a mystery's layout: its set-up file, and files of people and weapons.

use super::{content::Layout, encoding};
use crate::{
    formats::{
        SheetCells,
        mystery_sheet::{self, FileName, Fit, Setup, TextFile},
        spreadsheet,
    },
    language::{Arg, Message, message},
    store::{
        FileError,
        paths::{folder_of, is_same_file, name_of},
        text::{self, Guess},
    },
};
use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

/// In a crowded folder, only this many files with the likeliest names are opened.
const MAX_FILES: usize = 300;
const MAX_SETUPS: usize = 40;
const MAX_BYTES: usize = 64 << 10;
const TEXT_ENDINGS: [&str; 10] = ["txt", "text", "csv", "tsv", "cfg", "conf", "config", "dat", "ini", ""];
const WORKBOOK_ENDINGS: [&str; 3] = ["xlsx", "xls", "ods"];
const SETUP_WORDS: [&str; 7] = ["setup", "set-up", "legend", "config", "rooms", "room", "key"];
/// Words of a name that say which part of a game the file is, and not which game.
const PART_WORDS: [&str; 17] = [
    "layout",
    "board",
    "map",
    "grid",
    "players",
    "player",
    "people",
    "persons",
    "person",
    "suspects",
    "characters",
    "weapons",
    "weapon",
    "cards",
    "card",
    "deck",
    "file",
];

/// A file beside the layout, or another sheet of its workbook.
pub struct Companion {
    pub path: PathBuf,
    pub file: TextFile,
    guess: Option<Guess>,
}

impl Companion {
    pub fn read(path: &Path, limit: usize) -> Result<Self, FileError> {
        let bytes = text::read_up_to(path, limit)?;
        let (text, guess) = if spreadsheet::is_container(&bytes) {
            let sheets = spreadsheet::read_workbook(&bytes).map_err(|cause| FileError::read(path, cause.message()))?;
            (sheets.iter().map(|sheet| as_text(&sheet.table)).collect::<Vec<_>>().join("\n"), None)
        } else {
            let decoded = text::decode(&bytes);
            (decoded.text, decoded.guess)
        };
        Ok(Self { path: path.to_owned(), file: TextFile { name: FileName::File(name_of(path)), text }, guess })
    }

    pub fn name_with_doubt(&self) -> Arg {
        let name = &self.file.name;
        self.guess.map_or_else(|| name.into(), |guess| encoding::name_with_doubt(name, guess).into())
    }

    pub fn encoding_note(&self) -> Option<Message> {
        self.guess.map(|guess| encoding::note_on((&self.file.name).into(), guess))
    }
}

/// With a line for each row, empty ones too, so that a note's line is the sheet's row.
fn as_text(table: &SheetCells) -> String {
    let mut lines = Vec::new();
    for (row, cells) in table.iter().take_while(|(row, _)| *row < 10_000) {
        let quoted = cells.iter().map(|(_, text)| format!("\"{}\"", text.replace('"', "\"\"").replace('\n', " ")));
        lines.resize(*row, String::new());
        lines.push(quoted.collect::<Vec<_>>().join(","));
    }
    lines.join("\n") + "\n"
}

fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Where an export puts the set-up file of a layout.
pub fn setup_path_for(layout: &Path) -> PathBuf {
    let mut name = layout.file_stem().unwrap_or_default().to_owned();
    name.push("-setup.txt");
    layout.with_file_name(name)
}

/// How much one file's name is like another's. More is likelier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    /// As `HouseSetup2` is to `HouseLayout2`.
    is_twin: bool,
    is_not_a_test: bool,
    shared_letters: usize,
    other_letters: Reverse<usize>,
}

impl Likeness {
    fn of(path: &Path, layout: &Path) -> Self {
        let game = |path: &Path| -> Vec<char> {
            let without = |name: String, word: &&str| name.replace(word, "");
            SETUP_WORDS
                .iter()
                .chain(&PART_WORDS)
                .fold(stem_of(path), without)
                .chars()
                .filter(|c| c.is_alphanumeric())
                .collect()
        };
        let (own, wanted) = (game(path), game(layout));
        let front = own.iter().zip(&wanted).take_while(|(a, b)| a == b).count();
        let back = own[front..].iter().rev().zip(wanted[front..].iter().rev()).take_while(|(a, b)| a == b).count();
        let is_test = |word: &&str| stem_of(path).contains(word) && !stem_of(layout).contains(word);
        Self {
            is_twin: own == wanted,
            is_not_a_test: !["bad", "test", "copy", "backup"].iter().any(is_test),
            shared_letters: front + back,
            other_letters: Reverse(own.len() - front - back),
        }
    }
}

/// The workbook's other sheets, then the small files beside the layout or the given set-up file, likeliest first.
pub fn companions(path: &Path, layout: &Layout, given_setup: Option<&Path>) -> Vec<Companion> {
    let elsewhere = given_setup.map(folder_of).filter(|folder| !is_same_file(folder, folder_of(path)));
    let listed = elsewhere.into_iter().chain([folder_of(path)]).flat_map(std::fs::read_dir).flatten().flatten();
    let is_named = |file: &Path| {
        SETUP_WORDS.iter().any(|word| stem_of(file).contains(word)) || mystery_sheet::is_named_for_cards(&stem_of(file))
    };
    let may_hold_text = |file: &PathBuf| {
        let ending = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_kind =
            TEXT_ENDINGS.contains(&ending.as_str()) || WORKBOOK_ENDINGS.contains(&ending.as_str()) && is_named(file);
        is_kind && !name_of(file).starts_with(['.', '~']) && file.is_file()
    };
    let mut files: Vec<_> = listed.map(|entry| entry.path()).filter(may_hold_text).collect();
    files.sort_by_cached_key(|file| (Reverse((is_named(file), Likeness::of(file, path))), file.clone()));
    let others = files
        .iter()
        .take(MAX_FILES)
        .filter(|file| ![Some(path), given_setup].into_iter().flatten().any(|own| is_same_file(file, own)));
    let sheets = layout.other_sheets.iter().map(|sheet| Companion {
        path: path.to_owned(),
        file: TextFile { name: FileName::Sheet(sheet.name.clone()), text: as_text(&sheet.table) },
        guess: None,
    });
    // A file that cannot be read is simply not one of the layout's.
    sheets.chain(others.filter_map(|file| Companion::read(file, MAX_BYTES).ok())).collect()
}

pub struct Found {
    /// Its place among the companions.
    pub index: usize,
    pub setup: Setup,
    pub note: Message,
}

/// The set-up file that suits the layout best: by the letters it lists first, and by its name second.
pub fn find_setup(path: &Path, table: &SheetCells, companions: &[Companion]) -> Option<Found> {
    let is_its_own = |companion: &Companion| name_of(&companion.path) == name_of(&setup_path_for(path));
    let setups = companions.iter().enumerate().filter_map(|(index, companion)| {
        let setup = Setup::read(&companion.file).ok().filter(|setup| is_its_own(companion) || setup.is_convincing())?;
        Some((index, mystery_sheet::fit(table, &setup), setup))
    });
    let merit = |index: usize, fit: Fit| {
        let (companion, likeness) = (&companions[index], Likeness::of(&companions[index].path, path));
        // A file named for this layout may list one room too many, and still beat another's that lists none.
        let misfit = 2 * fit.rooms_without_cells + if likeness.is_twin { 0 } else { 3 };
        let is_anothers = stem_of(&companion.path).ends_with("-setup") && !likeness.is_twin;
        let is_own = is_its_own(companion) && fit.listed_percent >= 50;
        (
            is_own,
            fit.is_readable,
            fit.listed_percent,
            Reverse(misfit),
            !is_anothers,
            likeness,
            fit.has_cast,
            Reverse(index),
        )
    };
    let is_plausible = |index: usize, fit: Fit| {
        let is_twin = Likeness::of(&companions[index].path, path).is_twin;
        fit.is_readable
            || fit.listed_percent >= 75
            || is_twin && fit.listed_percent >= 50
            || is_its_own(&companions[index])
    };
    let mut found: Vec<_> = setups.take(MAX_SETUPS).filter(|&(index, fit, _)| is_plausible(index, fit)).collect();
    found.sort_by_cached_key(|&(index, fit, _)| merit(index, fit));
    let (index, _, setup) = found.pop()?;
    let rivals =
        found.iter().rev().filter(|(_, fit, _)| fit.is_readable).map(|(index, ..)| &companions[*index].file.name);
    let (name, rivals) = (&companions[index].file.name, Vec::from_iter(rivals));
    let note = match rivals.is_empty() {
        true => message!("import-setup-found", name),
        false => message!("import-setup-preferred", name, rivals = Arg::some(rivals, 4)),
    };
    Some(Found { index, setup, note })
}
