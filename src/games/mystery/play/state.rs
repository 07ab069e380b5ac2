use super::walk::Target;
use crate::{
    engine::{Seat, Status},
    games::mystery::{Board, Card, CardSet, Place, RoomId, Triple},
};

/// A mystery in progress, secrets included. Players get a `View` of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub seats: Vec<Detective>,
    /// By suspect.
    pub pawns: Vec<Place>,
    /// By weapon; empty until they are placed.
    pub weapons: Vec<RoomId>,
    pub envelope: CardSet,
    pub turn: Seat,
    pub phase: Phase,
    /// Where the roll reaches, while the pawn has yet to move.
    pub targets: Vec<Target>,
    /// The cells looked at in finding the targets of all rolls, by which a playtest counts its effort.
    pub looks: u64,
    pub clues: Vec<Clue>,
    /// Rounds and turns begun.
    pub rounds: u32,
    pub turns: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detective {
    pub suspect: Card,
    pub hand: CardSet,
    /// They accused wrongly.
    pub out: bool,
    /// Another's suggestion has moved their pawn since their last turn.
    pub summoned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Deal,
    PlaceWeapons,
    /// The turn has just begun.
    Start,
    Walk,
    Moved {
        may_suggest: bool,
    },
    Show {
        cards: Triple,
        by: Seat,
    },
    Over {
        winner: Option<Seat>,
    },
}

/// Something that happened at the table and tells about the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// All who sit between the two passed. `card` is known only to those two.
    Suggestion {
        by: Seat,
        cards: Triple,
        shown_by: Option<Seat>,
        card: Option<Card>,
    },
    WrongAccusation {
        by: Seat,
        cards: Triple,
    },
}

impl State {
    pub fn new(board: &Board, suspects: impl Iterator<Item = Card>) -> Self {
        Self {
            seats: suspects
                .map(|suspect| Detective { suspect, hand: CardSet::default(), out: false, summoned: false })
                .collect(),
            pawns: board.starts().collect(),
            weapons: Vec::new(),
            envelope: CardSet::default(),
            turn: Seat(0),
            phase: Phase::Deal,
            targets: Vec::new(),
            looks: 0,
            clues: Vec::new(),
            rounds: 1,
            turns: 1,
        }
    }

    pub fn status(&self) -> Status {
        match self.phase {
            Phase::Over { winner } => Status::Over { winners: winner.into_iter().collect() },
            Phase::Show { by, .. } => Status::Turn(by),
            _ => Status::Turn(self.turn),
        }
    }

    pub fn detective(&self, seat: Seat) -> &Detective {
        &self.seats[seat.index()]
    }

    /// Where the pawn of the player on turn is.
    pub fn here(&self) -> Place {
        self.pawns[self.detective(self.turn).suspect.index()]
    }

    /// The seats in the order of dealing: counter-clockwise from the first, without end.
    pub fn dealing_order(&self) -> impl Iterator<Item = Seat> + use<> {
        let count = self.seats.len();
        (0..).map(move |card| Seat(((count - card % count) % count) as u8))
    }
}
