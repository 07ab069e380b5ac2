//! Reads files within the size limit, and decodes text as people save it.

use super::error::{FileError, plain};
use crate::language::{Arg, Message, message};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use std::{fs::File, hash::BuildHasher, io::Read, path::Path};

pub use crate::formats::MAX_FILE_BYTES;

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    read_up_to(path, MAX_FILE_BYTES)
}

pub fn read_up_to(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    match read.map_err(|error| FileError::read(path, plain(error)))? {
        length if length > limit => Err(FileError::read(path, message!("file-too-large", limit = limit >> 20))),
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

/// What had to be assumed to decode a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Encoding(&'static Encoding),
    Damaged { encoding: &'static Encoding, line: usize },
}

pub fn decode(bytes: &[u8]) -> Decoded {
    // A byte-order mark overrules UTF-8.
    let (mut text, encoding, damaged) = UTF_8.decode(bytes);
    let not_unicode_at = damaged
        .then(|| 1 + text.chars().take_while(|&c| c != char::REPLACEMENT_CHARACTER).filter(|&c| c == '\n').count());
    let guess = not_unicode_at.map(|line| {
        if Encoding::for_bom(bytes).is_some() {
            return Guess::Damaged { encoding, line };
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let guessed = detector.guess(None, Utf8Detection::Deny);
        text = guessed.decode(bytes).0;
        Guess::Encoding(guessed)
    });
    // A program that took the mark for text saves it again, as it is or as three Latin-1 letters.
    let text = text.trim_start_matches('\u{feff}').trim_start_matches("ï»¿");
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() };
    Decoded { text, not_unicode_at, guess }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct NotUnicode {
    line: usize,
}

impl NotUnicode {
    pub fn message(&self) -> Message {
        message!("file-not-unicode", line = Arg::label(self.line))
    }
}

impl Decoded {
    /// For our own formats, in which a guess at the encoding could change someone's words.
    pub fn strict(self) -> Result<String, NotUnicode> {
        self.not_unicode_at.map_or(Ok(self.text), |line| Err(NotUnicode { line }))
    }
}
