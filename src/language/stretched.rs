//! A pseudo-language for tests: English with every vowel accented and doubled, and so about a third longer. A plain vowel
//! on show has then bypassed the catalogues. It is in no list of languages, and only its whole tag leads to it.

use std::borrow::Cow;

/// As on Android.
pub const TAG: &str = "en-XA";
const PLAIN: &str = "aeiouAEIOU";
const ACCENTED: [&str; 10] = ["áá", "éé", "íí", "óó", "úú", "Áá", "Éé", "Íí", "Óó", "Úú"];

pub fn stretch(text: &str) -> Cow<'_, str> {
    let letters = text.split_inclusive(|_| true);
    letters.map(|letter| PLAIN.find(letter).map_or(letter, |vowel| ACCENTED[vowel])).collect()
}

/// The words that have not been stretched. Those in capitals alone, such as cells and formats, are no language's.
#[cfg(test)]
pub fn plain_words(text: &str) -> impl Iterator<Item = &str> {
    let is_plain =
        |word: &&str| word.len() > 1 && word.contains(|it| PLAIN.contains(it)) && word.contains(char::is_lowercase);
    text.split(|it: char| !it.is_alphabetic()).filter(is_plain)
}
