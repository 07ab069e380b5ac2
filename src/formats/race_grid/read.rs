//! Reads a grid file, repairing what has one sensible reading.

use super::{
    CARD_COUNT, Editions, GridError, editions,
    lines::{Line, Section, sections, unpriced},
};
use crate::{
    engine::Editable,
    games::{
        Noted,
        race::{Card, CardAt, CityId, CoinSet, Design, MAX_TURNS, Parity, STANDARD_CITIES, Target, default_amount},
    },
    language::{Arg, Language, Message, message},
};

const FIRST_CITY_CARD: usize = 7;

#[derive(Debug)]
pub enum Grid {
    Original(Box<Noted<Design>>),
    /// With three sections.
    Other(Box<Editions>),
}

/// The names of cities and cards come in `language`.
pub fn read(text: &str, language: Language) -> Result<Grid, GridError> {
    let mut notes = Vec::new();
    let sections = sections(text, &mut notes)?;
    let [ladders, snakes, third, fourth] = match &sections[..] {
        [a, b, c, d] => [a, b, c, d],
        [a, b, c] => return editions::read([a, b, c], &notes, language).map(|editions| Grid::Other(editions.into())),
        [_, _, _, _, extra, ..] => return Err(GridError::FifthSection { line: extra.heading }),
        few => return Err(GridError::TooFewSections(few.len())),
    };
    notes.extend(sections.iter().filter_map(|section| section.miscount(section.lines.len())));
    let blank = Design::default().made_for(language);
    let reading = |coins, cards| {
        Reader { design: blank.clone(), priced: [false; 5], notes: Vec::new() }.read([ladders, snakes, coins, cards])
    };
    let read = match (reading(third, fourth), reading(fourth, third)) {
        (Ok(coins_first), Ok(cards_first)) if cards_first.notes.len() <= coins_first.notes.len() => {
            notes.extend(
                (cards_first.value != coins_first.value)
                    .then(|| message!("grid-read-as-coin-sets", line = Arg::label(third.heading))),
            );
            coins_first
        }
        (Ok(coins_first), _) => coins_first,
        (Err(_), Ok(cards_first)) => {
            notes.push(message!("grid-read-as-cards", line = Arg::label(third.heading)));
            cards_first
        }
        // Blame a line under the likelier reading: only cards have parameters.
        (Err(_), Err(cards_first)) if third.has_parameters() && !fourth.has_parameters() => return Err(cards_first),
        (Err(coins_first), Err(_)) => return Err(coins_first),
    };
    notes.extend(read.notes);
    Ok(Grid::Original(Noted { value: read.value, notes }.into()))
}

struct Reader {
    design: Design,
    /// Which cities have had their price and fee.
    priced: [bool; STANDARD_CITIES.len()],
    notes: Vec<Message>,
}

impl Reader {
    fn read(mut self, [ladders, snakes, coins, cards]: [&Section<'_>; 4]) -> Result<Noted<Design>, GridError> {
        self.design.ladders = ladders.lines.iter().map(Line::jump).collect::<Result<_, _>>()?;
        self.design.snakes = snakes.lines.iter().map(Line::jump).collect::<Result<_, _>>()?;
        for line in &coins.lines {
            if line.words.len() != 2 {
                return Err(GridError::NotACoinSet { line: line.number });
            }
            let set =
                CoinSet { cell: line.cell(0)?, amount: line.amount(&mut self.notes, 1, "amount", default_amount()) };
            self.design.coins.push(set);
        }
        for line in &cards.lines {
            let card = self.card(line)?;
            self.design.cards.push(CardAt { cell: line.cell(1)?, card });
        }
        for id in self.design.city_ids().filter(|id| !self.priced[id.index()]) {
            let city = self.design.city(id);
            if let Some(index) = self.design.cards.iter().position(|at| at.card.city() == Some(&city.name)) {
                self.notes.push(unpriced(cards.lines[index].number, city));
            }
        }
        Ok(Noted { value: self.design, notes: self.notes })
    }

    fn card(&mut self, line: &Line<'_>) -> Result<Card, GridError> {
        let number = line
            .value(0, &(1..=CARD_COUNT as i64))
            .ok_or(GridError::NotACard { line: line.number, highest: CARD_COUNT })? as usize;
        let mut card = Card::all(STANDARD_CITIES).swap_remove(number - 1);
        let mut turns = |index, turns: &mut u32| {
            *turns = line.parameter(&mut self.notes, index, "turns", 1..=MAX_TURNS.into(), (*turns).into()) as u32
        };
        let parameters = match &mut card {
            Card::Freeze { cells, turns: lost } => {
                turns(3, lost);
                *cells = [Parity::Even, Parity::Odd][line.parameter(&mut self.notes, 2, "parity", 0..=1, 1) as usize];
                2
            }
            Card::BenefitAll { turns: lasts } => {
                turns(2, lasts);
                1
            }
            Card::LoseCoins(amount) => {
                *amount = line.amount(&mut self.notes, 2, "amount", *amount);
                1
            }
            Card::Next(target) => {
                *target = Target::ALL[line.parameter(&mut self.notes, 2, "target", 1..=4, 1) as usize - 1];
                1
            }
            Card::City(name) => {
                let id = CityId((number - FIRST_CITY_CARD) as u8);
                name.clone_from(&self.design.city(id).name);
                self.city_terms(line, id);
                2
            }
            _ => 0,
        };
        self.notes.extend(line.stray_from(2 + parameters));
        Ok(card)
    }

    /// The first line that gives a city's price and fee sets them.
    fn city_terms(&mut self, line: &Line<'_>, id: CityId) {
        if line.length_without_junk() == 2 {
            return self.notes.extend(line.stray_from(2).filter(|_| line.words.len() <= 4));
        }
        let stated = line.city_terms(&mut self.notes, self.design.city(id));
        if std::mem::replace(&mut self.priced[id.index()], true) {
            self.notes.extend(line.repeats_terms(self.design.city(id), &stated));
        } else {
            self.design.cities[id.index()] = stated;
        }
    }
}
