//! Reads a grid file, repairing what has one sensible reading.

use super::{CARD_COUNT, CELLS};
use crate::{
    engine::words,
    games::{
        Noted,
        race::{
            Card, CardAt, Cell, City, CityId, CoinSet, Coins, Design, Jump, MAX_TURNS, Parity, Target,
            coins::default_amount,
            design::{MAX_OBJECTS, STANDARD_CITIES},
        },
    },
};
use std::ops::RangeInclusive;

const AMOUNTS: RangeInclusive<i64> = 0..=Coins::MAX.0 as i64;
const FIRST_CITY_CARD: usize = 7;
/// More than any line needs, so that the rest can be called stray without being kept.
const MAX_WORDS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error("it has three sections, so it is from another edition, whose card numbers mean other things")]
    OtherEdition,
    #[error("it has {}, but a grid file has four", words::count(.0, "section"))]
    TooFewSections(usize),
    #[error("line {line} starts a fifth section, but a grid file has four")]
    FifthSection { line: usize },
    #[error("it has too many lines; the limit is {MAX_OBJECTS}")]
    TooManyLines,
    #[error("line {line} should hold only the number of ladders")]
    NoCount { line: usize },
    #[error("line {line}: “{word}” is not a cell from 1 to 99")]
    NotACell { line: usize, word: String },
    #[error("line {line}: expected two numbers, from and to")]
    NotAJump { line: usize },
    #[error("line {line}: expected two numbers, a cell and an amount")]
    NotACoinSet { line: usize },
    #[error("line {line}: a card's number is from 1 to 15")]
    NotACard { line: usize },
}

struct Line<'a> {
    number: usize,
    words: Vec<&'a str>,
}

struct Section<'a> {
    heading: usize,
    count: i64,
    lines: Vec<Line<'a>>,
}

/// Whether text is made up as a grid file is: mostly lines of numbers, with a count among the first.
pub fn looks_like(text: &str) -> bool {
    let first: Vec<_> = lines(text).take(8).collect();
    first.iter().take(4).any(|line| line.count().is_some())
        && first.iter().filter(|line| line.words.iter().take(2).all(|word| whole_number(word).is_some())).count() * 2
            > first.len()
}

pub fn read(text: &str) -> Result<Noted<Design>, GridError> {
    let mut notes = Vec::new();
    let sections = sections(text, &mut notes)?;
    let [ladders, snakes, third, fourth] = match &sections[..] {
        [a, b, c, d] => [a, b, c, d],
        [_, _, _] => return Err(GridError::OtherEdition),
        [_, _, _, _, extra, ..] => return Err(GridError::FifthSection { line: extra.heading }),
        few => return Err(GridError::TooFewSections(few.len())),
    };
    let reading = |coins, cards| {
        Reader { design: Design::default(), priced: [false; 5], notes: Vec::new() }
            .read([ladders, snakes, coins, cards])
    };
    let read = match (reading(third, fourth), reading(fourth, third)) {
        (Ok(coins_first), Ok(cards_first)) if cards_first.notes.len() <= coins_first.notes.len() => {
            notes.extend((cards_first.value != coins_first.value).then(|| {
                format!("Line {}: this section could be coin sets or cards; it was read as coin sets.", third.heading)
            }));
            coins_first
        }
        (Ok(coins_first), _) => coins_first,
        (Err(_), Ok(cards_first)) => {
            notes.push(format!("Line {}: this section was read as cards, and the next as coin sets.", third.heading));
            cards_first
        }
        // Blame a line under the likelier reading: only cards have parameters.
        (Err(_), Err(cards_first)) if third.has_parameters() && !fourth.has_parameters() => return Err(cards_first),
        (Err(coins_first), Err(_)) => return Err(coins_first),
    };
    notes.extend(read.notes);
    Ok(Noted { value: read.value, notes })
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
fn whole_number(word: &str) -> Option<i64> {
    [".0", ".00"].iter().find_map(|zeros| word.strip_suffix(zeros)).unwrap_or(word).parse().ok()
}

fn sections<'a>(text: &'a str, notes: &mut Vec<String>) -> Result<Vec<Section<'a>>, GridError> {
    let mut sections: Vec<Section<'_>> = Vec::new();
    for (index, line) in lines(text).enumerate() {
        if index == MAX_OBJECTS {
            return Err(GridError::TooManyLines);
        }
        match (line.count(), sections.last_mut()) {
            (Some(count), _) => sections.push(Section { heading: line.number, count, lines: Vec::new() }),
            (None, Some(section)) if line.words.len() == 1 && section.ends_with_card_12() => {
                notes.extend(line.stray_from(0))
            }
            (None, Some(section)) => section.lines.push(line),
            (None, None) if whole_number(line.words[0]).is_none() => {
                notes.push(format!("Line {}: skipped as a title.", line.number))
            }
            (None, None) => return Err(GridError::NoCount { line: line.number }),
        }
    }
    for section in sections.iter().filter(|section| section.count != section.lines.len() as i64) {
        let (line, count, found) = (section.heading, section.count, section.lines.len());
        notes.push(format!("Line {line}: the count is {count}, but {found} follow; the lines were trusted."));
    }
    Ok(sections)
}

impl Section<'_> {
    fn has_parameters(&self) -> bool {
        self.lines.iter().any(|line| line.words.len() > 2)
    }

    fn ends_with_card_12(&self) -> bool {
        self.lines.last().is_some_and(|line| line.words[0] == "12")
    }
}

