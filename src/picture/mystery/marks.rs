//! Short marks that tell names apart, for weapons with no picture.

use crate::picture::font;
use unicode_segmentation::UnicodeSegmentation;

/// Only this much of a name is read.
const MAX_NAME_BYTES: usize = 200;

/// The words of a name, each as its letters.
type Name<'a> = Vec<Vec<&'a str>>;

/// A mark for each name, like no other and like none of `taken`.
///
/// It is the start of the last word, which skips titles such as "Mrs.". Names that would share that all take the first
/// other form that tells them apart, or else a number.
pub fn distinct(names: &[&str], taken: &[&str]) -> Vec<String> {
    let names: Vec<_> = names.iter().map(|name| words(name)).collect();
    let mut marks: Vec<_> = names.iter().map(|name| start(word_at(name, usize::MAX))).collect();
    let usual: Vec<_> = marks.iter().map(|mark| mark.to_lowercase()).collect();
    let taken: Vec<_> =
        taken.iter().filter(|mark| mark.len() < MAX_NAME_BYTES).map(|mark| mark.to_lowercase()).collect();
    let mut used: Vec<_> = usual.iter().chain(&taken).cloned().collect();
    for (first, shared) in usual.iter().enumerate() {
        let group: Vec<_> = (0..names.len()).filter(|&index| usual[index] == *shared).collect();
        if group[0] != first || (group.len() == 1 && !taken.contains(shared)) {
            continue;
        }
        let members: Vec<_> = group.iter().map(|&index| &names[index]).collect();
        for (&index, mark) in group.iter().zip(longer_marks(&members, &used)) {
            used.push(mark.to_lowercase());
            marks[index] = mark;
        }
    }
    marks
}

fn longer_marks(names: &[&Name<'_>], used: &[String]) -> Vec<String> {
    let is_free = |mark: &String| !used.contains(&mark.to_lowercase());
    let all_differ = |marks: &Vec<String>| {
        let lower: std::collections::HashSet<_> = marks.iter().map(|mark| mark.to_lowercase()).collect();
        lower.len() == marks.len() && marks.iter().all(is_free)
    };
    // "Granny" and "Grandpa", or "Peacock" and "Pearl".
    let differing = (0..names[0].len()).find(|&at| names.iter().any(|name| name.get(at) != names[0].get(at)));
    let at = differing.unwrap_or(0);
    let forms: [&dyn Fn(&Name<'_>) -> String; 4] = [
        &|name| ends(&name.iter().map(|word| word[0]).collect::<Vec<_>>()),
        &|name| start(word_at(name, at)),
        &|name| ends(word_at(name, at)),
        &|name| word_at(name, at).iter().take(3).copied().collect(),
    ];
    let mut candidates = forms.into_iter().map(|form| names.iter().map(|name| form(name)).collect());
    candidates.find(all_differ).unwrap_or_else(|| {
        let initial = names[0].last().map_or("", |word| word[0]);
        (1..).map(|number| format!("{initial}{number}")).filter(is_free).take(names.len()).collect()
    })
}

/// Emoji count as letters only in a name that has no others.
fn words(name: &str) -> Name<'_> {
    let name = &name[..name.floor_char_boundary(MAX_NAME_BYTES)];
    let made_of = |is_letter: fn(&str) -> bool| -> Name<'_> {
        let words = name.split_whitespace().map(|word| word.graphemes(true).filter(|&part| is_letter(part)).collect());
        words.filter(|word: &Vec<_>| !word.is_empty()).collect()
    };
    let words = made_of(|cluster| cluster.starts_with(char::is_alphanumeric));
    if words.is_empty() { made_of(font::has_emoji) } else { words }
}

/// Past the end, the last word.
fn word_at<'a>(name: &'a Name<'a>, index: usize) -> &'a [&'a str] {
    name.get(index).or(name.last()).map_or(&["?"], Vec::as_slice)
}

fn start(letters: &[&str]) -> String {
    letters.iter().take(2).copied().collect()
}

fn ends(letters: &[&str]) -> String {
    match letters {
        [] => "?".into(),
        [only] => (*only).into(),
        [first, .., last] => format!("{first}{last}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    #[test]
    fn names_that_share_a_mark_take_another() {
        let cases: [(&[&str], &[&str]); 9] = [
            (&["Mrs. White", "Professor Plum"], &["Wh", "Pl"]),
            (&["Granny Jo", "Grandpa Jo", "Tim"], &["Gy", "Ga", "Ti"]),
            (&["Ann Lee", "Bob Lee"], &["AL", "BL"]),
            (&["Ann Lee", "Bob Lee", "Al"], &["An", "Bo", "Al"]),
            (&["Mr. Green", "Mrs. Green"], &["Mr", "Ms"]),
            (&["Mrs. Peacock", "Mrs. Pearl"], &["Pk", "Pl"]),
            (&["Jo", "JO", "jo!"], &["J1", "J2", "J3"]),
            (&["Leo 🦁", "🐯", ""], &["Le", "🐯", "?"]),
            (&["किरण"], &["किर"]),
        ];
        for (names, marks) in cases {
            assert_eq!(distinct(names, &[]), marks);
        }
        assert_eq!(distinct(&["Lead pipe"], &["Pi"]), ["Lp"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_two_marks_are_alike(names in vec("[aAb1 .]{0,6}", 0..=16)) {
            let names: Vec<_> = names.iter().map(String::as_str).collect();
            let marks: std::collections::HashSet<_> = distinct(&names, &["ab"]).iter().map(|mark| mark.to_lowercase()).collect();
            prop_assert_eq!(marks.len(), names.len());
            prop_assert!(!marks.contains("ab") && !marks.contains(""));
        }
    }
}
