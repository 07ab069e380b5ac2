//! The answers at the end of a quiz, under a heading such as “Answer key”.

use super::{
    item::Item,
    line::{Kind, Line, Strength},
};
use crate::formats::lists::text::{heading::Heading, labels::Label, vocabulary::words_of};
use rustc_hash::FxHashMap;

/// With its question's number, if it has one.
pub type Entry = (Option<usize>, String);

/// Takes them off the lines, the last first.
pub fn take(lines: &mut Vec<Line>) -> Vec<Entry> {
    // Under a question of a quiz that has keys elsewhere, “Answers: A, C” is that question's.
    let keys = lines.iter().filter(|line| matches!(line.kind, Kind::Key(_)) || line.is_marked()).count();
    let may_lack_numbers = keys <= 1 && lines.iter().filter(|line| line.is_first_letter()).count() > 1;
    let letters = |text: &str| numbered_letters(text).or_else(|| bare_letters(text).filter(|_| may_lack_numbers));
    let mut listed = Vec::new();
    for (index, line) in lines.iter().enumerate().rev() {
        let is_key = matches!(line.kind, Kind::Key(_));
        let own = if is_key { letters(&line.rest).filter(|own| own.len() > 1) } else { None };
        let is_bare = is_key && line.rest.is_empty() || Heading::of_label(&line.whole).is_key();
        let whole = letters(&line.whole);
        if own.is_some() || is_bare && listed.len() > 1 && whole.is_none() {
            listed.extend(own.unwrap_or_default().into_iter().rev());
            lines.truncate(index);
            return listed;
        }
        let worded = match line.kind {
            Kind::Labelled(label) if !label.is_letter() => Some(vec![(Some(label.count), line.rest.clone())]),
            Kind::Question(number @ Some(_)) => Some(vec![(number, line.rest.clone())]),
            _ => None,
        };
        match whole.clone().filter(|letters| letters.len() > 1).or(worded).or(whole) {
            Some(entries) => listed.extend(entries.into_iter().rev()),
            None => break,
        }
    }
    Vec::new()
}

fn letter(word: &str) -> Option<String> {
    Label::of_word(word).filter(|label| label.is_letter()).map(|_| word.to_owned())
}

/// “1-B, 2-C” or “1b 2c”.
fn numbered_letters(text: &str) -> Option<Vec<Entry>> {
    let entry = |two: &[String]| Some((Some(two[0].parse().ok()?), letter(two.get(1)?)?));
    words_of(text).chunks(2).map(entry).collect::<Option<Vec<_>>>().filter(|entries| !entries.is_empty())
}

/// “B, C”.
fn bare_letters(text: &str) -> Option<Vec<Entry>> {
    let entries = words_of(text).iter().map(|word| Some((None, letter(word)?))).collect::<Option<Vec<_>>>();
    entries.filter(|entries| !entries.is_empty())
}

/// A number that several questions or answers have gives none of them a key, and nor does a list of the wrong length.
pub fn hand_out(listed: Vec<Entry>, items: &mut [Item]) {
    if listed.iter().all(|(number, _)| number.is_none()) {
        let asked = Vec::from_iter(items.iter_mut().filter(|item| !item.choices.is_empty()).rev());
        if asked.len() == listed.len() {
            asked.into_iter().zip(listed).for_each(|(item, (_, key))| item.keys.push((Strength::Answer, key)));
        }
        return;
    }
    let mut uses = FxHashMap::<Option<usize>, usize>::default();
    for number in items.iter().map(|item| item.number).chain(listed.iter().map(|(number, _)| *number)) {
        *uses.entry(number).or_default() += 1;
    }
    let mut keys = FxHashMap::from_iter(listed);
    for item in items.iter_mut().filter(|item| !item.has_key() && item.number.is_some() && uses[&item.number] == 2) {
        item.keys.extend(keys.remove(&item.number).map(|key| (Strength::Answer, key)));
    }
}
