//! Small helpers for names and for words that have been said.

use std::fmt::Display;

pub fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Leaves out the middle of a text that is longer than `most`, so that a sentence with a huge name keeps its end.
pub fn abridge(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        return text.to_owned();
    }
    let end = text.char_indices().rev().nth(most / 3).map_or(text.len(), |(at, _)| at);
    shorten(text, most * 2 / 3) + &text[end..]
}

/// A name as it stands in a sentence or on a control. Files may hold names of any length.
pub fn brief(name: &str) -> String {
    shorten(name, 100)
}

pub fn capitalise(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A clause, such as an error's, as a sentence of its own.
pub fn sentence(clause: impl Display) -> String {
    capitalise(&clause.to_string()) + "."
}

/// "3:07".
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `stem`, or the first of "stem 2", "stem 3"... that is not taken.
pub fn unused_name(stem: &str, taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{stem} {number}"));
    std::iter::once(stem.to_owned()).chain(numbered).find(|name| !taken(name)).unwrap_or_default()
}

/// Finds a typed name: exactly, or else without regard to case and outer spaces.
pub fn find_name<'a>(mut names: impl Iterator<Item = &'a str> + Clone, wanted: &str) -> Option<usize> {
    let loose = |name: &str| name.trim().to_lowercase();
    names.clone().position(|name| name == wanted).or_else(|| names.position(|name| loose(name) == loose(wanted)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_loses_its_middle() {
        assert_eq!([abridge("Jo wins.", 8), abridge("Joséééééééééé wins.", 12)], ["Jo wins.", "Josééééé…wins."]);
    }
}
