//! The cards: what each holds, what it is called, and how it is stored.

use super::{Cell, Coins, design::default_amount};
use crate::engine::words;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const DEFAULT_TURNS: u32 = 2;

/// A card, naming its city by `C`: a name in a design, an index on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card<C = String> {
    LoseCoins(Coins),
    Next(Target),
    Backward,
    Prevent,
    Fire,
    Freeze { cells: Parity, turns: u32 },
    City(C),
    TakeCity,
    LoseCity,
    ReturnMortgaged,
    BenefitAll { turns: u32 },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    #[default]
    Ladder,
    Snake,
    Coins,
    Card,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Parity {
    #[default]
    Odd,
    Even,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Record", into = "Record")]
#[schemars(rename = "Card")]
pub struct CardAt {
    pub cell: Cell,
    pub card: Card,
}

impl Target {
    pub const ALL: [Self; 4] = [Self::Ladder, Self::Snake, Self::Coins, Self::Card];

    pub fn name(self) -> &'static str {
        ["ladder", "snake", "coin set", "card"][self as usize]
    }
}

impl Parity {
    pub fn name(self) -> &'static str {
        ["odd", "even"][self as usize]
    }

    pub fn holds(self, cell: Cell) -> bool {
        cell.0 > 0 && (cell.0 % 2 == 1) == (self == Self::Odd)
    }
}

impl<C> Card<C> {
    pub fn city(&self) -> Option<&C> {
        if let Self::City(city) = self { Some(city) } else { None }
    }

    pub fn costs_money(&self) -> bool {
        matches!(self, Self::LoseCoins(_) | Self::City(_))
    }

    pub fn turns(&self) -> Option<u32> {
        if let Self::Freeze { turns, .. } | Self::BenefitAll { turns } = self { Some(*turns) } else { None }
    }

    /// The same card, naming its city another way.
    pub fn with_city<D>(&self, convert: impl FnOnce(&C) -> Option<D>) -> Option<Card<D>> {
        Some(match *self {
            Self::LoseCoins(amount) => Card::LoseCoins(amount),
            Self::Next(target) => Card::Next(target),
            Self::Backward => Card::Backward,
            Self::Prevent => Card::Prevent,
            Self::Fire => Card::Fire,
            Self::Freeze { cells, turns } => Card::Freeze { cells, turns },
            Self::City(ref city) => Card::City(convert(city)?),
            Self::TakeCity => Card::TakeCity,
            Self::LoseCity => Card::LoseCity,
            Self::ReturnMortgaged => Card::ReturnMortgaged,
            Self::BenefitAll { turns } => Card::BenefitAll { turns },
        })
    }
}

impl Card {
    /// Every card with its starting values, in the original game's order.
    pub fn all<'a>(cities: impl IntoIterator<Item = &'a str>) -> Vec<Self> {
        let freeze = Self::Freeze { cells: Parity::default(), turns: DEFAULT_TURNS };
        let mut cards = vec![Self::LoseCoins(default_amount()), Self::Next(Target::default())];
        cards.extend([Self::Backward, Self::Prevent, Self::Fire, freeze]);
        cards.extend(cities.into_iter().map(|name| Self::City(name.to_owned())));
        cards.extend([
            Self::TakeCity,
            Self::LoseCity,
            Self::ReturnMortgaged,
            Self::BenefitAll { turns: DEFAULT_TURNS },
        ]);
        cards
    }

    pub fn name(&self) -> &str {
        match self {
            Self::LoseCoins(_) => "Lose coins",
            Self::Next(_) => "Skip to next",
            Self::Backward => "Push back",
            Self::Prevent => "Prevent",
            Self::Fire => "Fire",
            Self::Freeze { .. } => "Freeze",
            Self::City(name) => name,
            Self::TakeCity => "Take a city",
            Self::LoseCity => "Lose a city",
            Self::ReturnMortgaged => "Debt forgiven",
            Self::BenefitAll { .. } => "Collect all fees",
        }
    }

    /// What it does, told to the player who stops on it.
    pub fn effect(&self) -> String {
        match self {
            Self::LoseCoins(amount) => format!("Lose {amount}."),
            Self::Next(target) => format!("Move to the next {}.", target.name()),
            Self::Backward => "Everyone else moves back by your roll.".into(),
            Self::Prevent => "Pick a player to miss their next roll.".into(),
            Self::Fire => "Others in this row or column go to the start and lose half their coins.".into(),
            Self::Freeze { cells, turns } => {
                format!("Others on {} cells lose {}.", cells.name(), words::count(turns, "turn"))
            }
            Self::City(_) => "Buy this city, or pay its holder the fee.".into(),
            Self::TakeCity => "Take any city you do not own, for free.".into(),
            Self::LoseCity => "Lose your dearest city.".into(),
            Self::ReturnMortgaged => "Get your cheapest mortgaged city back for free.".into(),
            Self::BenefitAll { turns } => format!("Every fee goes to you for {}.", words::count(turns, "more roll")),
        }
    }
}

