//! The grid files of the original game's other editions: ladders, snakes and cards, whose numbers mean other things in each.

use super::{
    CELLS, GridError,
    lines::{AMOUNTS, Line, Section},
    run_on::{self, Form},
};
use crate::{
    engine::words,
    games::{
        Noted,
        race::{
            Card, CardAt, City, Coins, Design, JumpKind,
            cards::{CardOption, Deed, Effect, Landmark, OwnCard, Who},
            default_amount,
            ready::{by_throw, gains, goes_to, misses},
        },
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    Of2019,
    Of2021,
}

/// One file as each edition reads it. At least one can.
#[derive(Clone, Debug)]
pub struct Editions {
    readings: [Result<Noted<Design>, GridError>; 2],
    /// The edition that the file's own lines show it to be from.
    pub evident: Option<Edition>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    LoseCoins,
    GainCoins,
    Next(JumpKind),
    ByThrow(i32),
    Again,
    Miss,
    GoTo,
    Restart,
    Prison,
    Station,
    GiveStation,
}

impl Edition {
    pub const ALL: [Self; 2] = [Self::Of2019, Self::Of2021];

    pub fn year(self) -> &'static str {
        ["2019", "2021"][self as usize]
    }

    /// By number, from 1.
    #[rustfmt::skip]
    fn cards(self) -> &'static [Meaning] {
        use {JumpKind::*, Meaning::*};
        match self {
            Self::Of2019 => &[
                LoseCoins, GainCoins, Next(Ladder), Next(Snake), ByThrow(1), ByThrow(-1), Again, Miss, GoTo,
                Station, Station, Station, Station, Station,
            ],
            Self::Of2021 => &[
                LoseCoins, Next(Ladder), Again, Miss, ByThrow(-1), GoTo, Restart, Prison, Station, Station, Station,
                GiveStation,
            ],
        }
    }

    /// Every form that a card's line can have.
    fn forms(self) -> Vec<Form> {
        let forms = self.cards().iter().zip(1..).flat_map(|(meaning, number)| {
            let parameters = match meaning {
                Meaning::LoseCoins | Meaning::GainCoins | Meaning::Prison => vec![vec![AMOUNTS]],
                Meaning::GoTo if self == Self::Of2021 => vec![vec![CELLS], vec![0..=10, 0..=8]],
                Meaning::GoTo => vec![vec![CELLS]],
                Meaning::Station => vec![vec![], vec![AMOUNTS, AMOUNTS]],
                _ => vec![vec![]],
            };
            parameters.into_iter().map(move |parameters| [vec![number..=number, CELLS], parameters].concat())
        });
        forms.collect()
    }
}

impl Editions {
    pub fn reading(&self, edition: Edition) -> Result<&Noted<Design>, &GridError> {
        self.readings[edition as usize].as_ref()
    }
}

