//! What happens in a race. `log` has the words for it.

use crate::{
    engine::{Seat, Seats},
    games::race::{
        AnswerId, BoardCard, Cell, CityId, Coins, DeckId, Design, Dice, Ending, OwnCardId, QuestionId, TieBreak,
        TokenId,
        cards::program::{ChoiceId, WaitId},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Rolled {
        seat: Seat,
        dice: Dice,
    },
    /// A special throw, by its place in the rules, took the place of the move.
    Special {
        seat: Seat,
        index: u8,
    },
    /// A card was drawn from a deck, or spun.
    Turned {
        seat: Seat,
        deck: DeckId,
        card: OwnCardId,
    },
    Chose {
        seat: Seat,
        choice: ChoiceId,
        place: u8,
    },
    /// All that fit have been asked, and are fresh again.
    QuestionsRanOut,
    LastRoundCalled,
    Questioned {
        seat: Seat,
        question: QuestionId,
    },
    Answered {
        seat: Seat,
        question: QuestionId,
        reply: Reply,
        is_right: bool,
    },
    Picked {
        seat: Seat,
        picked: Seat,
    },
    /// `laps` is how many the player now has.
    Lapped {
        seat: Seat,
        laps: i32,
        forwards: bool,
    },
    Gained {
        seat: Seat,
        amount: Coins,
    },
    /// To a player, or else to the bank.
    Paid {
        seat: Seat,
        to: Option<Seat>,
        amount: Coins,
    },
    Misses {
        seat: Seat,
        turns: u32,
    },
    Waits {
        seat: Seat,
        wait: WaitId,
    },
    Freed {
        seat: Seat,
    },
    Again {
        seat: Seat,
    },
    Bankrupt {
        seat: Seat,
    },
    /// By a card, or by the condition for losing.
    Out {
        seat: Seat,
    },
    /// They have reached the goal, and the others play on.
    Done {
        seat: Seat,
        place: u8,
    },
    /// A player's count of a token changed, or the table's.
    Collected {
        seat: Seat,
        token: TokenId,
        change: i32,
    },
    /// The taker may have had room for fewer than were given.
    Handed {
        seat: Seat,
        to: Seat,
        token: TokenId,
        given: u32,
        kept: u32,
    },
    /// The move that follows turns into a branch, by its place in the design.
    Branched {
        seat: Seat,
        branch: u8,
    },
    Moved {
        seat: Seat,
        from: Cell,
        to: Cell,
        how: Motion,
    },
    Idled {
        seat: Seat,
        why: Idle,
    },
    /// A player stopped on a cell with a caption.
    Read {
        seat: Seat,
        cell: Cell,
    },
    /// A player stopped on a card.
    Drew {
        seat: Seat,
        cell: Cell,
        card: BoardCard,
    },
    /// A card had nobody and nothing to act on.
    Fizzled,
    Recharged {
        seat: Seat,
        amount: Coins,
    },
    Found {
        seat: Seat,
        cell: Cell,
        amount: Coins,
    },
    Lost {
        seat: Seat,
        amount: Coins,
    },
    PaidFee {
        seat: Seat,
        to: Seat,
        city: CityId,
        amount: Coins,
    },
    Prevented {
        seat: Seat,
        victim: Seat,
    },
    Froze {
        victim: Seat,
        turns: u32,
    },
    Asked {
        city: CityId,
        affordable: bool,
    },
    Bought {
        seat: Seat,
        city: CityId,
    },
    Passed {
        seat: Seat,
        city: CityId,
    },
    Sold {
        seat: Seat,
        city: CityId,
    },
    Offered {
        seat: Seat,
        city: CityId,
        lender: Seat,
    },
    Lent {
        seat: Seat,
        city: CityId,
        lender: Seat,
    },
    Declined {
        city: CityId,
        lender: Seat,
    },
    Redeemed {
        seat: Seat,
        city: CityId,
        lender: Seat,
    },
    Took {
        seat: Seat,
        city: CityId,
    },
    Forfeited {
        seat: Seat,
        city: CityId,
        to: Option<Seat>,
    },
    Forgiven {
        seat: Seat,
        city: CityId,
    },
    WalletSet {
        seat: Seat,
        amount: Coins,
    },
    TurnEnded {
        seat: Seat,
        cell: Cell,
    },
    Ended {
        winners: Seats,
        how: Ending,
        tie: Option<TieBreak>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Backwards, if negative.
    Walk {
        steps: i32,
    },
    Sent,
    Swapped,
    Bumped,
    Returned,
    Climb,
    Slide,
    Skip,
    Pushed,
    Burnt,
    Put,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Chose(AnswerId),
    /// Aloud, for the table to rule on.
    Said,
    TooLate,
}

/// Why a turn has no move.
/// Where several pawns each have a reason, the last of them in this list is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idle {
    EmptyWallet,
    /// The count brings no pawn in.
    NotIn,
    Overshoot,
    Blocked,
    Frozen,
    Prevented,
    /// The throw or draw did not fit.
    Waiting,
    Unrelieved,
}

impl Event {
    /// The cell whose object this is the firing of.
    #[inline]
    pub fn fired_cell(self) -> Option<Cell> {
        match self {
            Self::Moved { from, how: Motion::Climb | Motion::Slide, .. } => Some(from),
            Self::Drew { cell, .. } | Self::Found { cell, .. } => Some(cell),
            _ => None,
        }
    }

    /// What the event adds to a player's wallet, or takes from it.
    pub fn wallet_change(self, design: &Design, whose: Seat) -> i64 {
        let (payer, receiver, amount) = match self {
            Self::Recharged { seat, amount } | Self::Found { seat, amount, .. } | Self::Gained { seat, amount } => {
                (None, Some(seat), amount)
            }
            Self::Lost { seat, amount } => (Some(seat), None, amount),
            Self::Paid { seat, to, amount } => (Some(seat), to, amount),
            Self::PaidFee { seat, to, amount, .. } => (Some(seat), Some(to), amount),
            Self::Bought { seat, city } => (Some(seat), None, design.city(city).price),
            Self::Sold { seat, city } => (None, Some(seat), design.city(city).sale()),
            Self::Lent { seat, city, lender } => (Some(lender), Some(seat), design.city(city).loan()),
            Self::Redeemed { seat, city, lender } => (Some(seat), Some(lender), design.city(city).loan()),
            _ => return 0,
        };
        (i64::from(receiver == Some(whose)) - i64::from(payer == Some(whose))) * amount.0 as i64
    }

    /// What the event adds to a player's count of a token, or to the table's.
    pub fn count_change(self, design: &Design, whose: Seat, which: TokenId) -> i64 {
        match self {
            Self::Collected { seat, token, change }
                if token == which && (seat == whose || design.token(token).shared) =>
            {
                change.into()
            }
            Self::Handed { seat, token, given, .. } if (seat, token) == (whose, which) => -i64::from(given),
            Self::Handed { to, token, kept, .. } if (to, token) == (whose, which) => kept.into(),
            _ => 0,
        }
    }

    /// The cells that its line in the log speaks of, with the chief one last.
    pub fn cells(&self, design: &Design) -> Vec<Cell> {
        match *self {
            Self::Moved { from, to, how: Motion::Climb | Motion::Slide, .. } => vec![from, to],
            Self::Moved { to: cell, .. }
            | Self::Read { cell, .. }
            | Self::Drew { cell, .. }
            | Self::Found { cell, .. } => vec![cell],
            Self::Bought { city, .. }
            | Self::PaidFee { city, .. }
            | Self::Sold { city, .. }
            | Self::Took { city, .. } => design.city_cell_numbers(city).collect(),
            _ => Vec::new(),
        }
    }
}
