//! Writes a new file beside the old one and swaps it in, so that a file is always wholly old or wholly new.

use super::{FileError, error::plain};
use atomic_write_file::AtomicWriteFile;
use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_together(&[(path, bytes)])
}

/// Swaps no file in until all have been written in full.
pub fn write_together(files: &[(&Path, &[u8])]) -> Result<(), FileError> {
    let staged = files.iter().map(|&(path, bytes)| {
        stage(path, bytes).map(|file| (path, file)).map_err(|cause| FileError::write(path, cause))
    });
    let staged: Vec<_> = staged.collect::<Result<_, _>>()?;
    staged.into_iter().try_for_each(|(path, file)| file.commit().map_err(|error| FileError::write(path, plain(error))))
}

/// For the app's own folders, which may not exist yet.
pub fn write_creating_folder(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| FileError::write(path, plain(error)))?;
    write(path, bytes)
}

/// Swapping would replace a symbolic link or a read-only file without a word, so both are looked for first.
fn stage(path: &Path, bytes: &[u8]) -> Result<AtomicWriteFile, String> {
    let target = follow_links(path)?;
    let existing = fs::metadata(&target).ok();
    match &existing {
        Some(file) if !file.is_file() => return Err("it is a folder or a device, not a file".into()),
        Some(file) if file.permissions().readonly() => return Err("it is read-only".into()),
        Some(_) => drop(fs::OpenOptions::new().append(true).open(&target).map_err(plain)?),
        None if target.parent().is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) => {
            return Err("its folder does not exist".into());
        }
        None => {}
    }
    let mut file = AtomicWriteFile::open(&target).map_err(plain)?;
    file.write_all(bytes).and_then(|()| file.sync_all()).map_err(plain)?;
    Ok(file)
}

/// Unlike `canonicalize`, this follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> Result<PathBuf, String> {
    let mut path = path.to_owned();
    for _ in 0..40 {
        let Ok(link) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(link);
    }
    Err("its symbolic links run in a circle".into())
}

/// `path`, with `ending` added unless it is there already.
pub fn with_ending(path: &Path, ending: &str) -> PathBuf {
    if path.extension().is_some_and(|has| has.eq_ignore_ascii_case(ending)) {
        path.to_owned()
    } else {
        path.with_added_extension(ending)
    }
}
