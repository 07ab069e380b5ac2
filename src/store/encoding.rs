//! Guesses the encoding of text that is not Unicode.
//!
//! A detector alone is easily misled by a few short names, so its answer counts only where Windows-1252 gives text that
//! nobody would write and the answer gives better.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, WINDOWS_1250, WINDOWS_1252};

/// How much of a file is looked at.
const SAMPLE_BYTES: usize = 1 << 16;

pub fn guess(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    // The detector does not know the encoding in which Excel for the Mac saves CSV.
    let candidates = [WINDOWS_1252, detector.guess(None, Utf8Detection::Deny), MACINTOSH, WINDOWS_1250];
    candidates.into_iter().min_by_key(|&encoding| oddities(&decode(sample, encoding))).unwrap_or(WINDOWS_1252)
}

pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> String {
    if encoding != WINDOWS_1252 {
        return encoding.decode_without_bom_handling(bytes).0.into_owned();
    }
    // Chunk by chunk, because a file edited in two programs can hold UTF-8 as well.
    let western = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    bytes.utf8_chunks().flat_map(|chunk| [chunk.valid().into(), western(chunk.invalid())]).collect()
}

/// Counts signs within words, capitals after small letters, and runs of accented letters.
fn oddities(text: &str) -> usize {
    let characters: Vec<_> = [' '].into_iter().chain(text.chars()).chain([' ']).collect();
    let is_accented = |c: char| ('\u{c0}'..='\u{24f}').contains(&c);
    let is_odd = |&[before, this, after]: &[char; 3]| match this {
        _ if this.is_ascii() || this.is_whitespace() || "’‘“”–—…«»¿¡°·´™®©ー、。".contains(this) => {
            false
        }
        _ if this.is_control() || this == char::REPLACEMENT_CHARACTER => true,
        _ if !this.is_alphabetic() || this == 'ˆ' => before.is_alphabetic() || after.is_alphabetic(),
        _ if !is_accented(this) && (before.is_ascii_alphabetic() || after.is_ascii_alphabetic()) => true,
        _ => this.is_uppercase() && before.is_lowercase() || [before, this, after].into_iter().all(is_accented),
    };
    characters.array_windows().filter(|window| is_odd(window)).count()
}
