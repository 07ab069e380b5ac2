use std::{
    fmt::Display,
    io,
    path::{Path, PathBuf},
};

/// A file that could not be read or written, and why.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{} {}: {cause}.", failed.opening(), path.display())]
pub struct FileError {
    failed: Step,
    path: PathBuf,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Read,
    Write,
    Confirm,
}

impl Step {
    fn opening(self) -> &'static str {
        match self {
            Self::Read => "Cannot read",
            Self::Write => "Cannot write",
            Self::Confirm => "The file was written, but may not last a power cut, for the disk failed to confirm",
        }
    }
}

impl FileError {
    pub fn read(path: &Path, cause: impl Display) -> Self {
        Self { failed: Step::Read, path: path.to_owned(), cause: cause.to_string() }
    }

    pub fn write(path: &Path, cause: impl Display) -> Self {
        Self { failed: Step::Write, ..Self::read(path, cause) }
    }

    /// The new file is in place, but flushing its folder to the disk failed.
    pub fn unconfirmed(path: &Path, cause: impl Display) -> Self {
        Self { failed: Step::Confirm, ..Self::read(path, cause) }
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
