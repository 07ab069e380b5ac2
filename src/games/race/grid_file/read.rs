//! Reads a grid file, repairing what has one sensible reading.

use super::CELLS;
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
        && first.iter().filter(|line| line.words.iter().take(2).all(|word| word.parse::<i64>().is_ok())).count() * 2
            > first.len()
}

pub fn read(text: &str) -> Result<Noted<Design>, String> {
    let mut notes = Vec::new();
    let sections = sections(text, &mut notes)?;
    let [ladders, snakes, third, fourth] = match &sections[..] {
        [a, b, c, d] => [a, b, c, d],
        [_, _, _] => {
            return Err(
                "it has three sections, so it is from another edition, whose card numbers mean other things".into()
            );
        }
        [_, _, _, _, extra, ..] => {
            return Err(format!("line {} starts a fifth section, but a grid file has four", extra.heading));
        }
        few => return Err(format!("it has {}, but a grid file has four", words::count(few.len(), "section"))),
    };
    let reading = |coins, cards| {
        Reader { design: Design::default(), priced: [false; 5], notes: Vec::new() }
            .read([ladders, snakes, coins, cards])
    };
    // If neither reading holds, blame a line under the likelier one: only cards have parameters.
    let cards_come_first = third.has_parameters() && !fourth.has_parameters();
    let read = reading(third, fourth).or_else(|coins_first| {
        reading(fourth, third).map_err(|cards_first| if cards_come_first { cards_first } else { coins_first })
    })?;
    notes.extend(read.notes);
    Ok(Noted { value: read.value, notes })
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    fn split((line, number): (&str, usize)) -> Line<'_> {
        let words = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{1a}'));
        Line { number, words: words.filter(|word| !word.is_empty()).take(16).collect() }
    }
    text.lines().zip(1..).map(split).filter(|line| !line.words.is_empty())
}

fn sections<'a>(text: &'a str, notes: &mut Vec<String>) -> Result<Vec<Section<'a>>, String> {
    let mut sections: Vec<Section<'_>> = Vec::new();
    for (index, line) in lines(text).enumerate() {
        if index == MAX_OBJECTS {
            return Err(format!("it has too many lines; the limit is {MAX_OBJECTS}"));
        }
        match (line.count(), sections.last_mut()) {
            (Some(count), _) => sections.push(Section { heading: line.number, count, lines: Vec::new() }),
            (None, Some(section)) if line.words.len() == 1 && section.ends_with_card_12() => {
                notes.push(line.stray(line.words[0]))
            }
            (None, Some(section)) => section.lines.push(line),
            (None, None) if line.words[0].parse::<i64>().is_err() => {
                notes.push(format!("Line {}: skipped as a title.", line.number))
            }
            (None, None) => return Err(format!("line {} should hold only the number of ladders", line.number)),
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
    fn stray(&self, word: &str) -> String {
        format!("Line {}: the stray “{}” was ignored.", self.number, words::shorten(word, 20))
    }

    fn count(&self) -> Option<i64> {
        self.value(0, &(i64::MIN..=i64::MAX)).filter(|_| self.words.len() == 1)
    }

    fn value(&self, index: usize, range: &RangeInclusive<i64>) -> Option<i64> {
        self.words.get(index)?.parse().ok().filter(|value| range.contains(value))
    }

    fn cell(&self, index: usize) -> Result<Cell, String> {
        let cell = self.value(index, &CELLS).map(|cell| Cell(cell as u32));
        cell.ok_or_else(|| {
            self.fault(&format!(
                "“{}” is not a cell from 1 to 99",
                words::shorten(self.words.get(index).unwrap_or(&""), 20)
            ))
        })
    }

    fn two_words(&self, form: &str) -> Result<(), String> {
        if self.words.len() == 2 { Ok(()) } else { Err(self.fault(&format!("expected two numbers, {form}"))) }
    }

    fn fault(&self, cause: &str) -> String {
        format!("line {}: {cause}", self.number)
    }
}

struct Reader {
    design: Design,
    /// Which cities have had their price and fee.
    priced: [bool; STANDARD_CITIES.len()],
    notes: Vec<String>,
}

impl Reader {
    fn read(mut self, [ladders, snakes, coins, cards]: [&Section<'_>; 4]) -> Result<Noted<Design>, String> {
        let jump =
            |line: &Line<'_>| line.two_words("from and to").and_then(|()| Ok(Jump::new(line.cell(0)?, line.cell(1)?)));
        self.design.ladders = ladders.lines.iter().map(jump).collect::<Result<_, _>>()?;
        self.design.snakes = snakes.lines.iter().map(jump).collect::<Result<_, _>>()?;
        for line in &coins.lines {
            line.two_words("a cell and an amount")?;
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

    fn card(&mut self, line: &Line<'_>) -> Result<Card, String> {
        let number = line.value(0, &(1..=15)).ok_or_else(|| line.fault("a card's number is from 1 to 15"))? as usize;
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
        self.notes.extend(line.words.get(2 + parameters).map(|word| line.stray(word)));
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
        line.value(index, &range).unwrap_or_else(|| {
            let fault = if index < line.words.len() { "out of range" } else { "missing" };
            self.notes.push(format!("Line {}: the {what} is {fault}; {default} was used.", line.number));
            default
        })
    }
}
