//! The players and cities that cards have a player pick, and the words that ask for them.

use crate::{engine::Seat, games::race::CityId};

/// What a pick is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Prevent,
    Take,
    /// Whom any other deed is for.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pick {
    Player(Seat),
    City(CityId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Among {
    Players,
    Cities,
}

impl Purpose {
    pub const ALL: [Self; 3] = [Self::Prevent, Self::Take, Self::Other];

    pub fn among(self) -> Among {
        if self == Self::Take { Among::Cities } else { Among::Players }
    }

    /// The first word of the action, and the catalogues' key.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Prevent => "prevent",
            Self::Take => "take",
            Self::Other => "pick",
        }
    }
}
