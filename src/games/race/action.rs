use super::{Cell, CityId, Coins, Design};
use crate::engine::{Illegal, Seat, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Roll(Option<u8>),
    Buy,
    Pass,
    Prevent(Seat),
    Take(CityId),
    Offer(CityId, Seat),
    Accept,
    Decline,
    Redeem(CityId),
    Sell(CityId),
    Stop,
    /// For testing: puts a pawn on a cell, firing nothing.
    Put(Seat, Cell),
    /// For testing: sets a wallet.
    Wallet(Seat, Coins),
}

impl Action {
    pub(super) fn parse(design: &Design, text: &str) -> Result<Self, Illegal> {
        let (verb, rest) = text.trim_start().split_once(' ').unwrap_or((text.trim(), ""));
        let seat = |text: &str| Seat::parse(text.trim()).ok_or_else(|| format!("“{text}” is not a seat number."));
        let number = |text: &str| text.trim().parse::<u32>().map_err(|_| format!("“{text}” is not a number."));
        let city = |name: &str| {
            let found = words::find_name(design.cities.iter().map(|city| city.name.as_str()), name);
            found.map(|index| CityId(index as u8)).ok_or_else(|| format!("There is no city called “{name}”."))
        };
        Ok(match (verb, rest.trim(), rest.trim().split_once(' '), rest.rsplit_once(" to ")) {
            ("roll", "", ..) => Self::Roll(None),
            ("roll", die, ..) => Self::Roll(Some(u8::try_from(number(die)?).unwrap_or(u8::MAX))),
            ("buy", "", ..) => Self::Buy,
            ("pass", "", ..) => Self::Pass,
            ("accept", "", ..) => Self::Accept,
            ("decline", "", ..) => Self::Decline,
            ("stop", "", ..) => Self::Stop,
            ("prevent", victim, ..) => Self::Prevent(seat(victim)?),
            ("take", ..) => Self::Take(city(rest)?),
            ("redeem", ..) => Self::Redeem(city(rest)?),
            ("sell", ..) => Self::Sell(city(rest)?),
            ("offer", _, _, Some((name, lender))) => Self::Offer(city(name)?, seat(lender)?),
            ("put", _, Some((who, cell)), _) => Self::Put(seat(who)?, Cell(number(cell)?)),
            ("wallet", _, Some((who, amount)), _) => Self::Wallet(seat(who)?, Coins(number(amount)?.into())),
            _ => return Err("That is not an action of the race.".into()),
        })
    }

    pub(super) fn format(self, design: &Design) -> String {
        let name = |city| &design.city(city).name;
        match self {
            Self::Roll(None) => "roll".into(),
            Self::Roll(Some(die)) => format!("roll {die}"),
            Self::Buy => "buy".into(),
            Self::Pass => "pass".into(),
            Self::Prevent(seat) => format!("prevent {seat}"),
            Self::Take(city) => format!("take {}", name(city)),
            Self::Offer(city, seat) => format!("offer {} to {seat}", name(city)),
            Self::Accept => "accept".into(),
            Self::Decline => "decline".into(),
            Self::Redeem(city) => format!("redeem {}", name(city)),
            Self::Sell(city) => format!("sell {}", name(city)),
            Self::Stop => "stop".into(),
            Self::Put(seat, cell) => format!("put {seat} {cell}"),
            Self::Wallet(seat, amount) => format!("wallet {seat} {}", amount.0),
        }
    }
}
