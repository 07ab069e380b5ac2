//! Copies of unsaved work and of unfinished games, kept apart from the user's files.
//!
//! Each running copy of the app writes only in a folder of its own, and holds a lock there. The system drops the lock
//! however the app ends, so what lies in an unlocked folder was left behind.

use super::{
    FileError,
    design_file::Holding,
    formats::RecoveryFormat,
    game_file::SavedGame,
    json::{self, ParseError},
    paths::is_same_file,
    plain, safe_write, text,
};
use crate::{
    engine::{Designed, Version},
    games::{AnyDesign, Listed, with_game},
};
use serde::{Deserialize, Serialize};
use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    time::SystemTime,
};

const LOCK: &str = "lock";
/// A design too large to save can still be recovered.
const MAX_COPY_BYTES: usize = 256 << 20;

/// Unsaved work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft<D = AnyDesign> {
    format: RecoveryFormat,
    version: Version<RecoveryFormat>,
    /// The file that it was opened from.
    pub path: Option<PathBuf>,
    pub design: D,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum RecoveryCopy {
    Draft(Draft),
    Game(SavedGame),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecoveryKind {
    Draft,
    Game,
}

/// A copy that no running app owns.
#[derive(Clone)]
pub struct Leftover {
    pub file: PathBuf,
    pub written: SystemTime,
    pub copy: Result<RecoveryCopy, FileError>,
}

/// This run's own folder.
pub struct RecoveryFolder {
    folder: PathBuf,
    lock: Option<File>,
}

impl Draft {
    pub fn new(design: AnyDesign, path: Option<&Path>) -> Self {
        let path = path.and_then(|path| std::path::absolute(path).ok()).filter(|path| path.to_str().is_some());
        Self { format: RecoveryFormat::Recovery, version: Version::LATEST, path, design }
    }

    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let text = &json::migrated::<RecoveryFormat>(text)?;
        with_game!(json::parse::<Holding>(text)?.design.game, |G| {
            let Draft { format, version, path, design } = json::parse::<Draft<<G as Designed>::Design>>(text)?;
            Ok(Self { format, version, path, design: G::wrap(design) })
        })
    }
}

impl RecoveryKind {
    pub const ALL: [Self; 2] = [Self::Draft, Self::Game];

    fn stem(self) -> &'static str {
        if self == Self::Draft { "design" } else { "game" }
    }

    /// `game.json`, then `game-2.json` and so on.
    fn file_name(self, index: usize) -> String {
        if index == 0 { format!("{}.json", self.stem()) } else { format!("{}-{}.json", self.stem(), index + 1) }
    }

    fn of_file(file: &Path) -> Option<Self> {
        let name = file.file_name()?.to_str()?.strip_suffix(".json")?;
        Self::ALL.into_iter().find(|kind| name.split('-').next() == Some(kind.stem()))
    }
}

impl RecoveryCopy {
    pub fn kind(&self) -> RecoveryKind {
        match self {
            Self::Draft(_) => RecoveryKind::Draft,
            Self::Game(_) => RecoveryKind::Game,
        }
    }
}

impl RecoveryFolder {
    /// Touches the disk only once there is something to keep.
    pub fn new(data_folder: &Path) -> Self {
        Self { folder: data_folder.join("recovery").join(format!("{:016x}", rand::random::<u64>())), lock: None }
    }

    /// Makes these the only copies of their kind.
    pub fn keep(&mut self, kind: RecoveryKind, copies: &[RecoveryCopy]) -> Result<(), FileError> {
        let paths: Vec<_> = (0..copies.len()).map(|index| self.folder.join(kind.file_name(index))).collect();
        for (copy, path) in copies.iter().zip(&paths) {
            self.write(copy, path)?;
        }
        for (file, _) in copies_in(&self.folder).filter(|(file, of)| *of == kind && !paths.contains(file)) {
            remove(&file)?;
        }
        Ok(())
    }

    fn write(&mut self, copy: &RecoveryCopy, path: &Path) -> Result<(), FileError> {
        let bytes = json::to_bytes_unlimited(copy);
        if self.lock.is_none() || !self.folder.is_dir() {
            let lock = safe_write::lock(&self.folder, LOCK);
            self.lock = Some(lock.map_err(|error| FileError::write(path, plain(error)))?);
        }
        safe_write::write_app_data(path, &bytes.map_err(|cause| FileError::write(path, cause.message()))?)
    }
}

impl Drop for RecoveryFolder {
    fn drop(&mut self) {
        self.lock = None;
        tidy(&self.folder);
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn copies_in(folder: &Path) -> impl Iterator<Item = (PathBuf, RecoveryKind)> + use<> {
    entries(folder).filter_map(|file| RecoveryKind::of_file(&file).map(|kind| (file, kind)))
}

fn remove(file: &Path) -> Result<(), FileError> {
    match fs::remove_file(file) {
        Err(error) if error.kind() != std::io::ErrorKind::NotFound => Err(FileError::write(file, plain(error))),
        _ => Ok(()),
    }
}

/// Removes a folder that keeps nothing. If that fails, an empty folder stays, which harms nobody.
fn tidy(folder: &Path) {
    if copies_in(folder).next().is_none() {
        fs::remove_dir_all(folder).ok();
    }
}

/// Newest first.
pub fn leftovers(data_folder: &Path) -> Vec<Leftover> {
    let abandoned =
        |folder: &PathBuf| File::open(folder.join(LOCK)).map_or(true, |lock| lock.try_lock_shared().is_ok());
    let copies = entries(&data_folder.join("recovery")).filter(abandoned).flat_map(|folder| copies_in(&folder));
    let mut found: Vec<_> = copies.filter_map(|(file, kind)| Leftover::read(file, kind)).collect();
    found.sort_by_key(|leftover| std::cmp::Reverse((leftover.written, leftover.file.clone())));
    found
}

impl Leftover {
    /// Whether this is unsaved work on the design in that file.
    pub fn is_draft_of(&self, design_file: &Path) -> bool {
        let Ok(RecoveryCopy::Draft(Draft { path: Some(path), .. })) = &self.copy else { return false };
        is_same_file(path, design_file)
    }

    /// Whether this is that saved game, played on since.
    pub fn continues(&self, saved: &SavedGame) -> bool {
        matches!(&self.copy, Ok(RecoveryCopy::Game(game)) if game.continues(saved))
    }

    fn read(file: PathBuf, kind: RecoveryKind) -> Option<Self> {
        let written = fs::metadata(&file).ok()?.modified().unwrap_or(SystemTime::UNIX_EPOCH);
        let parse = |bytes: Vec<u8>| {
            let text = text::decode(&bytes).strict()?;
            match kind {
                RecoveryKind::Draft => Draft::parse(&text).map(RecoveryCopy::Draft),
                RecoveryKind::Game => SavedGame::parse(&text).map(RecoveryCopy::Game),
            }
        };
        let copy = text::read_up_to(&file, MAX_COPY_BYTES)
            .and_then(|bytes| parse(bytes).map_err(|cause| FileError::read(&file, cause.message())));
        Some(Self { file, written, copy })
    }
}

/// Deletes a leftover's file.
pub fn discard(file: &Path) -> Result<(), FileError> {
    remove(file)?;
    if let Some(folder) = file.parent() {
        tidy(folder);
    }
    Ok(())
}
