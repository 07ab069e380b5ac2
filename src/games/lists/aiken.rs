//! Aiken: a question, its lettered choices, and a line that names the right one.

use super::reading::{Flaw, Place, Reading};
use crate::games::race::Question;

#[derive(Default)]
struct Item {
    line: usize,
    text: String,
    choices: Vec<(char, String)>,
}

/// `None` unless some choices are followed by an `ANSWER:` line.
pub fn read(text: &str) -> Option<Reading> {
    let lines = || text.lines().map(str::trim).zip(1..);
    let filled = || lines().map(|(line, _)| line).filter(|line| !line.is_empty());
    filled().zip(filled().skip(1)).find(|(last, next)| choice(last).is_some() && answer(next).is_some())?;
    let (mut reading, mut item) = (Reading::default(), Item::default());
    // Lines after a choice: the rest of it, or the next question if this one lacks its answer.
    let mut loose = Item::default();
    let mut follows_blank = false;
    for (line, number) in lines() {
        let is_first = reading.items.is_empty() && reading.skipped.is_empty();
        if line.is_empty() {
        } else if let Some(key) = answer(line) {
            item.continue_choice(std::mem::take(&mut loose));
            std::mem::take(&mut item).finish(number, key, &mut reading);
        } else if let Some((letter, text)) = choice(line).filter(|&(letter, _)| item.takes(letter)) {
            if letter == 'A' && !loose.text.is_empty() {
                reading.skip(Place::Line(item.line), &item.text, Flaw::NoAnswerLine);
                item = std::mem::take(&mut loose);
            }
            item.continue_choice(std::mem::take(&mut loose));
            item.choices.push((letter, text.to_owned()));
        } else if !item.choices.is_empty() {
            loose.add_line(number, line);
        } else {
            if is_first && follows_blank && !item.text.is_empty() {
                let title = std::mem::take(&mut item);
                reading.skip(Place::Line(title.line), &title.text, Flaw::NoChoices);
            }
            item.add_line(number, line);
        }
        follows_blank = line.is_empty();
    }
    for rest in [item, loose].into_iter().filter(|rest| !rest.text.is_empty()) {
        reading.skip(Place::Line(rest.line), &rest.text, Flaw::NoAnswerLine);
    }
    Some(reading.finished())
}

fn choice(line: &str) -> Option<(char, &str)> {
    let letter = line.chars().next().filter(char::is_ascii_alphabetic)?;
    Some((letter.to_ascii_uppercase(), line[1..].strip_prefix(['.', ')'])?.trim()))
}

fn answer(line: &str) -> Option<&str> {
    let (word, key) = line.split_once(':')?;
    word.trim().eq_ignore_ascii_case("answer").then(|| key.trim())
}

impl Item {
    /// A question may itself begin like a choice: “A. A. Milne wrote…”.
    fn takes(&self, letter: char) -> bool {
        let next = self.choices.last().map_or('A' as u32, |&(last, _)| last as u32 + 2);
        !self.text.is_empty() && letter as u32 <= next
    }

    fn add_line(&mut self, number: usize, line: &str) {
        if self.text.is_empty() {
            self.line = number;
        }
        self.text.extend([" ", line]);
    }

    fn continue_choice(&mut self, rest: Self) {
        if let Some((_, text)) = self.choices.last_mut() {
            text.push_str(&rest.text);
        }
    }

    fn finish(self, answer_line: usize, key: &str, reading: &mut Reading) {
        let place = Place::Line(if self.text.is_empty() { answer_line } else { self.line });
        match self.question(key) {
            Ok(question) => reading.add(place, question),
            Err(flaw) => reading.skip(place, &self.text, flaw),
        }
    }

    fn question(&self, key: &str) -> Result<Question, Flaw> {
        let named = choice(key).map_or_else(|| key.to_ascii_uppercase(), |(letter, _)| letter.to_string());
        let letters = named.split([',', ';', ' ']).filter(|word| !word.is_empty() && *word != "AND");
        let letters: Option<Vec<char>> = letters.map(|word| word.parse().ok()).take(26).collect();
        let lacking = || if self.choices.is_empty() { Flaw::NoChoices } else { Flaw::NoSuchChoice(key.to_owned()) };
        let letters = letters.ok_or_else(lacking)?;
        for &letter in &letters {
            match self.choices.iter().filter(|(own, _)| *own == letter).count() {
                0 => return Err(lacking()),
                1 => {}
                _ => return Err(Flaw::LetterTwice(letter)),
            }
        }
        let those = |are_right: bool| {
            let chosen = self.choices.iter().filter(|(letter, _)| letters.contains(letter) == are_right);
            chosen.map(|(_, text)| text.clone()).collect()
        };
        Ok(Question { text: self.text.clone(), right: those(true), wrong: those(false), ..Question::default() })
    }
}