pub fn read(sections: [&Section<'_>; 3], earlier_notes: &[String]) -> Result<Editions, GridError> {
    let [old, new] = Edition::ALL.map(|edition| Reader::new(edition, earlier_notes).read(sections));
    let fit = |reading: &Result<Reader, _>| reading.as_ref().map_or(Fit::Invalid, |reader| reader.fit);
    let evident = match (&old, &new) {
        (Err(error), Err(_)) => return Err(error.clone()),
        (Ok(old), Ok(new)) if old.design == new.design => Some(Edition::Of2019),
        _ if fit(&old) == fit(&new) => None,
        _ => Some(if fit(&old) > fit(&new) { Edition::Of2019 } else { Edition::Of2021 }),
    };
    let readings = [old, new].map(|reading| {
        reading.map(|reader| Noted { value: reader.design, notes: reader.notes.into_iter().map(Into::into).collect() })
    });
    Ok(Editions { readings, evident })
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Invalid,
    /// Junk follows a card that is whole without it.
    ButForJunk,
    /// Junk may stand in any parameter's place, whatever its value.
    Valid,
}

struct Reader {
    edition: Edition,
    design: Design,
    notes: Vec<String>,
    /// Of its worst card.
    fit: Fit,
    /// The first line of each station that has not had its price and fee.
    unpriced: Vec<(String, usize)>,
}

fn fit(line: &Line<'_>, forms: &[Form]) -> Fit {
    let holds = |(index, range)| line.value(index, range).is_some() || line.has_junk_at(index);
    let fitting =
        forms.iter().filter(|form| form.len() >= line.length_without_junk() && form.iter().enumerate().all(holds));
    let fits = fitting.map(|form| if form.len() == line.words.len() { Fit::Valid } else { Fit::ButForJunk });
    fits.max().unwrap_or(Fit::Invalid)
}

fn station_name(number: impl std::fmt::Display) -> String {
    format!("Station {number}")
}

impl Reader {
    fn new(edition: Edition, earlier_notes: &[String]) -> Self {
        let mut design = Design { cities: Vec::new(), ..Design::default() };
        design.rules.starting_coins = Coins(100);
        let opening = format!("The file has three sections, and was read as the {} edition's.", edition.year());
        Self { edition, design, notes: [&[opening], earlier_notes].concat(), fit: Fit::Valid, unpriced: Vec::new() }
    }

    fn read(mut self, [ladders, snakes, cards]: [&Section<'_>; 3]) -> Result<Self, GridError> {
        let jump = |_: &mut Self, line: &Line<'_>| line.jump();
        self.design.ladders = self.objects(ladders, &[vec![CELLS, CELLS]], jump)?;
        self.design.snakes = self.objects(snakes, &[vec![CELLS, CELLS]], jump)?;
        let forms = self.edition.forms();
        self.design.cards = self.objects(cards, &forms, Self::card)?;
        let lacks_terms =
            |name: &str| !cards.lines.iter().any(|line| line.words.len() > 2 && station_name(line.words[0]) == name);
        let unpriced = self.unpriced.iter().any(|(name, _)| lacks_terms(name)).then_some(Fit::Invalid);
        self.fit = cards.lines.iter().map(|line| fit(line, &forms)).chain(unpriced).min().unwrap_or(Fit::Valid);
        for (name, line) in &self.unpriced {
            let City { price, fee, .. } = City::new(name);
            self.notes.push(format!("Line {line}: {name} has no price and fee; {} and {} were used.", price.0, fee.0));
        }
        self.design.cities.sort_by(|a, b| (a.name.len(), &a.name).cmp(&(b.name.len(), &b.name)));
        Ok(self)
    }

    fn objects<T>(
        &mut self,
        section: &Section<'_>,
        forms: &[Form],
        read: impl Fn(&mut Self, &Line<'_>) -> Result<T, GridError>,
    ) -> Result<Vec<T>, GridError> {
        let mut objects = Vec::new();
        for line in &section.lines {
            // A line that is merely short has lost a value, unless a number on it is too large to be a cell.
            let may_have_run_on =
                fit(line, forms) == Fit::Invalid && (line.words.len() > 2 || line.cell(line.words.len() - 1).is_err());
            let Some(found) = may_have_run_on.then(|| run_on::objects(&line.words, forms)).flatten() else {
                objects.push(read(self, line)?);
                continue;
            };
            let found: Vec<Vec<_>> = found.iter().map(|numbers| numbers.iter().map(i64::to_string).collect()).collect();
            let shown = words::list_some(found.iter().map(|words| format!("“{}”", words.join(" "))), 6);
            self.notes.push(format!("Line {}: numbers have run together; it was read as {shown}.", line.number));
            for words in &found {
                objects.push(read(
                    self,
                    &Line { number: line.number, words: words.iter().map(String::as_str).collect() },
                )?);
            }
        }
        self.notes.extend(section.miscount(objects.len()));
        Ok(objects)
    }

    fn card(&mut self, line: &Line<'_>) -> Result<CardAt, GridError> {
        let (cards, notes) = (self.edition.cards(), &mut self.notes);
        let unknown = GridError::NotACard { line: line.number, highest: cards.len() };
        let (number, cell) = (line.value(0, &(1..=cards.len() as i64)).ok_or(unknown)?, line.cell(1)?);
        let meaning = cards[number as usize - 1];
        let place = line.value(2, &(0..=10)).zip(line.value(3, &(0..=8))).filter(|_| self.edition == Edition::Of2021);
        let parameters = match meaning {
            Meaning::GoTo => 1 + usize::from(place.is_some()),
            Meaning::LoseCoins | Meaning::GainCoins | Meaning::Prison => 1,
            Meaning::Station => 2,
            _ => 0,
        };
        notes.extend(line.stray_from(2 + parameters));
        let (name, emoji, effect) = match meaning {
            Meaning::LoseCoins => {
                return Ok(CardAt { cell, card: Card::LoseCoins(line.amount(notes, 2, "amount", default_amount())) });
            }
            Meaning::Station => return Ok(CardAt { cell, card: Card::City(self.station(line, number)) }),
            Meaning::GainCoins => {
                let amount = line.amount(notes, 2, "amount", default_amount()).0;
                (format!("Gain {amount}"), "💰", gains(amount as i32))
            }
            Meaning::Next(JumpKind::Ladder) => {
                ("Next ladder".into(), "🪜", Effect::Next(Landmark::Jump(JumpKind::Ladder)))
            }
            Meaning::Next(JumpKind::Snake) => {
                ("Next snake".into(), "🐍", Effect::Next(Landmark::Jump(JumpKind::Snake)))
            }
            Meaning::ByThrow(1) => ("On again".into(), "⏩", by_throw(1)),
            Meaning::ByThrow(times) => ("Back again".into(), "⏪", by_throw(times)),
            Meaning::Again => ("Throw again".into(), "🎲", Effect::Again),
            Meaning::Miss => ("Miss a turn".into(), "😴", misses(1)),
            Meaning::GoTo => {
                let to = place
                    .map_or_else(|| line.parameter(notes, 2, "cell to go to", CELLS, 1), |(x, y)| (8 - y) * 11 + x + 1);
                (format!("Go to {to}"), "🧭", Effect::me(goes_to(to as u32)))
            }
            Meaning::Restart => ("Send back".into(), "🌀", Effect::For(Who::Ahead, goes_to(0))),
            Meaning::Prison => {
                let cost = line.amount(notes, 2, "bail", default_amount());
                let bail = CardOption { label: "Pay the bail".into(), cost, ..CardOption::default() };
                let stay =
                    CardOption { label: "Stay in prison".into(), effects: vec![misses(3)], ..CardOption::default() };
                (format!("Prison, bail {}", cost.0), "🚔", Effect::Choose(vec![bail, stay]))
            }
            Meaning::GiveStation => ("Give a station".into(), "🎁", Effect::For(Who::Poorest, Deed::GiveCity)),
        };
        let name =
            self.design.add_own_card(OwnCard::new(&name, emoji, [effect])).map_err(|_| GridError::TooManyCards)?;
        Ok(CardAt { cell, card: Card::Own(name) })
    }

    /// The first line that gives a station's price and fee sets them. Returns its name.
    fn station(&mut self, line: &Line<'_>, number: i64) -> String {
        let name = station_name(number);
        let index = self.design.city_id(&name).map_or(self.design.cities.len(), |id| id.index());
        if index == self.design.cities.len() {
            self.design.cities.push(City::new(&name));
            self.unpriced.push((name.clone(), line.number));
        }
        if line.length_without_junk() > 2 {
            let city = &mut self.design.cities[index];
            let stated = line.city_terms(&mut self.notes, city);
            if self.unpriced.iter().any(|(other, _)| *other == name) {
                self.unpriced.retain(|(other, _)| *other != name);
                *city = stated;
            } else {
                self.notes.extend(line.repeats_terms(city, &stated));
            }
        } else if line.words.len() <= 4 {
            self.notes.extend(line.stray_from(2));
        }
        name
    }
}
