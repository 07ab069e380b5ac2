//! What a write may replace: never a file of another kind, a game that people have joined, or one that is being hosted.

use super::{
    error::FileError,
    paths::{folder_of, follow_links, has_ending, hidden_prefix},
    text,
};
use crate::{
    language::{Message, message},
    store::{
        changes,
        formats::{DESIGN_FORMAT, GAME_FORMAT, is_our_page},
    },
};
use serde_json::Value;
use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Design,
    Game,
    /// A picture, a PDF, a web page, a list, or a board in another program's format.
    Export,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
enum Spared {
    Design,
    Game,
    Party(String),
    Foreign,
    Hosted,
}

impl Spared {
    fn message(&self) -> Message {
        match self {
            Self::Design => message!("file-holds-design"),
            Self::Game => message!("file-holds-game"),
            Self::Party(path) => message!("file-holds-party", path),
            Self::Foreign => message!("file-holds-other"),
            Self::Hosted => message!("file-hosted-elsewhere"),
        }
    }
}

/// Refuses to put a file of this kind at `path`, if what lies there must stay.
pub fn check(path: &Path, writing: FileKind) -> Result<(), FileError> {
    let lock = lock_path(path).and_then(|lock| File::open(lock).ok());
    if lock.is_some_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock))) {
        return Err(FileError::write(path, Spared::Hosted.message()));
    }
    check_contents(path, writing)
}

fn check_contents(path: &Path, writing: FileKind) -> Result<(), FileError> {
    // Reading a pipe would wait for a writer.
    if !fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) {
        return Ok(());
    }
    let text = text::read_bytes(path).map(|bytes| text::decode(&bytes).text).unwrap_or_default();
    let mut json = serde_json::from_str::<Value>(&changes::mended(&text)).unwrap_or_default();
    // People may have joined in the changes. Those before a damaged one still count.
    if json["format"] == GAME_FORMAT {
        changes::apply_all(&mut json).ok();
    }
    // A page holds a design too, but is an export.
    let is_damaged = json.is_null() && !is_our_page(&text);
    // A file that is damaged can still be mended, and still says what it is.
    let is = |format: &str| json["format"] == format || is_damaged && text.contains(&format!("\"{format}\""));
    let is_other_json = json.is_array() || json.as_object().is_some_and(|fields| !fields.is_empty());
    let spared = match writing {
        _ if is(GAME_FORMAT) && json.pointer("/hosting/people/0").is_some() => {
            Some(Spared::Party(path.display().to_string()))
        }
        _ if is(GAME_FORMAT) => (writing != FileKind::Game).then_some(Spared::Game),
        _ if is(DESIGN_FORMAT) => (writing != FileKind::Design).then_some(Spared::Design),
        FileKind::Design | FileKind::Game => (is_other_json || !has_ending(path, "json")).then_some(Spared::Foreign),
        FileKind::Export => None,
    };
    spared.map_or(Ok(()), |why| Err(FileError::write(path, why.message())))
}

/// A save may swap the game's file for a new one, so the lock is on a hidden file beside it.
fn lock_path(game: &Path) -> Option<PathBuf> {
    let game = follow_links(game)?;
    Some(folder_of(&game).join(hidden_prefix(&game)? + "hosted"))
}

/// The sole right to host the game in a file, and to write that file. The system drops it however the program ends.
pub struct Claim {
    game: PathBuf,
    /// A game in a read-only folder, or on a disk that has no locks, can still be hosted.
    lock: Option<(PathBuf, File)>,
}

impl Claim {
    /// To go on with the game that is in the file.
    pub fn to_carry_on(game: &Path) -> Result<Self, FileError> {
        Self::take(game).map_err(|why| FileError::read(game, why.message()))
    }

    /// To keep another game there.
    pub fn to_replace(game: &Path) -> Result<Self, FileError> {
        let claim = Self::take(game).map_err(|why| FileError::write(game, why.message()))?;
        check_contents(game, FileKind::Game).map(|()| claim)
    }

    fn take(game: &Path) -> Result<Self, Spared> {
        let open = |path: &Path| File::create_new(path).or_else(|_| File::open(path)).ok();
        let lock = lock_path(game).and_then(|path| open(&path).map(|file| (path, file)));
        if lock.as_ref().is_some_and(|(_, file)| matches!(file.try_lock(), Err(TryLockError::WouldBlock))) {
            return Err(Spared::Hosted);
        }
        Ok(Self { game: game.to_owned(), lock })
    }

    pub fn path(&self) -> &Path {
        &self.game
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.lock {
            // One that stays behind is not locked, and so claims nothing.
            fs::remove_file(path).ok();
        }
    }
}
