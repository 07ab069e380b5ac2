//! Cards, numbered through the suspects, then the weapons, then the rooms.

use crate::engine::bits;
use std::ops;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Suspect,
    Weapon,
    Room,
}

/// A suspect, a weapon and a room, in that order.
pub type Triple = [Card; 3];

/// The largest deck has 64 cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CardSet(pub u64);

impl Card {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl RoomId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Category {
    pub const ALL: [Self; 3] = [Self::Suspect, Self::Weapon, Self::Room];

    pub fn name(self) -> &'static str {
        ["suspect", "weapon", "room"][self as usize]
    }
}

impl CardSet {
    pub fn contains(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn first(self) -> Option<Card> {
        (!self.is_empty()).then(|| Card(self.0.trailing_zeros() as u8))
    }

    /// The card, if there is just one.
    pub fn only(self) -> Option<Card> {
        self.first().filter(|_| self.len() == 1)
    }

    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        bits(self.0).map(|index| Card(index as u8))
    }

    /// Each of these cards with each of the others.
    pub fn each_with(self, others: Self) -> impl Iterator<Item = (Card, Card)> + Clone {
        self.iter().flat_map(move |card| others.iter().map(move |other| (card, other)))
    }
}

impl From<Card> for CardSet {
    fn from(card: Card) -> Self {
        Self(1 << card.0)
    }
}

impl From<Triple> for CardSet {
    fn from(cards: Triple) -> Self {
        cards.into_iter().collect()
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self(0), |set, card| set | card)
    }
}

impl<T: Into<CardSet>> ops::BitOr<T> for CardSet {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<CardSet>> ops::BitAnd<T> for CardSet {
    type Output = Self;

    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<CardSet>> ops::Sub<T> for CardSet {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}
