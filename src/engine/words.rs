//! Small helpers for writing sentences.

use std::fmt::Display;

/// "1 turn", "3 turns".
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// "a 6", "an 8".
pub fn a_number(number: u32) -> String {
    let digits = number.to_string();
    let article = if digits.starts_with('8') || matches!(number, 11 | 18) { "an" } else { "a" };
    format!("{article} {digits}")
}

/// "1st", "12th".
pub fn ordinal(number: u32) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
    };
    format!("{number}{ending}")
}

/// "A", "A and B", "A, B and C".
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "A, B and 5 more".
pub fn list_some(items: impl IntoIterator<Item = impl Display>, most: usize) -> String {
    let mut items = items.into_iter();
    let shown: Vec<_> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    let more = items.count();
    list(shown.into_iter().chain((more > 0).then(|| format!("{more} more"))))
}

/// The texts whose conditions hold.
pub fn those_that_apply(texts: &[(bool, &str)]) -> Vec<String> {
    texts.iter().filter(|(applies, _)| *applies).map(|&(_, text)| text.to_owned()).collect()
}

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

/// "12,500".
pub fn thousands(number: impl Into<u128>) -> String {
    let mut digits = number.into().to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// A share in a sentence. Only none is 0%, and only all is 100%.
pub fn percent(share: f64) -> String {
    crate::language::Message::percent(share).to_string()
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

    #[test]
    fn numbers_and_lists_read_as_english() {
        assert_eq!([count(1, "turn"), count(0, "turn")], ["1 turn", "0 turns"]);
        assert_eq!([list(["A"]), list(["A", "B", "C"])], ["A", "A, B and C"]);
        assert_eq!([1, 8, 11, 80, 100].map(a_number), ["a 1", "an 8", "an 11", "an 80", "a 100"]);
        assert_eq!([1, 2, 3, 4, 12, 22].map(ordinal), ["1st", "2nd", "3rd", "4th", "12th", "22nd"]);
        assert_eq!([0.0, 0.004, 0.3, 0.996, 1.0].map(percent), ["0%", "under 1%", "30%", "almost 100%", "100%"]);
        assert_eq!([999u32, 1000, 1_234_567].map(thousands), ["999", "1,000", "1,234,567"]);
    }
}