/// A card as a file holds it: flat, so that an error keeps its place and a stray field is noticed.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(description = "A card and its values.", inline)]
struct Record {
    cell: Cell,
    card: CardName,
    #[serde(skip_serializing_if = "Option::is_none")]
    amount: Option<Coins>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<Target>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Parity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    city: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum CardName {
    LoseCoins,
    Next,
    Backward,
    Prevent,
    Fire,
    Freeze,
    City,
    TakeCity,
    LoseCity,
    ReturnMortgaged,
    BenefitAll,
}

impl From<CardAt> for Record {
    fn from(CardAt { cell, card }: CardAt) -> Self {
        let turns = card.turns();
        let bare = |card| Self { cell, card, amount: None, target: None, cells: None, turns, city: None };
        match card {
            Card::LoseCoins(amount) => Self { amount: Some(amount), ..bare(CardName::LoseCoins) },
            Card::Next(target) => Self { target: Some(target), ..bare(CardName::Next) },
            Card::Backward => bare(CardName::Backward),
            Card::Prevent => bare(CardName::Prevent),
            Card::Fire => bare(CardName::Fire),
            Card::Freeze { cells, .. } => Self { cells: Some(cells), ..bare(CardName::Freeze) },
            Card::City(city) => Self { city: Some(city), ..bare(CardName::City) },
            Card::TakeCity => bare(CardName::TakeCity),
            Card::LoseCity => bare(CardName::LoseCity),
            Card::ReturnMortgaged => bare(CardName::ReturnMortgaged),
            Card::BenefitAll { .. } => bare(CardName::BenefitAll),
        }
    }
}

impl TryFrom<Record> for CardAt {
    type Error = String;

    fn try_from(mut record: Record) -> Result<Self, String> {
        let mut turns = || record.turns.take().unwrap_or(DEFAULT_TURNS);
        let card = match record.card {
            CardName::LoseCoins => Card::LoseCoins(record.amount.take().unwrap_or_else(default_amount)),
            CardName::Next => Card::Next(record.target.take().unwrap_or_default()),
            CardName::Backward => Card::Backward,
            CardName::Prevent => Card::Prevent,
            CardName::Fire => Card::Fire,
            CardName::Freeze => Card::Freeze { turns: turns(), cells: record.cells.take().unwrap_or_default() },
            CardName::City => Card::City(record.city.take().ok_or("a city card needs the field `city`")?),
            CardName::TakeCity => Card::TakeCity,
            CardName::LoseCity => Card::LoseCity,
            CardName::ReturnMortgaged => Card::ReturnMortgaged,
            CardName::BenefitAll => Card::BenefitAll { turns: turns() },
        };
        let unused = [
            record.amount.map(|_| "amount"),
            record.target.map(|_| "target"),
            record.cells.map(|_| "cells"),
            record.turns.map(|_| "turns"),
            record.city.map(|_| "city"),
        ];
        match unused.into_iter().flatten().next() {
            Some(field) => Err(format!("the card on cell {} has no use for the field `{field}`", record.cell)),
            None => Ok(Self { cell: record.cell, card }),
        }
    }
}
