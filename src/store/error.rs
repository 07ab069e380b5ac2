use std::{
    fmt::Display,
    io,
    path::{Path, PathBuf},
};

/// A file that could not be read or written, and why.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{opening} {}: {cause}.", path.display())]
pub struct FileError {
    opening: &'static str,
    path: PathBuf,
    pub cause: String,
}

impl FileError {
    pub fn read(path: &Path, cause: impl Display) -> Self {
        Self { opening: "Cannot read", path: path.to_owned(), cause: cause.to_string() }
    }

    pub fn write(path: &Path, cause: impl Display) -> Self {
        Self { opening: "Cannot write", ..Self::read(path, cause) }
    }

    /// The new file is in place, but flushing its folder to the disk failed.
    pub fn unconfirmed(path: &Path, cause: impl Display) -> Self {
        let opening = "The file was written, but may not last a power cut, for the disk failed to confirm";
        Self { opening, ..Self::read(path, cause) }
    }
}

/// The system's error, in everyday words where there are some.
pub fn plain(error: io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "it does not exist".into(),
        io::ErrorKind::PermissionDenied => "permission is denied".into(),
        io::ErrorKind::IsADirectory => "it is a folder".into(),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            "the disk has no room for it".into()
        }
        io::ErrorKind::ReadOnlyFilesystem => "the disk is read-only".into(),
        _ => error.to_string(),
    }
}
