//! The grid files of the original game's other editions: ladders, snakes and cards, whose numbers mean other things in each.

use super::{
    CELLS, GridError,
    lines::{AMOUNTS, Line, Section, unpriced},
    run_on::{self, Form},
};
use crate::{
    games::{
        Noted,
        race::{
            Card, CardAt, City, Coins, Design, JumpKind,
            cards::{CardOption, Deed, Effect, Landmark, OwnCard, Who},
            default_amount,
            ready::{by_throw, gains, goes_to, misses},
        },
    },
    language::{Arg, Language, Message, message, say},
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

pub fn read(sections: [&Section<'_>; 3], earlier_notes: &[Message], language: Language) -> Result<Editions, GridError> {
    let [old, new] = Edition::ALL.map(|edition| Reader::new(edition, earlier_notes, language).read(sections));
    let fit = |reading: &Result<Reader, _>| reading.as_ref().map_or(Fit::Invalid, |reader| reader.fit);
    let evident = match (&old, &new) {
        (Err(error), Err(_)) => return Err(error.clone()),
        (Ok(old), Ok(new)) if old.design == new.design => Some(Edition::Of2019),
        _ if fit(&old) == fit(&new) => None,
        _ => Some(if fit(&old) > fit(&new) { Edition::Of2019 } else { Edition::Of2021 }),
    };
    let readings = [old, new].map(|reading| reading.map(|reader| Noted { value: reader.design, notes: reader.notes }));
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
    notes: Vec<Message>,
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

fn station_name(number: impl std::fmt::Display, language: Language) -> String {
    say!(language, "grid-card-station", number = Arg::label(number))
}

impl Reader {
    fn new(edition: Edition, earlier_notes: &[Message], language: Language) -> Self {
        let mut design = Design { cities: Vec::new(), language: language.into(), ..Design::default() };
        design.rules.starting_coins = Coins(100);
        let opening = message!("grid-read-as-edition", year = edition.year());
        Self { edition, design, notes: [&[opening], earlier_notes].concat(), fit: Fit::Valid, unpriced: Vec::new() }
    }

    fn read(mut self, [ladders, snakes, cards]: [&Section<'_>; 3]) -> Result<Self, GridError> {
        let jump = |_: &mut Self, line: &Line<'_>| line.jump();
        self.design.ladders = self.objects(ladders, &[vec![CELLS, CELLS]], jump)?;
        self.design.snakes = self.objects(snakes, &[vec![CELLS, CELLS]], jump)?;
        let forms = self.edition.forms();
        self.design.cards = self.objects(cards, &forms, Self::card)?;
        let language = self.design.language();
        let lacks_terms = |name: &str| {
            !cards.lines.iter().any(|line| line.words.len() > 2 && station_name(line.words[0], language) == name)
        };
        let lacking = self.unpriced.iter().any(|(name, _)| lacks_terms(name)).then_some(Fit::Invalid);
        self.fit = cards.lines.iter().map(|line| fit(line, &forms)).chain(lacking).min().unwrap_or(Fit::Valid);
        self.notes.extend(self.unpriced.iter().map(|(name, line)| unpriced(*line, &City::new(name))));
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
            let parts = Arg::some(found.iter().map(|words| message!("quoted", text = words.join(" "))), 6);
            self.notes.push(message!("grid-run-together", line = Arg::label(line.number), parts));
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
        let (cards, notes, language) = (self.edition.cards(), &mut self.notes, self.design.language());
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
                (say!(language, "grid-card-gain", amount = Arg::label(amount)), "💰", gains(amount as i32))
            }
            Meaning::Next(JumpKind::Ladder) => {
                (say!(language, "grid-card-next-ladder"), "🪜", Effect::Next(Landmark::Jump(JumpKind::Ladder)))
            }
            Meaning::Next(JumpKind::Snake) => {
                (say!(language, "grid-card-next-snake"), "🐍", Effect::Next(Landmark::Jump(JumpKind::Snake)))
            }
            Meaning::ByThrow(1) => (say!(language, "grid-card-on-again"), "⏩", by_throw(1)),
            Meaning::ByThrow(times) => (say!(language, "grid-card-back-again"), "⏪", by_throw(times)),
            Meaning::Again => (language.stock("Throw again"), "🎲", Effect::Again),
            Meaning::Miss => (language.stock("Miss a turn"), "😴", misses(1)),
            Meaning::GoTo => {
                let to =
                    place.map_or_else(|| line.parameter(notes, 2, "cell", CELLS, 1), |(x, y)| (8 - y) * 11 + x + 1);
                (say!(language, "grid-card-go-to", cell = Arg::label(to)), "🧭", Effect::me(goes_to(to as u32)))
            }
            Meaning::Restart => (say!(language, "grid-card-send-back"), "🌀", Effect::For(Who::Ahead, goes_to(0))),
            Meaning::Prison => {
                let cost = line.amount(notes, 2, "bail", default_amount());
                let bail = CardOption { label: say!(language, "grid-card-pay-bail"), cost, ..CardOption::default() };
                let stay = CardOption {
                    label: say!(language, "grid-card-stay-in-prison"),
                    effects: vec![misses(3)],
                    ..CardOption::default()
                };
                (say!(language, "grid-card-prison", bail = Arg::label(cost.0)), "🚔", Effect::Choose(vec![bail, stay]))
            }
            Meaning::GiveStation => {
                (say!(language, "grid-card-give-station"), "🎁", Effect::For(Who::Poorest, Deed::GiveCity))
            }
        };
        let name =
            self.design.add_own_card(OwnCard::new(&name, emoji, [effect])).map_err(|_| GridError::TooManyCards)?;
        Ok(CardAt { cell, card: Card::Own(name) })
    }

    /// The first line that gives a station's price and fee sets them. Returns its name.
    fn station(&mut self, line: &Line<'_>, number: i64) -> String {
        let name = station_name(number, self.design.language());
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
