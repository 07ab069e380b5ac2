//! A mystery's actions and position as text.

use super::{Board, Card, CardSet, Category, Chance, Choice, Odds, Outcome, Place, RoomId, State};
use crate::engine::{Action, Illegal, Notation, Seat, Stop, words};
use serde::Serialize;
use serde_json::{Map, Value};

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
            let number =
                |word: &str| word.parse::<u8>().map_err(|_| format!("“{word}” is not a number that fits here.").into());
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
        let pawns = self.design.suspects.iter().zip(&state.pawns);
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
            pawns: pawns.map(|(suspect, &place)| (suspect.name.clone(), self.place_name(place).into())).collect(),
            out: Seat::all(state.seats.len()).filter(|&seat| state.detective(seat).out).collect(),
            hands: state.seats.iter().map(|detective| names(detective.hand)).collect(),
            envelope: names(state.envelope),
            odds,
        }
    }
}

impl Board {
    fn parse_choice(&self, verb: &str, rest: &str) -> Result<Choice, Illegal> {
        let card = |name: &str| words::find_name(self.design.card_names(), name).map(|index| Card(index as u8));
        let of = |category, name: &str| card(name).filter(|&card| self.deck(category).contains(card));
        let room = || -> Result<RoomId, Illegal> {
            let card = of(Category::Room, rest).ok_or_else(|| format!("There is no room called “{rest}”."))?;
            Ok(RoomId(self.locate(card).1 as u8))
        };
        // A name may itself hold " with " or " in ", so every way to cut the text is tried.
        let culprit = |text: &str| {
            cuts(text, " with ").find_map(|(who, what)| of(Category::Suspect, who).zip(of(Category::Weapon, what)))
        };
        Ok(match verb {
            "move" => Choice::Go(Place::Corridor(rest.trim().parse()?)),
            "enter" => Choice::Go(Place::Room(room()?)),
            "passage" => Choice::Passage(room()?),
            "show" => Choice::Show(card(rest).ok_or_else(|| format!("There is no card called “{rest}”."))?),
            "suggest" => {
                let (suspect, weapon) =
                    culprit(rest).ok_or("Name this design's cards: suggest SUSPECT with WEAPON.")?;
                Choice::Suggest { suspect, weapon }
            }
            "accuse" => {
                let named = cuts(rest, " in ").find_map(|(before, room)| culprit(before).zip(of(Category::Room, room)));
                let ((suspect, weapon), room) =
                    named.ok_or("Name this design's cards: accuse SUSPECT with WEAPON in ROOM.")?;
                Choice::Accuse([suspect, weapon, room])
            }
            "end" if rest.trim().is_empty() => Choice::End,
            _ => return Err("That is not an action of the mystery.".into()),
        })
    }

    fn format_choice(&self, choice: Choice) -> String {
        match choice {
            Choice::Roll => "roll".into(),
            Choice::Go(Place::Corridor(pos)) => format!("move {pos}"),
            Choice::Go(Place::Room(room)) => format!("enter {}", self.room_name(room)),
            Choice::Passage(room) => format!("passage {}", self.room_name(room)),
            Choice::Suggest { suspect, weapon } => format!("suggest {} with {}", self.name(suspect), self.name(weapon)),
            Choice::Show(card) => format!("show {}", self.name(card)),
            Choice::Accuse(cards) => {
                let [suspect, weapon, room] = cards.map(|card| self.name(card));
                format!("accuse {suspect} with {weapon} in {room}")
            }
            Choice::End => "end".into(),
        }
    }
}

fn cuts<'a>(text: &'a str, word: &'static str) -> impl Iterator<Item = (&'a str, &'a str)> {
    text.match_indices(word).take(8).map(move |(at, _)| (&text[..at], &text[at + word.len()..]))
}
