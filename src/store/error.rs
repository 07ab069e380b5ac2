use std::{
    fmt::Display,
    io,
    path::{Path, PathBuf},
};

/// A file that could not be read or written, and why.
#[derive(Clone, Debug, thiserror::Error)]
#[error("Cannot {verb} {}: {cause}.", path.display())]
pub struct FileError {
    verb: &'static str,
    path: PathBuf,
    pub cause: String,
}

impl FileError {
    pub fn read(path: &Path, cause: impl Display) -> Self {
        Self { verb: "read", path: path.to_owned(), cause: cause.to_string() }
    }

    pub fn write(path: &Path, cause: impl Display) -> Self {
        Self { verb: "write", ..Self::read(path, cause) }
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
