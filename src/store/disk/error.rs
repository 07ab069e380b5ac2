use crate::language::{Message, message};
use std::{
    io,
    path::{Path, PathBuf},
};

/// A file that could not be read or written, and why.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.message())]
pub struct FileError {
    step: Step,
    path: PathBuf,
    pub cause: Message,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Read,
    Resume,
    Write,
    Confirm,
}

impl FileError {
    pub fn read(path: &Path, cause: impl Into<Message>) -> Self {
        Self { step: Step::Read, path: path.to_owned(), cause: cause.into() }
    }

    /// Its cause is a whole sentence.
    pub(in crate::store) fn resume(path: &Path, cause: Message) -> Self {
        Self { step: Step::Resume, ..Self::read(path, cause) }
    }

    pub fn write(path: &Path, cause: impl Into<Message>) -> Self {
        Self { step: Step::Write, ..Self::read(path, cause) }
    }

    /// The new file is in place, but flushing its folder to the disk failed.
    pub fn unconfirmed(path: &Path, cause: Message) -> Self {
        Self { step: Step::Confirm, ..Self::read(path, cause) }
    }

    pub fn message(&self) -> Message {
        let (path, cause) = (self.path.display().to_string(), self.cause.clone());
        match self.step {
            Step::Read => message!("file-cannot-read", path, cause),
            Step::Resume => message!("file-cannot-resume", path, cause),
            Step::Write => message!("file-cannot-write", path, cause),
            Step::Confirm => message!("file-unconfirmed", path, cause),
        }
    }
}

impl From<FileError> for Message {
    fn from(error: FileError) -> Self {
        error.message()
    }
}

/// The system's error, in everyday words where there are some.
pub fn plain(error: io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => message!("file-not-found"),
        io::ErrorKind::PermissionDenied => message!("file-denied"),
        io::ErrorKind::IsADirectory => message!("file-is-folder"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            message!("file-disk-full")
        }
        io::ErrorKind::ReadOnlyFilesystem => message!("file-disk-read-only"),
        _ => Message::verbatim(error.to_string()),
    }
}
