//! Writes a new file beside the old one and swaps it in, so that a file is always wholly old or wholly new. The one
//! exception is a line that is added to a hosted game, whose reader allows for half of one.

use super::{
    error::{FileError, plain},
    guard::{self, Claim, FileKind},
    paths::{folder_of, follow_links, hidden_prefix},
};
use crate::language::{Message, message};
use std::{
    fs::{self, File, Metadata, Permissions},
    io::{self, ErrorKind, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};
use tempfile::TempPath;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
enum SaveError {
    NotAFile,
    ReadOnly,
    NoFolder,
    LinkCircle,
    System(Message),
    NotFlushed(Message),
}

impl SaveError {
    fn message(&self) -> Message {
        match self {
            Self::NotAFile => message!("file-not-a-file"),
            Self::ReadOnly => message!("file-read-only"),
            Self::NoFolder => message!("file-no-folder"),
            Self::LinkCircle => message!("file-link-circle"),
            Self::System(cause) => cause.clone(),
            Self::NotFlushed(cause) => message!("file-not-flushed", cause = cause.clone()),
        }
    }
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::System(plain(error))
    }
}

/// The steps that some disks refuse or fail, so that tests can be such a disk.
#[derive(Clone, Copy)]
pub(in crate::store) struct Disk {
    pub set_permissions: fn(&File, Permissions) -> io::Result<()>,
    pub flush_file: fn(&File) -> io::Result<()>,
    pub flush_folder: fn(&Path) -> io::Result<()>,
}

/// Tells a file as we left it from one that has been edited or replaced since.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::store) struct FileMark {
    length: u64,
    created: Option<SystemTime>,
    modified: SystemTime,
    is_read_only: bool,
}

impl FileMark {
    pub fn at(path: &Path) -> Option<Self> {
        Self::of(fs::metadata(path))
    }

    fn of(file: io::Result<Metadata>) -> Option<Self> {
        let file = file.ok()?;
        let (length, is_read_only) = (file.len(), file.permissions().readonly());
        Some(Self { length, created: file.created().ok(), modified: file.modified().ok()?, is_read_only })
    }
}

/// In a place that the user chose.
pub fn write(path: &Path, kind: FileKind, bytes: &[u8]) -> Result<(), FileError> {
    write_together(kind, &[(path, bytes)])
}

/// Swaps no file in until all have been written in full.
pub fn write_together(kind: FileKind, files: &[(&Path, &[u8])]) -> Result<(), FileError> {
    files.iter().try_for_each(|(path, _)| guard::check(path, kind))?;
    Disk::REAL.write_together(files)
}

/// The guard was passed when the file was claimed.
pub fn write_claimed(claim: &Claim, bytes: &[u8]) -> Result<(), FileError> {
    Disk::REAL.write_together(&[(claim.path(), bytes)])
}

/// In one of the app's own folders, which may not exist yet.
pub(in crate::store) fn write_app_data(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| FileError::write(path, plain(error)))?;
    Disk::REAL.write_together(&[(path, bytes)])
}

/// Waits for the lock on a file in such a folder. It is held until the result is dropped.
pub(in crate::store) fn lock(folder: &Path, name: &str) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(name))?;
    file.lock().map(|()| file)
}

impl Disk {
    pub const REAL: Self = Self {
        set_permissions: File::set_permissions,
        flush_file: File::sync_all,
        // Windows cannot open a folder as a file, and Unix cannot if it may be written but not listed.
        flush_folder: |folder| File::open(folder).map_or(Ok(()), |folder| folder.sync_all()),
    };

    pub fn write_together(self, files: &[(&Path, &[u8])]) -> Result<(), FileError> {
        let mut staged = Vec::new();
        for &(path, bytes) in files {
            staged.push((path, self.stage(path, bytes).map_err(|cause| FileError::write(path, cause.message()))?));
        }
        let mut swapped = Vec::new();
        for (path, (new, target)) in staged {
            new.persist(&target).map_err(|failure| FileError::write(path, plain(failure.error)))?;
            swapped.push((path, target));
        }
        for (path, target) in swapped {
            unless_unsupported((self.flush_folder)(folder_of(&target)))
                .map_err(|error| FileError::unconfirmed(path, plain(error)))?;
        }
        Ok(())
    }