impl Line<'_> {
    fn stray_from(&self, index: usize) -> Option<String> {
        let stray = self.words.get(index..).filter(|stray| !stray.is_empty())?.join(" ");
        Some(format!("Line {}: the stray “{}” was ignored.", self.number, words::shorten(&stray, 30)))
    }

    fn count(&self) -> Option<i64> {
        self.value(0, &(i64::MIN..=i64::MAX)).filter(|_| self.words.len() == 1)
    }

    fn value(&self, index: usize, range: &RangeInclusive<i64>) -> Option<i64> {
        whole_number(self.words.get(index)?).filter(|value| range.contains(value))
    }

    fn cell(&self, index: usize) -> Result<Cell, GridError> {
        let cell = self.value(index, &CELLS).map(|cell| Cell(cell as u32));
        let word = self.words.get(index).unwrap_or(&"");
        cell.ok_or_else(|| GridError::NotACell { line: self.number, word: words::shorten(word, 20) })
    }

    fn jump(&self) -> Result<Jump, GridError> {
        if self.words.len() != 2 {
            return Err(GridError::NotAJump { line: self.number });
        }
        Ok(Jump::new(self.cell(0)?, self.cell(1)?))
    }
}

struct Reader {
    design: Design,
    /// Which cities have had their price and fee.
    priced: [bool; STANDARD_CITIES.len()],
    notes: Vec<String>,
}

impl Reader {
    fn read(mut self, [ladders, snakes, coins, cards]: [&Section<'_>; 4]) -> Result<Noted<Design>, GridError> {
        self.design.ladders = ladders.lines.iter().map(Line::jump).collect::<Result<_, _>>()?;
        self.design.snakes = snakes.lines.iter().map(Line::jump).collect::<Result<_, _>>()?;
        for line in &coins.lines {
            if line.words.len() != 2 {
                return Err(GridError::NotACoinSet { line: line.number });
            }
            let set = CoinSet { cell: line.cell(0)?, amount: self.amount(line, 1, "amount", default_amount()) };
            self.design.coins.push(set);
        }
        for line in &cards.lines {
            let card = self.card(line)?;
            self.design.cards.push(CardAt { cell: line.cell(1)?, card });
        }
        for id in self.design.city_ids().filter(|id| !self.priced[id.index()]) {
            let city = self.design.city(id);
            if let Some(index) = self.design.cards.iter().position(|at| at.card.city() == Some(&city.name)) {
                let (line, name) = (cards.lines[index].number, &city.name);
                self.notes.push(format!(
                    "Line {line}: {name} has no price and fee; {} and {} were used.",
                    city.price.0, city.fee.0
                ));
            }
        }
        Ok(Noted { value: self.design, notes: self.notes })
    }

    fn card(&mut self, line: &Line<'_>) -> Result<Card, GridError> {
        let number = line.value(0, &(1..=CARD_COUNT as i64)).ok_or(GridError::NotACard { line: line.number })? as usize;
        let mut card = Card::all(STANDARD_CITIES).swap_remove(number - 1);
        let mut turns = |index, turns: &mut u32| {
            *turns = self.parameter(line, index, "number of turns", 1..=MAX_TURNS.into(), (*turns).into()) as u32
        };
        let parameters = match &mut card {
            Card::Freeze { cells, turns: lost } => {
                turns(3, lost);
                *cells = [Parity::Even, Parity::Odd][self.parameter(line, 2, "odd or even flag", 0..=1, 1) as usize];
                2
            }
            Card::BenefitAll { turns: lasts } => {
                turns(2, lasts);
                1
            }
            Card::LoseCoins(amount) => {
                *amount = self.amount(line, 2, "amount", *amount);
                1
            }
            Card::Next(target) => {
                *target = Target::ALL[self.parameter(line, 2, "target", 1..=4, 1) as usize - 1];
                1
            }
            Card::City(_) => {
                self.city_terms(line, CityId((number - FIRST_CITY_CARD) as u8));
                2
            }
            _ => 0,
        };
        self.notes.extend(line.stray_from(2 + parameters));
        Ok(card)
    }

    /// The first line that gives a city's price and fee sets them.
    fn city_terms(&mut self, line: &Line<'_>, id: CityId) {
        if line.words.len() == 2 {
            return;
        }
        let known = self.design.city(id).clone();
        let stated = City {
            price: self.amount(line, 2, "price", known.price),
            fee: self.amount(line, 3, "fee", known.fee),
            ..known.clone()
        };
        if !std::mem::replace(&mut self.priced[id.index()], true) {
            self.design.cities[id.index()] = stated;
        } else if stated != known {
            self.notes.push(format!(
                "Line {}: {} already has a price and fee; the first were kept.",
                line.number, known.name
            ));
        }
    }

    fn amount(&mut self, line: &Line<'_>, index: usize, what: &str, default: Coins) -> Coins {
        Coins(self.parameter(line, index, what, AMOUNTS, default.0 as i64) as u64)
    }

    fn parameter(
        &mut self,
        line: &Line<'_>,
        index: usize,
        what: &str,
        range: RangeInclusive<i64>,
        default: i64,
    ) -> i64 {
        if let Some(value) = line.value(index, &range) {
            return value;
        }
        let (number, word) = (line.number, line.words.get(index).copied());
        if let Some(value) = word.and_then(without_thousands).filter(|value| range.contains(value)) {
            self.notes.push(format!("Line {number}: the {what} {} was read as {value}.", line.words[index]));
            return value;
        }
        let fault = match word {
            None => "missing".to_owned(),
            Some(word) if whole_number(word).is_some() => "out of range".to_owned(),
            Some(word) => format!("“{}”, not a whole number", words::shorten(word, 20)),
        };
        self.notes.push(format!("Line {number}: the {what} is {fault}; {default} was used."));
        default
    }
}
