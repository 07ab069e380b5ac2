//! The cards that a cell can hold. Each of the original game is a preset: some values, a list of effects, words and a look.

use super::{Count, Deed, Effect, Names, Sum, Who};
use crate::{
    engine::{Colour, words},
    games::race::{Cell, CityId, Coins, OwnCardId, Target, design::coins::default_amount},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const DEFAULT_TURNS: u32 = 2;

/// A card. It names a city by `C` and an own card by `O`: names in a design, and indices on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card<C = String, O = String> {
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
    Own(O),
}

pub type BoardCard = Card<CityId, OwnCardId>;

/// A card without its values, as a file names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CardName {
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
    Own,
}

/// One of a card's values. Files and the inspector work from these, and so need not know the cards.
pub enum Value<'a> {
    Amount(&'a mut Coins),
    Target(&'a mut Target),
    Cells(&'a mut Parity),
    Turns(&'a mut u32),
    City(&'a mut String),
    Own(&'a mut String),
}

/// What boards, logs and rules need to know of a card.
pub struct About<'a> {
    pub kind: CardName,
    pub name: &'a str,
    pub emoji: &'a str,
    pub tint: Colour,
    /// The few words on the board.
    pub label: String,
    /// What it does, told to the player who stops on it.
    pub effect: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Parity {
    #[default]
    Odd,
    Even,
}

impl Parity {
    pub fn name(self) -> &'static str {
        ["odd", "even"][self as usize]
    }
}

impl<C, O> Card<C, O> {
    pub fn city(&self) -> Option<&C> {
        if let Self::City(city) = self { Some(city) } else { None }
    }

    pub fn own(&self) -> Option<&O> {
        if let Self::Own(card) = self { Some(card) } else { None }
    }

    /// The same card, naming things another way.
    pub fn renamed<D, P>(
        &self,
        city_name: impl FnOnce(&C) -> Option<D>,
        own_name: impl FnOnce(&O) -> Option<P>,
    ) -> Option<Card<D, P>> {
        Some(match *self {
            Self::LoseCoins(amount) => Card::LoseCoins(amount),
            Self::Next(target) => Card::Next(target),
            Self::Backward => Card::Backward,
            Self::Prevent => Card::Prevent,
            Self::Fire => Card::Fire,
            Self::Freeze { cells, turns } => Card::Freeze { cells, turns },
            Self::City(ref city) => Card::City(city_name(city)?),
            Self::Own(ref card) => Card::Own(own_name(card)?),
            Self::TakeCity => Card::TakeCity,
            Self::LoseCity => Card::LoseCity,
            Self::ReturnMortgaged => Card::ReturnMortgaged,
            Self::BenefitAll { turns } => Card::BenefitAll { turns },
        })
    }
}

impl CardName {
    /// The card with its starting values. A city or an own card is still to be named.
    pub fn card(self) -> Card {
        match self {
            Self::LoseCoins => Card::LoseCoins(default_amount()),
            Self::Next => Card::Next(Target::default()),
            Self::Backward => Card::Backward,
            Self::Prevent => Card::Prevent,
            Self::Fire => Card::Fire,
            Self::Freeze => Card::Freeze { cells: Parity::default(), turns: DEFAULT_TURNS },
            Self::City => Card::City(String::new()),
            Self::Own => Card::Own(String::new()),
            Self::TakeCity => Card::TakeCity,
            Self::LoseCity => Card::LoseCity,
            Self::ReturnMortgaged => Card::ReturnMortgaged,
            Self::BenefitAll => Card::BenefitAll { turns: DEFAULT_TURNS },
        }
    }
}

impl Card {
    /// Every built-in card with its starting values. Those of the original game come first, in its order.
    pub fn all<'a>(cities: impl IntoIterator<Item = &'a str>) -> Vec<Self> {
        use CardName::*;
        let mut cards = Vec::from([LoseCoins, Next, Backward, Prevent, Fire, Freeze].map(CardName::card));
        cards.extend(cities.into_iter().map(|name| Self::City(name.to_owned())));
        cards.extend([TakeCity, LoseCity, ReturnMortgaged, BenefitAll].map(CardName::card));
        cards
    }

    pub fn values(&mut self) -> Vec<Value<'_>> {
        match self {
            Self::LoseCoins(amount) => vec![Value::Amount(amount)],
            Self::Next(target) => vec![Value::Target(target)],
            Self::Freeze { cells, turns } => vec![Value::Cells(cells), Value::Turns(turns)],
            Self::City(name) => vec![Value::City(name)],
            Self::Own(name) => vec![Value::Own(name)],
            Self::BenefitAll { turns } => vec![Value::Turns(turns)],
            Self::Backward | Self::Prevent | Self::Fire | Self::TakeCity | Self::LoseCity | Self::ReturnMortgaged => {
                Vec::new()
            }
        }
    }

    /// What an original card does. An own card's effects are in its design.
    pub fn effects(&self) -> Vec<Effect> {
        match *self {
            Self::LoseCoins(amount) => vec![Effect::me(Deed::Coins(Sum::Amount(-(amount.0 as i32)), None))],
            Self::Next(target) => vec![Effect::Skip(target)],
            Self::Backward => vec![Effect::For(Who::Others, Deed::Move(Count::Throws(-1), None))],
            Self::Prevent => vec![Effect::For(Who::Chosen, Deed::Prevent)],
            Self::Fire => vec![
                Effect::For(Who::InLine, Deed::GoTo { cell: Cell(0), direct: true }),
                Effect::For(Who::Same, Deed::Coins(Sum::Percent(-50), None)),
            ],
            Self::Freeze { cells: Parity::Odd, turns } => vec![Effect::For(Who::OnOdd, Deed::Miss(turns))],
            Self::Freeze { cells: Parity::Even, turns } => vec![Effect::For(Who::OnEven, Deed::Miss(turns))],
            Self::City(ref name) => vec![Effect::Visit(name.clone())],
            Self::TakeCity => vec![Effect::TakeCity],
            Self::LoseCity => vec![Effect::me(Deed::LoseCity)],
            Self::ReturnMortgaged => vec![Effect::me(Deed::ReturnMortgaged)],
            Self::BenefitAll { turns } => vec![Effect::CollectFees(turns)],
            Self::Own(_) => Vec::new(),
        }
    }

    /// Whether it is an original card that asks coins of the player who stops on it.
    pub fn has_price(&self) -> bool {
        matches!(self, Self::LoseCoins(_) | Self::City(_))
    }

    pub fn is_about_money(&self) -> bool {
        self.effects().iter().any(Effect::is_about_money)
    }

    pub fn is_about_cities(&self) -> bool {
        self.effects().iter().any(Effect::is_about_cities)
    }

    pub fn name(&self) -> &str {
        self.about().name
    }

    /// For an own card, `Design::about` knows more.
    pub fn about(&self) -> About<'_> {
        self.about_with(Names::default())
    }

    pub fn about_with(&self, names: Names<'_>) -> About<'_> {
        match self {
            Self::LoseCoins(amount) => {
                let name = if names.money.is_named() { "Pay up" } else { "Lose coins" };
                About::new(CardName::LoseCoins, name, "💸", 0xb8433d)
                    .words(format!("−{}", amount.0), format!("Lose {}.", names.money.sum(*amount)))
            }
            Self::Next(target) => About::new(CardName::Next, "Skip to next", "⏩", 0x2f74d0).words(
                format!("to {}", names.short_target(*target)),
                format!("Move to the next {}.", names.target(*target)),
            ),
            Self::Backward => About::new(CardName::Backward, "Push back", "🌪", 0x66707d)
                .words("push back", "Everyone else moves back by your roll."),
            Self::Prevent => About::new(CardName::Prevent, "Prevent", "⛔", 0xb8433d)
                .words("prevent", "Pick a player to miss their next roll."),
            Self::Fire => About::new(CardName::Fire, "Fire", "🔥", 0xc9601c).words(
                "fire",
                format!("Others in this row or column go to the start and lose half their {}.", names.money.many()),
            ),
            Self::Freeze { cells, turns } => About::new(CardName::Freeze, "Freeze", "❄", 0x2a86b3).words(
                format!("{} ×{turns}", cells.name()),
                format!("Others on {} cells lose {}.", cells.name(), words::count(turns, "turn")),
            ),
            Self::City(name) => {
                About::new(CardName::City, name, "🏛", 0x66707d).words(name, "Buy this city, or pay its holder the fee.")
            }
            Self::TakeCity => About::new(CardName::TakeCity, "Take a city", "🚩", 0x2f8a4e)
                .words("take city", "Take any city you do not own, for free."),
            Self::LoseCity => About::new(CardName::LoseCity, "Lose a city", "🏚", 0x7c5a43)
                .words("lose city", "Lose your dearest city."),
            Self::ReturnMortgaged => About::new(CardName::ReturnMortgaged, "Debt forgiven", "🗝", 0x7a5bb0)
                .words("forgiven", "Get your cheapest mortgaged city back for free."),
            Self::BenefitAll { turns } => About::new(CardName::BenefitAll, "Collect all fees", "👑", 0xa77b0a).words(
                format!("all fees ×{turns}"),
                format!("Every fee goes to you for {}.", words::count(turns, "more roll")),
            ),
            Self::Own(name) => About::new(CardName::Own, name, "❓", 0x66707d).words(name, "It is not listed."),
        }
    }
}

impl<'a> About<'a> {
    fn new(kind: CardName, name: &'a str, emoji: &'static str, tint: u32) -> Self {
        Self { kind, name, emoji, tint: Colour::hex(tint), label: String::new(), effect: String::new() }
    }

    fn words(self, label: impl Into<String>, effect: impl Into<String>) -> Self {
        Self { label: label.into(), effect: effect.into(), ..self }
    }
}
