use super::{Board, Card, Category, Place, RoomId, Triple};
use crate::engine::{Illegal, Seat, words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Who holds each card; `None` is the envelope.
    Deal(Option<Vec<Option<Seat>>>),
    /// The room of each weapon.
    PlaceWeapons(Option<Vec<RoomId>>),
    Roll(Option<Vec<u8>>),
    Go(Place),
    Passage(RoomId),
    Suggest {
        suspect: Card,
        weapon: Card,
    },
    Show(Card),
    Accuse(Triple),
    End,
}

impl Action {
    pub(super) fn parse(board: &Board, text: &str) -> Result<Self, Illegal> {
        let (verb, rest) = text.trim_start().split_once(' ').unwrap_or((text.trim(), ""));
        let numbers = || -> Result<Option<Vec<u8>>, String> {
            let number =
                |word: &str| word.parse::<u8>().map_err(|_| format!("“{word}” is not a number that fits here."));
            Ok(Some(rest.split_whitespace().map(number).collect::<Result<Vec<_>, _>>()?)
                .filter(|numbers| !numbers.is_empty()))
        };
        let card = |name: &str| words::find_name(board.design.card_names(), name).map(|index| Card(index as u8));
        let of = |category, name: &str| card(name).filter(|&card| board.deck(category).contains(card));
        let room = || {
            let card = of(Category::Room, rest).ok_or_else(|| format!("There is no room called “{rest}”."))?;
            Ok::<_, String>(RoomId(board.locate(card).1 as u8))
        };
        // A name may itself hold " with " or " in ", so every way to cut the text is tried.
        let culprit = |text: &str| {
            cuts(text, " with ").find_map(|(who, what)| of(Category::Suspect, who).zip(of(Category::Weapon, what)))
        };
        Ok(match verb {
            "deal" => Self::Deal(
                numbers()?.map(|seats| seats.into_iter().map(|seat| seat.checked_sub(1).map(Seat)).collect()),
            ),
            "weapons" => Self::PlaceWeapons(
                numbers()?.map(|rooms| rooms.into_iter().map(|room| RoomId(room.wrapping_sub(1))).collect()),
            ),
            "roll" => Self::Roll(numbers()?),
            "move" => Self::Go(Place::Corridor(rest.trim().parse()?)),
            "enter" => Self::Go(Place::Room(room()?)),
            "passage" => Self::Passage(room()?),
            "show" => Self::Show(card(rest).ok_or_else(|| format!("There is no card called “{rest}”."))?),
            "suggest" => {
                let (suspect, weapon) =
                    culprit(rest).ok_or("Name this design's cards: suggest SUSPECT with WEAPON.")?;
                Self::Suggest { suspect, weapon }
            }
            "accuse" => {
                let named = cuts(rest, " in ").find_map(|(before, room)| culprit(before).zip(of(Category::Room, room)));
                let ((suspect, weapon), room) =
                    named.ok_or("Name this design's cards: accuse SUSPECT with WEAPON in ROOM.")?;
                Self::Accuse([suspect, weapon, room])
            }
            "end" if rest.trim().is_empty() => Self::End,
            _ => return Err("That is not an action of the mystery.".into()),
        })
    }

    pub(super) fn format(&self, board: &Board) -> String {
        fn numbered<T>(verb: &str, values: &Option<Vec<T>>, number: impl Fn(&T) -> usize) -> String {
            values.iter().flatten().fold(verb.to_owned(), |text, value| format!("{text} {}", number(value)))
        }
        match *self {
            Self::Deal(ref holders) => numbered("deal", holders, |holder| holder.map_or(0, |seat| seat.index() + 1)),
            Self::PlaceWeapons(ref rooms) => numbered("weapons", rooms, |room| room.index() + 1),
            Self::Roll(ref dice) => numbered("roll", dice, |&die| die.into()),
            Self::Go(Place::Corridor(pos)) => format!("move {pos}"),
            Self::Go(Place::Room(room)) => format!("enter {}", board.room_name(room)),
            Self::Passage(room) => format!("passage {}", board.room_name(room)),
            Self::Suggest { suspect, weapon } => format!("suggest {} with {}", board.name(suspect), board.name(weapon)),
            Self::Show(card) => format!("show {}", board.name(card)),
            Self::Accuse(cards) => {
                let [suspect, weapon, room] = cards.map(|card| board.name(card));
                format!("accuse {suspect} with {weapon} in {room}")
            }
            Self::End => "end".into(),
        }
    }
}

fn cuts<'a>(text: &'a str, word: &'static str) -> impl Iterator<Item = (&'a str, &'a str)> {
    text.match_indices(word).take(8).map(move |(at, _)| (&text[..at], &text[at + word.len()..]))
}