    /// Puts `more` before the `ending` of the file that has this mark, and gives its new mark. It gives none if another
    /// file is there. After a failure the file is as it was.
    pub fn insert_before_end(
        self,
        path: &Path,
        mark: FileMark,
        more: &[u8],
        ending: &[u8],
    ) -> Result<Option<FileMark>, FileError> {
        // Opening a pipe would wait for a reader.
        let file = (FileMark::at(path) == Some(mark)).then(|| File::options().write(true).open(path).ok()).flatten();
        let Some(mut file) = file.filter(|file| FileMark::of(file.metadata()) == Some(mark)) else { return Ok(None) };
        let place = SeekFrom::Start(mark.length.saturating_sub(ending.len() as u64));
        let end_with = |file: &mut File, bytes: &[u8]| {
            file.seek(place).and_then(|_| file.write_all(bytes))?;
            unless_unsupported((self.flush_file)(file))
        };
        if !more.is_empty()
            && let Err(error) = end_with(&mut file, &[more, ending].concat())
        {
            file.set_len(mark.length).and_then(|()| end_with(&mut file, ending)).ok();
            return Err(FileError::write(path, plain(error)));
        }
        // Some systems date a file as it is closed.
        drop(file);
        Ok(FileMark::at(path))
    }

    /// Writes the new file under a hidden name, and gives the file that it is to replace.
    fn stage(self, path: &Path, bytes: &[u8]) -> Result<(TempPath, PathBuf), SaveError> {
        let target = follow_links(path).ok_or(SaveError::LinkCircle)?;
        let existing = fs::metadata(&target).ok();
        // Swapping would replace a read-only file without a word.
        match &existing {
            Some(file) if !file.is_file() => return Err(SaveError::NotAFile),
            Some(file) if file.permissions().readonly() => return Err(SaveError::ReadOnly),
            Some(_) => drop(fs::OpenOptions::new().append(true).open(&target)?),
            None if !folder_of(&target).is_dir() => return Err(SaveError::NoFolder),
            None => {}
        }
        let prefix = hidden_prefix(&target).ok_or(SaveError::NotAFile)?;
        let create = |path: &Path| new_file_like(existing.as_ref()).write(true).create_new(true).open(path);
        let (mut file, new) =
            tempfile::Builder::new().prefix(&prefix).make_in(folder_of(&target), create)?.into_parts();
        if let Some(existing) = existing {
            // FAT sticks and many network shares have no owners or permissions to set, and are still good to save on.
            keep_owner(&file, &existing).ok();
            (self.set_permissions)(&file, existing.permissions()).ok();
        }
        file.write_all(bytes)?;
        unless_unsupported((self.flush_file)(&file)).map_err(|error| SaveError::NotFlushed(plain(error)))?;
        Ok((new, target))
    }
}

/// A disk that has no way to flush has not failed to.
fn unless_unsupported(flushed: io::Result<()>) -> io::Result<()> {
    // macOS says so with ENOTSUP or ENOTTY, which have no `ErrorKind`.
    let is_unsupported = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || cfg!(target_os = "macos") && matches!(error.raw_os_error(), Some(45 | 25))
    };
    flushed.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// The copy of a private file is private from the start, even where its permissions cannot be changed later.
#[cfg(unix)]
fn new_file_like(existing: Option<&Metadata>) -> fs::OpenOptions {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
    File::options().mode(existing.map_or(0o666, |file| file.mode() & 0o777)).clone()
}

#[cfg(not(unix))]
fn new_file_like(_: Option<&Metadata>) -> fs::OpenOptions {
    File::options()
}

#[cfg(unix)]
fn keep_owner(file: &File, existing: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    fchown(file, Some(existing.uid()), Some(existing.gid())).or_else(|_| fchown(file, None, Some(existing.gid())))
}

#[cfg(not(unix))]
fn keep_owner(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}
