//! What happens in a mystery, and how the log words it for each viewer.

use crate::{
    engine::{Player, Pos, Seat, Secret, words},
    games::mystery::{Board, Card, CardSet, Place, RoomId, Triple},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Dealt,
    Rolled {
        seat: Seat,
        dice: Vec<u8>,
    },
    Walked {
        seat: Seat,
        suspect: Card,
        from: Place,
        to: Place,
        path: Vec<Pos>,
    },
    /// A pawn moved without walking.
    Carried {
        suspect: Card,
        from: Place,
        to: RoomId,
        why: Carry,
    },
    Suggested {
        seat: Seat,
        cards: Triple,
    },
    Passed {
        seat: Seat,
    },
    Showed {
        seat: Seat,
        to: Seat,
        card: Secret<Card>,
    },
    Unrefuted,
    Accused {
        seat: Seat,
        cards: Triple,
    },
    Wrong {
        seat: Seat,
        envelope: Secret<CardSet>,
    },
    Ended {
        winner: Option<Seat>,
        envelope: CardSet,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carry {
    Passage(Seat),
    Summoned,
    Retired,
}

impl Board {
    /// "Professor Plum with the Rope in the Study", without articles, which names in other styles would not bear.
    pub fn theory(&self, cards: impl Into<CardSet>) -> String {
        let names = cards.into().iter().map(|card| self.brief_name(card));
        names.zip(["", " with ", " in "]).map(|(name, link)| link.to_owned() + &name).collect()
    }
}

impl Event {
    /// The pawn that it moves, from where and to where.
    pub fn journey(&self) -> Option<(Card, Place, Place)> {
        match *self {
            Self::Walked { suspect, from, to, .. } => Some((suspect, from, to)),
            Self::Carried { suspect, from, to, .. } => Some((suspect, from, Place::Room(to))),
            _ => None,
        }
    }

    pub fn seen_by(&self, viewer: Option<Seat>) -> Self {
        match *self {
            Self::Showed { seat, to, card } => {
                Self::Showed { seat, to, card: card.only_if(viewer == Some(seat) || viewer == Some(to)) }
            }
            Self::Wrong { seat, envelope } => Self::Wrong { seat, envelope: envelope.only_if(viewer == Some(seat)) },
            _ => self.clone(),
        }
    }

    pub fn describe(&self, board: &Board, players: &[Player]) -> String {
        let who = |seat: Seat| words::brief(&players[seat.index()].name);
        let room_name = |room| words::brief(board.room_name(room));
        match *self {
            Self::Dealt => "Three cards go into the envelope, and the rest are dealt.".into(),
            Self::Rolled { seat, ref dice } => format!("{} rolls {}.", who(seat), words::list(dice)),
            Self::Walked { seat, to: Place::Room(room), .. } => {
                format!("{} enters {}.", who(seat), room_name(room))
            }
            Self::Walked { seat, to: Place::Corridor(pos), .. } => format!("{} walks to {pos}.", who(seat)),
            Self::Carried { suspect, from, to, why } => match why {
                Carry::Passage(seat) if board.has_door_between(from, to) => {
                    format!("{} goes through the door to {}.", who(seat), room_name(to))
                }
                Carry::Passage(seat) => format!("{} takes the secret passage to {}.", who(seat), room_name(to)),
                Carry::Summoned => format!("{} is called to {}.", board.brief_name(suspect), room_name(to)),
                Carry::Retired => format!("{} retires to {}.", board.brief_name(suspect), room_name(to)),
            },
            Self::Suggested { seat, cards } => format!("{} suggests {}.", who(seat), board.theory(cards)),
            Self::Passed { seat } => format!("{} passes.", who(seat)),
            Self::Showed { seat, to, card: Secret::Seen(card) } => {
                format!("{} shows {} a card: {}.", who(seat), who(to), board.brief_name(card))
            }
            Self::Showed { seat, to, .. } => format!("{} shows {} a card.", who(seat), who(to)),
            Self::Unrefuted => "Nobody can show a card.".into(),
            Self::Accused { seat, cards } => format!("{} accuses {}.", who(seat), board.theory(cards)),
            Self::Wrong { seat, envelope: Secret::Seen(envelope) } => {
                format!("{} is wrong, and out. It was {}.", who(seat), board.theory(envelope))
            }
            Self::Wrong { seat, .. } => format!("{} is wrong, and out.", who(seat)),
            Self::Ended { winner: Some(seat), envelope } => {
                format!("{} wins! It was {}.", who(seat), board.theory(envelope))
            }
            Self::Ended { winner: None, envelope } => format!("Nobody wins. It was {}.", board.theory(envelope)),
        }
    }
}
