//! The regular plural of a designer's own name, by the rules that a catalogue lists.

use super::{Language, say};

impl Language {
    /// "pieces of eight", "doblones de oro".
    pub fn plural(self, name: &str) -> String {
        let (endings, links) = (say!(self, "plural-endings"), say!(self, "plural-links"));
        let mut words = Vec::from_iter(name.split(' ').map(String::from));
        let is_link = |word: &str| {
            let word = word.to_lowercase().replace('\'', "’");
            links.split(' ').any(|link| word == link || link.ends_with('’') && word.starts_with(link))
        };
        let head = 1 + words[1..].iter().take_while(|word| !is_link(word)).count();
        let first = if say!(self, "plural-words") == "all" { 0 } else { head - 1 };
        for word in &mut words[first..head] {
            inflect(word, &endings);
        }
        words.join(" ")
    }
}

/// By the first rule that fits. A sign, an abbreviation or a word in another script stays as it is.
fn inflect(word: &mut String, endings: &str) {
    let mut rules = endings.split(' ').filter_map(|rule| rule.split_once(':'));
    if word.ends_with(|last: char| last.is_lowercase() && last < '\u{250}')
        && let Some((stem, ending)) = rules.find_map(|(one, several)| Some((word.strip_suffix(one)?, several)))
    {
        *word = [stem, ending].concat();
    }
}
