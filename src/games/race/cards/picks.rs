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

pub struct Wording {
    pub among: Among,
    /// The first word of the action, and of each answer's button.
    pub verb: &'static str,
    pub prompt: &'static str,
    /// Why nothing else may be done meanwhile.
    pub reminder: &'static str,
}

impl Purpose {
    pub const ALL: [Self; 3] = [Self::Prevent, Self::Take, Self::Other];

    pub fn wording(self) -> Wording {
        match self {
            Self::Prevent => Wording {
                among: Among::Players,
                verb: "prevent",
                prompt: "Who must miss a roll?",
                reminder: "First pick a player to prevent.",
            },
            Self::Take => Wording {
                among: Among::Cities,
                verb: "take",
                prompt: "Which city will you take?",
                reminder: "First pick a city to take.",
            },
            Self::Other => Wording {
                among: Among::Players,
                verb: "pick",
                prompt: "Pick a player.",
                reminder: "First pick a player.",
            },
        }
    }
}
