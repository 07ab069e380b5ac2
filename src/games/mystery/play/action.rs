//! What can be done in a mystery.

use crate::{
    engine::Seat,
    games::mystery::{Card, Place, RoomId, Triple},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Roll,
    Go(Place),
    Passage(RoomId),
    Suggest { suspect: Card, weapon: Card },
    Show(Card),
    Accuse(Triple),
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    Deal,
    Weapons,
    Dice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Who holds each card; `None` is the envelope.
    Deal(Vec<Option<Seat>>),
    /// The room of each weapon.
    Weapons(Vec<RoomId>),
    Dice(Vec<u8>),
}

impl Outcome {
    pub fn chance(&self) -> Chance {
        match self {
            Self::Deal(_) => Chance::Deal,
            Self::Weapons(_) => Chance::Weapons,
            Self::Dice(_) => Chance::Dice,
        }
    }
}
