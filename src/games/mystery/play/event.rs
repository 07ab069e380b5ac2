//! What happens in a mystery, and how the log words it for each viewer.

use crate::{
    engine::{Player, Pos, Seat, Secret, words},
    games::mystery::{Board, Card, CardSet, Place, RoomId, Triple},
    language::{Arg, Message, message},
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
    pub fn theory(&self, cards: impl Into<CardSet>) -> Message {
        let mut names = cards.into().iter().map(|card| self.brief_name(card));
        let [suspect, weapon, room] = std::array::from_fn(|_| names.next().unwrap_or_default());
        message!("mystery-theory", suspect, weapon, room)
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

    pub fn describe(&self, board: &Board, players: &[Player]) -> Message {
        let who = |seat: Seat| words::brief(&players[seat.index()].name);
        let room_name = |room| words::brief(board.room_name(room));
        match *self {
            Self::Dealt => message!("mystery-dealt"),
            Self::Rolled { seat, ref dice } => {
                message!("mystery-rolls", who = who(seat), dice = Arg::and(dice.iter().copied()))
            }
            Self::Walked { seat, to: Place::Room(room), .. } => {
                message!("mystery-enters", who = who(seat), room = room_name(room))
            }
            Self::Walked { seat, to: Place::Corridor(pos), .. } => message!("mystery-walks", who = who(seat), pos),
            Self::Carried { suspect, from, to, why } => match why {
                Carry::Passage(seat) if board.has_door_between(from, to) => {
                    message!("mystery-takes-door", who = who(seat), room = room_name(to))
                }
                Carry::Passage(seat) => message!("mystery-takes-passage", who = who(seat), room = room_name(to)),
                Carry::Summoned => message!("mystery-called", who = board.brief_name(suspect), room = room_name(to)),
                Carry::Retired => message!("mystery-retires", who = board.brief_name(suspect), room = room_name(to)),
            },
            Self::Suggested { seat, cards } => {
                message!("mystery-suggests", who = who(seat), theory = board.theory(cards))
            }
            Self::Passed { seat } => message!("mystery-passes", who = who(seat)),
            Self::Showed { seat, to, card: Secret::Seen(card) } => {
                message!("mystery-shows-seen", who = who(seat), other = who(to), card = board.brief_name(card))
            }
            Self::Showed { seat, to, .. } => message!("mystery-shows", who = who(seat), other = who(to)),
            Self::Unrefuted => message!("mystery-unrefuted"),
            Self::Accused { seat, cards } => message!("mystery-accuses", who = who(seat), theory = board.theory(cards)),
            Self::Wrong { seat, envelope: Secret::Seen(envelope) } => {
                message!("mystery-wrong-seen", who = who(seat), theory = board.theory(envelope))
            }
            Self::Wrong { seat, .. } => message!("mystery-wrong", who = who(seat)),
            Self::Ended { winner: Some(seat), envelope } => {
                message!("mystery-wins", who = who(seat), theory = board.theory(envelope))
            }
            Self::Ended { winner: None, envelope } => message!("mystery-nobody-wins", theory = board.theory(envelope)),
        }
    }
}
