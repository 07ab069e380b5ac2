use crate::language::{Language, say};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A place in the playing order. It counts from 0 here, and from 1 wherever it is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, schemars::JsonSchema)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count as u8).map(Self)
    }

    pub fn next(self, count: usize) -> Self {
        if self.0 + 1 == count as u8 { Self(0) } else { Self(self.0 + 1) }
    }

    /// Everyone else, in playing order from this seat.
    pub fn others(self, count: usize) -> impl Iterator<Item = Self> + Clone {
        let count = count as u8;
        (self.0 + 1..self.0 + count).map(move |seat| Self(if seat < count { seat } else { seat - count }))
    }

    pub fn parse(number: &str) -> Option<Self> {
        number.parse::<u8>().ok()?.checked_sub(1).map(Self)
    }
}

/// A set of seats.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats(pub u16);

impl Seats {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u16::MAX);

    /// So many, from the lowest.
    pub fn first(count: usize) -> Self {
        Self(((1_u32 << count) - 1) as u16)
    }

    pub fn has(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    pub fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.0)
    }

    pub fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.0))
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// From the lowest.
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        bits(self.0.into()).map(|index| Seat(index as u8))
    }

    /// In playing order, from `first` if it is among them.
    pub fn starting_with(self, first: Seat) -> impl Iterator<Item = Seat> + Clone {
        bits(self.0.rotate_right(first.0.into()).into()).map(move |index| Seat((index as u8 + first.0) % 16))
    }
}

/// The places of the bits that are set, from the lowest.
#[inline]
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(place)
    })
}

impl From<Seat> for Seats {
    fn from(seat: Seat) -> Self {
        Self(1 << seat.0)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.index() + 1).fmt(f)
    }
}

impl Serialize for Seat {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.index() + 1).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        std::num::NonZeroU8::deserialize(from).map(|number| Self(number.get() - 1))
    }
}

/// How well a computer plays, in games that tell levels apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Novice,
    #[default]
    Skilled,
    Expert,
}

/// A level for each seat. The last stands for the remaining seats, and with none all are skilled.
#[derive(Clone, Debug, Default)]
pub struct Levels(pub Vec<Level>);

impl Levels {
    pub const USUAL: &Self = &Self(Vec::new());

    pub fn of(&self, seat: Seat) -> Level {
        self.0.get(seat.index().min(self.0.len().wrapping_sub(1))).copied().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    /// At this screen.
    Person,
    /// One person or a team, in a hosted game.
    Phone,
    Computer(Level),
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub name: String,
    pub control: Control,
    /// Which of the game's pawns they move.
    pub piece: u8,
}

impl Player {
    pub const PLAIN_PAWNS: u8 = 8;

    /// The colour of a plain pawn, which is also its player's name until they choose another.
    pub fn pawn_name(piece: u8, language: Language) -> Option<String> {
        (piece < Self::PLAIN_PAWNS).then(|| say!(language, "pawn-colour", piece))
    }

    pub fn pawn_names(language: Language) -> impl Iterator<Item = String> {
        (0..).map_while(move |piece| Self::pawn_name(piece, language))
    }

    /// One person, who begins, against computers.
    pub fn table(names: impl IntoIterator<Item = String>) -> Vec<Self> {
        let control = |piece| if piece == 0 { Control::Person } else { Control::Computer(Level::default()) };
        names.into_iter().zip(0..).map(|(name, piece)| Self { name, control: control(piece), piece }).collect()
    }

    /// Whether they sit at this screen.
    pub fn is_person(&self) -> bool {
        self.control == Control::Person
    }

    pub fn is_computer(&self) -> bool {
        matches!(self.control, Control::Computer(_))
    }
}

impl From<Seat> for crate::language::Arg {
    fn from(seat: Seat) -> Self {
        Self::label(seat)
    }
}
