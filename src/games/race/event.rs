//! What happens in a race, and how the log words it.

use super::{Card, Cell, CityId, Coins, Design};
use crate::engine::{Player, Seat, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Rolled {
        seat: Seat,
        die: u8,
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
    Drew {
        seat: Seat,
        cell: Cell,
        card: Card<CityId>,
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
    Won {
        seat: Seat,
        stopped_early: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Walk { steps: u8 },
    Climb,
    Slide,
    Skip,
    Pushed,
    Burnt,
    Put,
}

/// Why a turn has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idle {
    EmptyWallet,
    Overshoot,
    Frozen,
    Prevented,
}

impl Event {
    /// The cell whose object this is the firing of.
    #[inline(always)]
    pub(super) fn fired_cell(self) -> Option<Cell> {
        match self {
            Self::Moved { from, how: Motion::Climb | Motion::Slide, .. } => Some(from),
            Self::Drew { cell, .. } | Self::Found { cell, .. } => Some(cell),
            _ => None,
        }
    }

    /// What the event adds to a player's wallet, or takes from it.
    pub fn wallet_change(self, design: &Design, whose: Seat) -> i64 {
        let (payer, receiver, amount) = match self {
            Self::Recharged { seat, amount } | Self::Found { seat, amount, .. } => (None, Some(seat), amount),
            Self::Lost { seat, amount } => (Some(seat), None, amount),
            Self::PaidFee { seat, to, amount, .. } => (Some(seat), Some(to), amount),
            Self::Bought { seat, city } => (Some(seat), None, design.city(city).price),
            Self::Sold { seat, city } => (None, Some(seat), design.city(city).sale()),
            Self::Lent { seat, city, lender } => (Some(lender), Some(seat), design.city(city).loan()),
            Self::Redeemed { seat, city, lender } => (Some(seat), Some(lender), design.city(city).loan()),
            _ => return 0,
        };
        (i64::from(receiver == Some(whose)) - i64::from(payer == Some(whose))) * amount.0 as i64
    }

    pub(super) fn describe(self, design: &Design, players: &[Player]) -> Option<String> {
        let who = |seat: Seat| words::brief(&players[seat.index()].name);
        let name = |city| words::brief(&design.city(city).name);
        let loan = |city| design.city(city).loan();
        Some(match self {
            Self::Rolled { seat, die } => format!("{} rolls a {die}.", who(seat)),
            Self::Moved { seat, to, how, .. } => format!("{} {}.", who(seat), how.describe(to)),
            Self::Idled { seat, why } => format!("{} {}.", who(seat), why.describe()),
            Self::Read { seat, cell } => {
                format!("{} reads: “{}”", who(seat), words::shorten(design.caption(cell)?, 500))
            }
            Self::Drew { seat, card: Card::City(city), .. } => format!("{} arrives in {}.", who(seat), name(city)),
            Self::Drew { seat, card, .. } => {
                let card: Card = card.with_city(|_| None)?;
                format!("{} stops on “{}”. {}", who(seat), card.name(), card.about().effect)
            }
            Self::Fizzled => "Nothing comes of it.".into(),
            Self::Recharged { seat, amount } => format!("{} rests and recharges {amount}.", who(seat)),
            Self::Found { seat, amount, .. } => format!("{} picks up {amount}.", who(seat)),
            Self::Lost { seat, amount } => format!("{} loses {amount}.", who(seat)),
            Self::PaidFee { seat, to, amount, .. } => format!("{} pays {} a fee of {amount}.", who(seat), who(to)),
            Self::Prevented { seat, victim } => format!("{} prevents {}'s next roll.", who(seat), who(victim)),
            Self::Froze { victim, turns } => format!("{} is frozen for {}.", who(victim), words::count(turns, "turn")),
            Self::Asked { .. } => return None,
            Self::Bought { seat, city } => {
                format!("{} buys {} for {}.", who(seat), name(city), design.city(city).price)
            }
            Self::Passed { seat, city } => format!("{} does not buy {}.", who(seat), name(city)),
            Self::Sold { seat, city } => {
                format!("{} sells {} for {}.", who(seat), name(city), design.city(city).sale())
            }
            Self::Offered { seat, city, lender } => {
                format!("{} asks {} for a loan of {} on {}.", who(seat), who(lender), loan(city), name(city))
            }
            Self::Lent { seat, city, lender } => {
                format!("{} lends {} {} and holds {}.", who(lender), who(seat), loan(city), name(city))
            }
            Self::Declined { city, lender } => format!("{} will not lend on {}.", who(lender), name(city)),
            Self::Redeemed { seat, city, lender } => {
                format!("{} repays {} {} and redeems {}.", who(seat), who(lender), loan(city), name(city))
            }
            Self::Took { seat, city } => format!("{} takes {} for free.", who(seat), name(city)),
            Self::Forfeited { seat, city, to } => {
                format!("{} loses {} to {}.", who(seat), name(city), to.map_or("the bank".into(), who))
            }
            Self::Forgiven { seat, city } => format!("{} gets {} back for free.", who(seat), name(city)),
            Self::WalletSet { seat, amount } => format!("{}'s wallet is set to {amount}.", who(seat)),
            Self::Won { seat, stopped_early: false } => format!("{} reaches the finish and wins!", who(seat)),
            Self::Won { seat, stopped_early: true } => format!("The game is stopped, and {} wins.", who(seat)),
        })
    }
}

impl Motion {
    fn describe(self, to: Cell) -> String {
        match self {
            Self::Walk { .. } => format!("moves to {to}"),
            Self::Climb => format!("climbs a ladder to {to}"),
            Self::Slide => format!("slides down a snake to {to}"),
            Self::Skip => format!("skips to {to}"),
            Self::Pushed if to.0 == 0 => "is pushed off the board".into(),
            Self::Pushed => format!("is pushed back to {to}"),
            Self::Burnt => "flees the fire, back to the start".into(),
            Self::Put => format!("is put on {to}"),
        }
    }
}

impl Idle {
    fn describe(self) -> &'static str {
        match self {
            Self::EmptyWallet => "has no coins and cannot move",
            Self::Overshoot => "needs a smaller roll to finish, and stays",
            Self::Frozen => "is frozen and misses a turn",
            Self::Prevented => "is prevented from rolling",
        }
    }
}
