//! The cards that a cell can hold. Each of the original game is a preset: some values, a list of effects, words and a look.

use super::{Count, Deed, Effect, Names, Sum, Who};
use crate::{
    engine::Colour,
    games::race::{Cell, CityId, Coins, OwnCardId, Target, design::rules::coins::default_amount},
    language::message,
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

    pub fn kind(&self) -> CardName {
        match self {
            Self::LoseCoins(_) => CardName::LoseCoins,
            Self::Next(_) => CardName::Next,
            Self::Backward => CardName::Backward,
            Self::Prevent => CardName::Prevent,
            Self::Fire => CardName::Fire,
            Self::Freeze { .. } => CardName::Freeze,
            Self::City(_) => CardName::City,
            Self::Own(_) => CardName::Own,
            Self::TakeCity => CardName::TakeCity,
            Self::LoseCity => CardName::LoseCity,
            Self::ReturnMortgaged => CardName::ReturnMortgaged,
            Self::BenefitAll { .. } => CardName::BenefitAll,
        }
    }

    pub fn name(&self, names: Names<'_>) -> String {
        names.say(&match self {
            Self::City(name) | Self::Own(name) => return name.clone(),
            Self::LoseCoins(_) if names.money.own_name().is_some() => message!("card-pay-up"),
            Self::LoseCoins(_) => message!("card-lose-coins"),
            Self::Next(_) => message!("card-next"),
            Self::Backward => message!("card-backward"),
            Self::Prevent => message!("card-prevent"),
            Self::Fire => message!("card-fire"),
            Self::Freeze { .. } => message!("card-freeze"),
            Self::TakeCity => message!("card-take-city"),
            Self::LoseCity => message!("card-lose-city"),
            Self::ReturnMortgaged => message!("card-forgiven"),
            Self::BenefitAll { .. } => message!("card-all-fees"),
        })
    }

    /// The few words on the board.
    pub fn label(&self, names: Names<'_>) -> String {
        names.say(&match *self {
            Self::City(ref name) | Self::Own(ref name) => return name.clone(),
            Self::LoseCoins(amount) => return format!("−{}", amount.0),
            Self::Next(target) => {
                let [target, jump] = names.target(target);
                message!("target-label", target, jump, money = names.coin())
            }
            Self::Backward => message!("card-backward-label"),
            Self::Prevent => message!("card-prevent-label"),
            Self::Fire => message!("card-fire-label"),
            Self::Freeze { cells, turns } => message!("card-freeze-label", cells = cells.name(), count = turns),
            Self::TakeCity => message!("card-take-city-label"),
            Self::LoseCity => message!("card-lose-city-label"),
            Self::ReturnMortgaged => message!("card-forgiven-label"),
            Self::BenefitAll { turns } => message!("card-all-fees-label", count = turns),
        })
    }

    /// What it does, told to the player who stops on it. For an own card, `Design::card_text` knows more.
    pub fn text(&self, names: Names<'_>) -> String {
        names.say(&match *self {
            Self::LoseCoins(amount) => message!("card-lose-text", sum = names.sum(amount)),
            Self::Next(target) => {
                let [target, jump] = names.target(target);
                message!("card-next-text", target, jump, money = names.coin())
            }
            Self::Backward => message!("card-backward-text"),
            Self::Prevent => message!("card-prevent-text"),
            Self::Fire => message!("card-fire-text", money = names.coins()),
            Self::Freeze { cells, turns } => message!("card-freeze-text", cells = cells.name(), count = turns),
            Self::City(_) => message!("card-city-text"),
            Self::TakeCity => message!("card-take-city-text"),
            Self::LoseCity => message!("card-lose-city-text"),
            Self::ReturnMortgaged => message!("card-forgiven-text"),
            Self::BenefitAll { turns } => message!("card-all-fees-text", count = turns),
            Self::Own(_) => message!("card-unlisted-text"),
        })
    }
}

impl CardName {
    pub fn emoji(self) -> &'static str {
        self.look().0
    }

    pub fn tint(self) -> Colour {
        Colour::hex(self.look().1)
    }

    fn look(self) -> (&'static str, u32) {
        match self {
            Self::LoseCoins => ("💸", 0xb8433d),
            Self::Next => ("⏩", 0x2f74d0),
            Self::Backward => ("🌪", 0x66707d),
            Self::Prevent => ("⛔", 0xb8433d),
            Self::Fire => ("🔥", 0xc9601c),
            Self::Freeze => ("❄", 0x2a86b3),
            Self::City => ("🏛", 0x66707d),
            Self::TakeCity => ("🚩", 0x2f8a4e),
            Self::LoseCity => ("🏚", 0x7c5a43),
            Self::ReturnMortgaged => ("🗝", 0x7a5bb0),
            Self::BenefitAll => ("👑", 0xa77b0a),
            Self::Own => ("❓", 0x66707d),
        }
    }
}
