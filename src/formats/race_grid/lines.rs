//! A grid file as sections of lines of numbers, which every edition has.

use super::{CELLS, GridError};
use crate::{
    engine::words,
    games::race::{Cell, City, Coins, Jump, limits::MAX_OBJECTS},
    language::{Arg, Message, message},
};
use std::ops::RangeInclusive;

pub const AMOUNTS: RangeInclusive<i64> = 0..=Coins::MAX.0 as i64;
/// Enough for a whole section that has run on.
const MAX_WORDS: usize = 400;

pub struct Line<'a> {
    pub number: usize,
    pub words: Vec<&'a str>,
}

pub struct Section<'a> {
    pub heading: usize,
    pub count: i64,
    pub lines: Vec<Line<'a>>,
}

/// Whether text is made up as a grid file is: mostly lines of numbers, with a count among the first.
pub fn looks_like(text: &str) -> bool {
    let first: Vec<_> = lines(text).take(8).collect();
    first.iter().take(4).any(|line| line.count().is_some())
        && first.iter().filter(|line| line.words.iter().take(2).all(|word| whole_number(word).is_some())).count() * 2
            > first.len()
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    fn split((line, number): (&str, usize)) -> Line<'_> {
        Line { number, words: words_of(line).take(MAX_WORDS).collect() }
    }
    text.lines().zip(1..).map(split).filter(|line| !line.words.is_empty())
}

/// A comma between digits parts two words only where nothing else does, so `7 3 1,200 50` has four and `11,200` two.
fn words_of(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ';' | '"' | '\u{1a}');
    let parts = line.split(is_gap).map(|part| part.trim_matches(',')).filter(|part| !part.is_empty());
    let has_other_gaps = parts.clone().nth(1).is_some();
    let words = parts.enumerate().flat_map(move |(index, part)| {
        // The first number of a line is a cell or a card, and so never has a comma in it.
        let is_one_number = has_other_gaps
            && index > 0
            && (without_thousands(part).is_some() || !line.contains('"') && part.matches(',').count() == 1);
        part.split(move |c| c == ',' && !is_one_number)
    });
    words.filter(|word| !word.is_empty())
}

/// The value of `1,200`, `1.200` or `1'200`.
fn without_thousands(word: &str) -> Option<i64> {
    let separator = word.chars().find(|c| matches!(c, ',' | '.' | '\''))?;
    let (first, rest) = word.split_once(separator)?;
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(separator).all(|group| group.len() == 3);
    word.replace(separator, "").parse().ok().filter(|_| is_grouped)
}

/// A spreadsheet may write 20 as `20.0` or `20.00`.
pub fn whole_number(word: &str) -> Option<i64> {
    [".0", ".00"].iter().find_map(|zeros| word.strip_suffix(zeros)).unwrap_or(word).parse().ok()
}

/// What memory that was never set prints as, such as -842150451 or -858993460.
pub fn is_junk(number: i64) -> bool {
    number < -AMOUNTS.end()
}

/// The city keeps the price and the fee that it has.
pub fn unpriced(line: usize, city: &City) -> Message {
    let [price, fee] = [city.price.0, city.fee.0].map(Arg::label);
    message!("grid-no-terms", line = Arg::label(line), name = &city.name, price, fee)
}

pub fn sections<'a>(text: &'a str, notes: &mut Vec<Message>) -> Result<Vec<Section<'a>>, GridError> {
    let mut sections: Vec<Section<'_>> = Vec::new();
    for (index, line) in lines(text).enumerate() {
        if index == MAX_OBJECTS {
            return Err(GridError::TooManyLines);
        }
        // Two numbers that have lost the blank between them look like a count, but of more objects than fit.
        let is_run_together = |count: i64, section: &Section<'_>| {
            (100..10_000).contains(&count) && (section.lines.len() as i64) < section.count && section.count < 100
        };
        match (line.count(), sections.last_mut()) {
            (Some(count), Some(section)) if is_run_together(count, section) => section.lines.push(line),
            (Some(count), _) => sections.push(Section { heading: line.number, count, lines: Vec::new() }),
            (None, Some(section)) if line.words.len() == 1 && section.ends_with_card_12() => {
                notes.extend(line.stray_from(0))
            }
            (None, Some(section)) => section.lines.push(line),
            (None, None) if whole_number(line.words[0]).is_none() => {
                notes.push(message!("grid-title-skipped", line = Arg::label(line.number)))
            }
            (None, None) => return Err(GridError::NoCount { line: line.number }),
        }
    }
    Ok(sections)
}

