//! Reads files within the size limit, and decodes text as people save it.

use super::{FileError, error::plain};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::{fs::File, hash::BuildHasher, io::Read, path::Path};

pub const MAX_FILE_BYTES: usize = 16 << 20;

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    read_up_to(path, MAX_FILE_BYTES)
}

pub fn read_up_to(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    match read.map_err(|error| FileError::read(path, plain(error)))? {
        length if length > limit => {
            Err(FileError::read(path, format!("it is larger than the limit of {} MiB", limit >> 20)))
        }
        _ => Ok(bytes),
    }
}

/// Tells one content of a file from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self(std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default().hash_one(bytes))
    }
}

pub struct Decoded {
    /// With `\n` for every kind of line end.
    pub text: String,
    /// The first line that is not valid Unicode. Such bytes are read as Latin-1.
    pub not_unicode_at: Option<usize>,
}

pub fn decode(bytes: &[u8]) -> Decoded {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=127, 0, 1..=255, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, 0, 1..=255, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    let (mut text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let not_unicode_at = damaged
        .then(|| 1 + text.chars().take_while(|&c| c != char::REPLACEMENT_CHARACTER).filter(|&c| c == '\n').count());
    if damaged && encoding == UTF_8 {
        // Chunk by chunk, because a file edited in two programs can hold both encodings.
        let latin = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
        text = bytes[mark..]
            .utf8_chunks()
            .flat_map(|chunk| [chunk.valid().into(), latin(chunk.invalid())])
            .collect::<String>()
            .into();
    }
    // A program that took the mark for text saves it again, as it is or as three Latin-1 letters.
    let text = text.trim_start_matches('\u{feff}').trim_start_matches("ï»¿");
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() };
    Decoded { text, not_unicode_at }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not UTF-8 text; save the file as UTF-8")]
pub struct NotUnicode {
    line: usize,
}

impl Decoded {
    /// For our own formats, in which a guess at the encoding could change someone's words.
    pub fn strict(self) -> Result<String, NotUnicode> {
        self.not_unicode_at.map_or(Ok(self.text), |line| Err(NotUnicode { line }))
    }
}
