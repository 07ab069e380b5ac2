//! A mystery's actions and position as text.

use crate::{
    engine::{Action, Illegal, Notation, Seat, Stop, words},
    games::mystery::{Board, Card, CardSet, Category, Chance, Choice, Odds, Outcome, Place, RoomId, State, View},
    language::message,
};
use serde::Serialize;
use serde_json::{Map, Value};

/// The word before a card's name, and its category.
type Part = (&'static str, Category);

const THEORY: [Part; 3] = [("", Category::Suspect), (" with ", Category::Weapon), (" in ", Category::Room)];
/// Bounds the work on a hostile text. Names with more such words are written in quotes.
const MAX_CUTS: usize = 8;

#[derive(Serialize)]
struct Summary<'a> {
    pawns: Map<String, Value>,
    out: Vec<Seat>,
    hands: Vec<Vec<&'a str>>,
    envelope: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    odds: Option<OddsSummary>,
}

#[derive(Serialize)]
struct OddsSummary {
    exact: bool,
    deals: Option<u128>,
    envelope: Map<String, Value>,
}

impl Notation for Board {
    fn parse(&self, text: &str) -> Result<Action<Self>, Illegal> {
        let (verb, rest) = text.trim_start().split_once(' ').unwrap_or((text.trim(), ""));
        let numbers = || -> Result<Vec<u8>, Illegal> {
            let number = |word: &str| word.parse::<u8>().map_err(|_| message!("mystery-action-number", word).into());
            rest.split_whitespace().map(number).collect()
        };
        Ok(match (verb, rest.trim()) {
            ("deal", "") => Action::Draw(Chance::Deal),
            ("weapons", "") => Action::Draw(Chance::Weapons),
            ("roll", "") => Action::Choice(Choice::Roll),
            ("deal", _) => Action::Outcome(Outcome::Deal(
                numbers()?.into_iter().map(|seat| seat.checked_sub(1).map(Seat)).collect(),
            )),
            ("weapons", _) => Action::Outcome(Outcome::Weapons(
                numbers()?.into_iter().map(|room| RoomId(room.wrapping_sub(1))).collect(),
            )),
            ("roll", _) => Action::Outcome(Outcome::Dice(numbers()?)),
            _ => Action::Choice(self.parse_choice(verb, rest)?),
        })
    }

    fn format(&self, action: &Action<Self>) -> String {
        fn numbered<T>(verb: &str, values: &[T], number: impl Fn(&T) -> usize) -> String {
            values.iter().fold(verb.to_owned(), |text, value| format!("{text} {}", number(value)))
        }
        match *action {
            Action::Choice(choice) => self.format_choice(choice),
            Action::Draw(Chance::Deal) => "deal".into(),
            Action::Draw(Chance::Weapons) => "weapons".into(),
            Action::Draw(Chance::Dice) => "roll".into(),
            Action::Outcome(Outcome::Deal(ref holders)) => {
                numbered("deal", holders, |holder| holder.map_or(0, |seat| seat.index() + 1))
            }
            Action::Outcome(Outcome::Weapons(ref rooms)) => numbered("weapons", rooms, |room| room.index() + 1),
            Action::Outcome(Outcome::Dice(ref dice)) => numbered("roll", dice, |&die| die.into()),
            Action::Ruling(never) | Action::Testing(never) => match never {},
        }
    }

    fn summary(&self, state: &State, viewer: Option<Seat>) -> impl Serialize {
        let names = |cards: CardSet| cards.iter().map(|card| self.name(card)).collect();
        let odds =
            viewer.map(|seat| Odds::new(self, &state.view(Some(seat)), &Stop::default())).map(|odds| OddsSummary {
                exact: odds.deals.is_some(),
                deals: odds.deals,
                envelope: self
                    .all_cards()
                    .iter()
                    .map(|card| (self.name(card).to_owned(), odds.share(card, None).into()))
                    .collect(),
            });
        Summary {
            pawns: self.pawns_by_name(&state.pawns),
            out: Seat::all(state.seats.len()).filter(|&seat| state.detective(seat).out).collect(),
            hands: state.seats.iter().map(|detective| names(detective.hand)).collect(),
            envelope: names(state.envelope),
            odds,
        }
    }
}

impl Board {
    /// The summary, less what the viewer may not know.
    pub fn seen_summary(&self, view: &View) -> Value {
        let out: Vec<_> = Seat::all(view.seats.len()).filter(|&seat| view.detective(seat).out).collect();
        let hand: Vec<_> = view.hand.iter().map(|card| self.name(card)).collect();
        serde_json::json!({ "pawns": self.pawns_by_name(&view.pawns), "out": out, "hand": hand })
    }

    fn pawns_by_name(&self, pawns: &[Place]) -> Map<String, Value> {
        let pawns = self.design.suspects.iter().zip(pawns);
        pawns.map(|(suspect, &place)| (suspect.name.clone(), self.place_name(place).into())).collect()
    }