impl Section<'_> {
    pub fn miscount(&self, found: usize) -> Option<Message> {
        let [line, stated] = [Arg::label(self.heading), Arg::label(self.count)];
        (self.count != found as i64).then(|| message!("grid-miscount", line, stated, count = found))
    }

    pub fn has_parameters(&self) -> bool {
        self.lines.iter().any(|line| line.words.len() > 2)
    }

    fn ends_with_card_12(&self) -> bool {
        self.lines.last().is_some_and(|line| line.words[0] == "12")
    }
}

impl Line<'_> {
    pub fn stray_from(&self, index: usize) -> Option<Message> {
        let stray = self.words.get(index..).filter(|stray| !stray.is_empty())?.join(" ");
        Some(message!("grid-stray", line = Arg::label(self.number), text = words::shorten(&stray, 30)))
    }

    fn count(&self) -> Option<i64> {
        self.value(0, &(i64::MIN..=i64::MAX)).filter(|_| self.words.len() == 1)
    }

    pub fn value(&self, index: usize, range: &RangeInclusive<i64>) -> Option<i64> {
        whole_number(self.words.get(index)?).filter(|value| range.contains(value))
    }

    /// Only a parameter can be, and not a card's number or its cell.
    pub fn has_junk_at(&self, index: usize) -> bool {
        index >= 2 && self.words.get(index).and_then(|word| whole_number(word)).is_some_and(is_junk)
    }

    /// How many words there are before any junk at the end.
    pub fn length_without_junk(&self) -> usize {
        (0..self.words.len()).rfind(|&index| !self.has_junk_at(index)).map_or(0, |last| last + 1)
    }

    pub fn cell(&self, index: usize) -> Result<Cell, GridError> {
        let cell = self.value(index, &CELLS).map(|cell| Cell(cell as u32));
        let word = self.words.get(index).unwrap_or(&"");
        cell.ok_or_else(|| GridError::NotACell { line: self.number, word: words::shorten(word, 20) })
    }

    pub fn jump(&self) -> Result<Jump, GridError> {
        if self.words.len() != 2 {
            return Err(GridError::NotAJump { line: self.number });
        }
        Ok(Jump::new(self.cell(0)?, self.cell(1)?))
    }

    pub fn city_terms(&self, notes: &mut Vec<Message>, known: &City) -> City {
        let price = self.amount(notes, 2, "price", known.price);
        City { price, fee: self.amount(notes, 3, "fee", known.fee), ..known.clone() }
    }

    pub fn repeats_terms(&self, known: &City, stated: &City) -> Option<Message> {
        (stated != known).then(|| message!("grid-terms-repeated", line = Arg::label(self.number), name = &known.name))
    }

    pub fn amount(&self, notes: &mut Vec<Message>, index: usize, what: &str, default: Coins) -> Coins {
        Coins(self.parameter(notes, index, what, AMOUNTS, default.0 as i64) as u64)
    }

    /// `what` is a variant of the message `grid-parameter`.
    pub fn parameter(
        &self,
        notes: &mut Vec<Message>,
        index: usize,
        what: &str,
        range: RangeInclusive<i64>,
        default: i64,
    ) -> i64 {
        if let Some(value) = self.value(index, &range) {
            return value;
        }
        let (line, word) = (Arg::label(self.number), self.words.get(index).copied());
        if let Some(value) = word.and_then(without_thousands).filter(|value| range.contains(value)) {
            notes.push(message!("grid-read-as", line, what, word = self.words[index], value = Arg::label(value)));
            return value;
        }
        let fault = match word {
            None => "missing",
            Some(_) if self.has_junk_at(index) => "junk",
            Some(word) if whole_number(word).is_some() => "out-of-range",
            Some(_) => "other",
        };
        let word = words::shorten(word.unwrap_or_default(), 20);
        notes.push(message!("grid-default-used", line, what, fault, word, value = Arg::label(default)));
        default
    }
}
