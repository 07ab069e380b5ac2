//! Reads files within the size limit, and decodes text as people save it.

use super::{FileError, encoding, error::plain};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::{fmt, fs::File, hash::BuildHasher, io::Read, path::Path};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self(std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default().hash_one(bytes))
    }
}

pub struct Decoded {
    /// With `\n` for every kind of line end.
    pub text: String,
    /// The first line that is not valid Unicode.
    pub not_unicode_at: Option<usize>,
    pub guess: Option<Guess>,
}

/// What had to be assumed to decode a file. It is shown as the rest of a sentence that begins with the file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Encoding(&'static Encoding),
    DamagedUtf16 { line: usize },
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Encoding(encoding) => {
                write!(f, "is not UTF-8, and its encoding was guessed to be {}", encoding.name())
            }
            Self::DamagedUtf16 { line } => write!(f, "has damaged UTF-16 from line {line} on, which became “\u{fffd}”"),
        }
    }
}

pub fn decode(bytes: &[u8]) -> Decoded {
    // UTF-16 with no mark shows by its zero bytes, which no other text has.
    let zeros = |offset: usize| bytes.iter().skip(offset).step_by(2).take(100).filter(|&&byte| byte == 0).count();
    let has_many = |offset: usize| zeros(offset) * 4 > bytes.len().min(200) && zeros(1 - offset) * 8 <= zeros(offset);
    let unmarked =
        [(UTF_16LE, 1), (UTF_16BE, 0)].into_iter().find(|&(_, offset)| has_many(offset)).map(|found| found.0);
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((unmarked.unwrap_or(UTF_8), 0));
    let (mut text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let not_unicode_at = damaged
        .then(|| 1 + text.chars().take_while(|&c| c != char::REPLACEMENT_CHARACTER).filter(|&c| c == '\n').count());
    let guess = match not_unicode_at {
        Some(_) if encoding == UTF_8 => {
            let guessed = encoding::guess(&bytes[mark..]);
            text = encoding::decode(&bytes[mark..], guessed).into();
            Some(Guess::Encoding(guessed))
        }
        Some(line) => Some(Guess::DamagedUtf16 { line }),
        None => unmarked.filter(|_| mark == 0).map(Guess::Encoding),
    };
    // A program that took the mark for text saves it again, as it is or as three Latin-1 letters.
    let text = text.trim_start_matches('\u{feff}').trim_start_matches("ï»¿");
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() };
    Decoded { text, not_unicode_at, guess }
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
