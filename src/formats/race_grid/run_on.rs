//! Finds the objects on a line that has run on into the next, or has lost the blank between two numbers.

use super::lines::is_junk;
use std::ops::RangeInclusive;

/// The range of each number of one object.
pub type Form = Vec<RangeInclusive<i64>>;

const MAX_LOST_BLANKS: usize = 3;
/// A line of junk has a great many beginnings that lead nowhere.
const MAX_STEPS: usize = 100_000;

/// The one way to read the words as whole objects that needs the fewest blanks put back, if there is only one.
pub fn objects(words: &[&str], forms: &[Form]) -> Option<Vec<Vec<i64>>> {
    let readings = |blanks| {
        let mut search = Search { forms, numbers: Vec::new(), found: Vec::new(), steps_left: MAX_STEPS };
        search.next_object(words.first()?, &words[1..], blanks);
        Some(search.found).filter(|found| !found.is_empty())
    };
    let mut found = (0..=MAX_LOST_BLANKS).find_map(readings)?;
    found.pop().filter(|_| found.is_empty())
}

struct Search<'a> {
    forms: &'a [Form],
    /// By object.
    numbers: Vec<Vec<i64>>,
    found: Vec<Vec<Vec<i64>>>,
    steps_left: usize,
}

impl Search<'_> {
    fn next_object(&mut self, word: &str, rest: &[&str], blanks: usize) {
        for form in self.forms {
            self.numbers.push(Vec::new());
            self.next_number(form, word, rest, blanks);
            self.numbers.pop();
        }
    }

    /// `word` is what is left of the word that is being read, and is empty at the end of the line.
    fn next_number(&mut self, form: &[RangeInclusive<i64>], word: &str, rest: &[&str], blanks: usize) {
        let Some((range, form)) = form.split_first() else {
            return if word.is_empty() {
                self.found.push(self.numbers.clone())
            } else {
                self.next_object(word, rest, blanks)
            };
        };
        if self.steps_left == 0 || self.found.len() > 1 {
            return;
        }
        self.steps_left -= 1;
        let lengths = if blanks > 0 { 1..=word.len().min(12) } else { word.len()..=word.len() };
        for (digits, left) in lengths.filter_map(|length| word.split_at_checked(length)) {
            let object = self.numbers.len() - 1;
            let may_be_junk = left.is_empty() && self.numbers[object].len() >= 2;
            let fits = |number: &i64| range.contains(number) || may_be_junk && is_junk(*number);
            let Some(number) = digits.parse().ok().filter(fits) else { continue };
            self.numbers[object].push(number);
            match rest.split_first() {
                _ if left.starts_with('0') => {}
                _ if !left.is_empty() => self.next_number(form, left, rest, blanks - 1),
                Some((next, rest)) => self.next_number(form, next, rest, blanks),
                None => self.next_number(form, "", &[], blanks),
            }
            self.numbers[object].pop();
        }
    }
}