    /// The words before each card of a suggestion or an accusation, whose names may follow as JSON strings.
    pub fn theory_links(is_accusation: bool) -> Vec<&'static str> {
        let (verb, cards) = if is_accusation { ("accuse ", 3) } else { ("suggest ", 2) };
        [verb].into_iter().chain(THEORY[1..cards].iter().map(|&(link, _)| link)).collect()
    }

    fn card_named(&self, name: &str) -> Option<Card> {
        words::find_name(self.design.card_names(), name).map(|index| Card(index as u8))
    }

    fn card_of(&self, category: Category, name: &str) -> Option<Card> {
        self.card_named(name).filter(|&card| self.deck(category).contains(card))
    }

    fn parse_choice(&self, verb: &str, rest: &str) -> Result<Choice, Illegal> {
        let room = || -> Result<RoomId, Illegal> {
            let card =
                self.card_of(Category::Room, rest).ok_or_else(|| message!("mystery-action-no-room", name = rest))?;
            Ok(RoomId(self.locate(card).1 as u8))
        };
        let theory =
            |parts| self.quoted_reading(rest, parts).or_else(|| self.plain_readings(rest, parts).into_iter().next());
        Ok(match verb {
            "move" => Choice::Go(Place::Corridor(rest.trim().parse()?)),
            "enter" => Choice::Go(Place::Room(room()?)),
            "passage" => Choice::Passage(room()?),
            "show" => {
                Choice::Show(self.card_named(rest).ok_or_else(|| message!("mystery-action-no-card", name = rest))?)
            }
            "suggest" => match theory(&THEORY[..2]).as_deref() {
                Some(&[suspect, weapon]) => Choice::Suggest { suspect, weapon },
                _ => return Err(message!("mystery-action-suggest").into()),
            },
            "accuse" => match theory(&THEORY).as_deref() {
                Some(&[suspect, weapon, room]) => Choice::Accuse([suspect, weapon, room]),
                _ => return Err(message!("mystery-action-accuse").into()),
            },
            "end" if rest.trim().is_empty() => Choice::End,
            _ => return Err(message!("mystery-action-unknown").into()),
        })
    }

    /// Every way to cut the text into these cards, since a name may itself hold " with " or " in ".
    fn plain_readings(&self, text: &str, parts: &[Part]) -> Vec<Vec<Card>> {
        let Some((&(link, category), before)) = parts.split_last() else { return vec![Vec::new()] };
        let cuts: Vec<_> = match before {
            [] => vec![("", text)],
            _ => {
                text.match_indices(link).take(MAX_CUTS).map(|(at, _)| (&text[..at], &text[at + link.len()..])).collect()
            }
        };
        let mut readings = Vec::new();
        for (start, card) in cuts.into_iter().filter_map(|(start, name)| Some((start, self.card_of(category, name)?))) {
            readings.extend(self.plain_readings(start, before).into_iter().map(|cards| [cards, vec![card]].concat()));
        }
        readings
    }

    /// With each name as a JSON string.
    fn quoted_reading(&self, mut text: &str, parts: &[Part]) -> Option<Vec<Card>> {
        let mut cards = Vec::new();
        for &(link, category) in parts {
            text = text.strip_prefix(link)?;
            let mut names = serde_json::Deserializer::from_str(text).into_iter::<String>();
            cards.push(self.card_of(category, &names.next()?.ok()?)?);
            text = &text[names.byte_offset()..];
        }
        text.trim().is_empty().then_some(cards)
    }

    /// Names are quoted only where the text could otherwise be read as other cards.
    fn format_theory(&self, cards: &[Card]) -> String {
        let parts = &THEORY[..cards.len()];
        let joined = |write: fn(&str) -> String| -> String {
            cards.iter().zip(parts).map(|(&card, (link, _))| format!("{link}{}", write(self.name(card)))).collect()
        };
        let plain = joined(str::to_owned);
        let is_clear = self.plain_readings(&plain, parts) == [cards] && self.quoted_reading(&plain, parts).is_none();
        if is_clear { plain } else { joined(|name| Value::from(name).to_string()) }
    }

    fn format_choice(&self, choice: Choice) -> String {
        match choice {
            Choice::Roll => "roll".into(),
            Choice::Go(Place::Corridor(pos)) => format!("move {pos}"),
            Choice::Go(Place::Room(room)) => format!("enter {}", self.room_name(room)),
            Choice::Passage(room) => format!("passage {}", self.room_name(room)),
            Choice::Suggest { suspect, weapon } => format!("suggest {}", self.format_theory(&[suspect, weapon])),
            Choice::Show(card) => format!("show {}", self.name(card)),
            Choice::Accuse(cards) => format!("accuse {}", self.format_theory(&cards)),
            Choice::End => "end".into(),
        }
    }
}
