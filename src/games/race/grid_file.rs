//! The text files in which the original game saves its 11 x 9 grid.
//!
//! Four sections, each a count on a line of its own and then a line to an object: ladders `from to`, snakes `from to`,
//! coin sets `cell amount`, and cards `number cell parameters`. Some writers put the cards before the coin sets.

use super::{
    Card, CardAt, Cell, City, CityId, CoinSet, Coins, Design, Jump, MAX_TURNS, Numbering, Parity, Target,
    design::{MAX_OBJECTS, STANDARD_CITIES, default_amount},
};
use crate::{engine::words, games::Noted};
use std::ops::RangeInclusive;

const CELLS: RangeInclusive<i64> = 1..=99;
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
    let read = reading(third, fourth).or_else(|coins_first| reading(fourth, third).map_err(|_| coins_first))?;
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

impl Line<'_> {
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
        if let Some(stray) = line.words.get(2 + parameters) {
            self.notes.push(format!("Line {}: the stray “{}” was ignored.", line.number, words::shorten(stray, 20)));
        }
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

/// Writes a design as a grid file, and lists what the format cannot hold.
pub fn write(design: &Design) -> Noted<String> {
    let mut notes = losses(design);
    let mut kept = design.clone();
    // The five city cards go to the standard names where those are used, then to other cities in their order.
    let used: Vec<_> =
        design.city_ids().filter(|&id| design.city_cells(id).next().is_some()).map(|id| design.city(id)).collect();
    let mut others = used.iter().filter(|city| !STANDARD_CITIES.contains(&city.name.as_str()));
    let slots =
        STANDARD_CITIES.map(|name| used.iter().find(|city| city.name == name).or_else(|| others.next()).copied());
    for (city, name) in slots.iter().zip(STANDARD_CITIES).filter_map(|(city, name)| Some(((*city)?, name))) {
        notes.extend((city.name != name).then(|| format!("{} becomes {name}.", city.name)));
    }
    let slot_of = |name: &String| slots.iter().position(|city| city.is_some_and(|city| city.name == *name));
    for object in design.objects() {
        let fits = |cell: Cell| CELLS.contains(&cell.0.into());
        let holds = match &object {
            super::Object::Jump(_, jump) => fits(jump.to),
            super::Object::Card(at) => at.card.city().is_none_or(|name| slot_of(name).is_some()),
            super::Object::Coins(_) => true,
        };
        if !holds || !fits(object.cell()) {
            notes.push(format!("The {} is left out: the format has 99 cells and five cities.", object.label()));
            kept.remove(&object);
        }
    }
    let numbered = Card::all(STANDARD_CITIES);
    let card_line = |CardAt { cell, card }: &CardAt| {
        let number =
            1 + numbered.iter().position(|other| std::mem::discriminant(other) == std::mem::discriminant(card))?;
        Some(match card {
            Card::LoseCoins(amount) => format!("{number} {cell} {}", amount.0),
            Card::Next(target) => format!("{number} {cell} {}", *target as u8 + 1),
            Card::Freeze { cells, turns } => format!("{number} {cell} {} {turns}", u8::from(*cells == Parity::Odd)),
            Card::BenefitAll { turns } => format!("{number} {cell} {turns}"),
            Card::City(name) => {
                let (slot, city) = (slot_of(name)?, design.city(design.city_id(name)?));
                let first = kept.cards.iter().find(|at| at.card == *card)?.cell == *cell;
                let terms = if first { format!(" {} {}", city.price.0, city.fee.0) } else { String::new() };
                format!("{} {cell}{terms}", number + slot)
            }
            _ => format!("{number} {cell}"),
        })
    };
    let jump_line = |jump: &Jump| format!("{} {}", jump.from, jump.to);
    let sections: [Vec<String>; 4] = [
        kept.ladders.iter().map(jump_line).collect(),
        kept.snakes.iter().map(jump_line).collect(),
        kept.coins.iter().map(|set| format!("{} {}", set.cell, set.amount.0)).collect(),
        kept.cards.iter().filter_map(card_line).collect(),
    ];
    let lines = sections.into_iter().flat_map(|lines| std::iter::once(lines.len().to_string()).chain(lines));
    Noted { value: lines.map(|line| line + "\n").collect(), notes }
}

fn losses(design: &Design) -> Vec<String> {
    let standard = Design::default();
    let same_numbering = super::design::Rules { numbering: Numbering::Rows, ..design.rules };
    let losses = [
        (design.grid() != standard.grid(), "The board becomes 11 x 9; objects keep their cell numbers."),
        (
            design.rules.numbering != Numbering::Rows,
            "Every row will run left to right; objects keep their cell numbers.",
        ),
        (same_numbering != standard.rules, "The rules go back to the standard ones."),
        (!design.captions.is_empty(), "Captions are left out."),
        (!design.title.is_empty(), "The title is left out."),
        (
            design.colours != standard.colours || design.cities.iter().any(|city| city.colour.is_some()),
            "Colours are left out.",
        ),
        (design.jumps().any(|(_, jump)| jump.locked), "Locks are left out."),
    ];
    losses.into_iter().filter(|(lost, _)| *lost).map(|(_, note)| note.to_owned()).collect()
}
