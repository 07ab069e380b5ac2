//! What a card or a special throw does. Cards, decks, marks and cities are named here; `program` numbers them.

use crate::games::race::{Cell, Coins, Condition, JumpKind, Target};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    For(Who, Deed),
    /// Moves by the throw, the way that the player last went.
    Repeat,
    Next(Landmark),
    /// To the next cell by number that holds such an object, searching again from cell 1. It makes no lap.
    Skip(Target),
    Again,
    /// With `turns`, that many failed tries free the player too.
    Wait {
        until: Until,
        turns: Option<u32>,
    },
    Draw(String),
    Choose(Vec<CardOption>),
    /// With no topic, any question fits.
    Ask {
        topic: Option<String>,
        right: Vec<Effect>,
        wrong: Vec<Effect>,
    },
    /// The player may buy the city, or pays its fee.
    Visit(String),
    TakeCity,
    If {
        when: Condition,
        then: Vec<Effect>,
        otherwise: Vec<Effect>,
    },
    /// The player has reached the finish, wherever their pawns are.
    Finish,
    /// The player receives every fee, for so many more rolls of theirs.
    CollectFees(u32),
}

/// What can be done to any player, or with them. It names a token by `T`: a name in a design, and an index on a board.
///
/// An optional token is "for each": the amount is multiplied by that count, of the player whom the deed affects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Deed<T = String> {
    Move(Count, Option<T>),
    /// Cell 0 is the start. A `direct` move makes no lap and no stop.
    GoTo {
        cell: Cell,
        direct: bool,
    },
    Swap,
    Miss(u32),
    /// Their next turn is a roll of 0.
    Prevent,
    Coins(Sum, Option<T>),
    Collect(T, Count, Option<T>),
    /// As `Take`, of a token.
    Steal(T, i32),
    Out,
    /// They pay the player, or if it is negative the player pays them.
    Take(i32),
    GiveCity,
    LoseCity,
    ReturnMortgaged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Me,
    Others,
    All,
    Chosen,
    Ahead,
    Leader,
    Last,
    Richest,
    Poorest,
    /// The others on odd cells.
    OnOdd,
    /// The others on even cells.
    OnEven,
    /// The others in the player's row or column, as drawn.
    InLine,
    /// Whoever the step before was for. Each has both done to them before the next has either.
    Same,
}

/// Of cells or tokens. Backwards or a loss, if negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Fixed(i32),
    /// So many times the throw.
    Throws(i32),
}

/// A loss, if negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sum {
    Amount(i32),
    Percent(i32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Landmark {
    Mark { name: String, count: u32 },
    Jump(JumpKind),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Until {
    Double,
    Throw(u32),
    Card(Vec<String>),
    /// The player on turn stops on the same cell.
    Relieved,
}

/// One option of a choice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Option")]
pub struct CardOption {
    #[serde(default)]
    pub label: String,
    #[serde(default)]
    pub cost: Coins,
    /// It is offered only while this holds.
    #[serde(default, skip_serializing_if = "Condition::is_empty")]
    pub when: Condition,
    #[serde(rename = "do", default)]
    pub effects: Vec<Effect>,
}

impl Who {
    pub const ALL: [Self; 13] = [
        Self::Me,
        Self::Others,
        Self::All,
        Self::Chosen,
        Self::Ahead,
        Self::Leader,
        Self::Last,
        Self::Richest,
        Self::Poorest,
        Self::OnOdd,
        Self::OnEven,
        Self::InLine,
        Self::Same,
    ];

    pub fn is_group(self) -> bool {
        matches!(self, Self::Others | Self::All | Self::OnOdd | Self::OnEven | Self::InLine | Self::Same)
    }

    pub fn is_about_money(self) -> bool {
        matches!(self, Self::Richest | Self::Poorest)
    }
}

impl<T> Deed<T> {
    /// Whether it is best done to whoever is in front, whatever they own.
    pub fn only_harms(&self) -> bool {
        let goes_back = matches!(self, Self::Move(Count::Fixed(..0) | Count::Throws(..0), None));
        goes_back || matches!(self, Self::GoTo { cell: Cell(0 | 1), .. } | Self::Swap | Self::Miss(_) | Self::Out)
    }

    /// Whether it is between the player and another.
    pub fn takes_two(&self) -> bool {
        matches!(self, Self::Swap | Self::Prevent | Self::Take(_) | Self::Steal(..) | Self::GiveCity)
    }

    pub fn usual_who(&self) -> Who {
        if self.takes_two() { Who::Chosen } else { Who::Me }
    }

    pub fn suits(&self, who: Who) -> bool {
        !(matches!(self, Self::Swap | Self::GiveCity | Self::Out) && who.is_group())
    }

    pub fn moves(&self) -> bool {
        matches!(self, Self::Move(_, _) | Self::GoTo { .. } | Self::Swap)
    }

    /// The same deed, naming its tokens another way.
    pub fn renamed<U>(&self, name: impl Fn(&T) -> Option<U>) -> Option<Deed<U>> {
        let optional = |per: &Option<T>| per.as_ref().map_or(Some(None), |per| name(per).map(Some));
        Some(match self {
            Self::Move(count, per) => Deed::Move(*count, optional(per)?),
            Self::Coins(sum, per) => Deed::Coins(*sum, optional(per)?),
            Self::Collect(token, count, per) => Deed::Collect(name(token)?, *count, optional(per)?),
            Self::Steal(token, count) => Deed::Steal(name(token)?, *count),
            &Self::GoTo { cell, direct } => Deed::GoTo { cell, direct },
            &Self::Miss(turns) => Deed::Miss(turns),
            &Self::Take(amount) => Deed::Take(amount),
            Self::Swap => Deed::Swap,
            Self::Prevent => Deed::Prevent,
            Self::Out => Deed::Out,
            Self::GiveCity => Deed::GiveCity,
            Self::LoseCity => Deed::LoseCity,
            Self::ReturnMortgaged => Deed::ReturnMortgaged,
        })
    }

    pub fn tokens_mut(&mut self) -> Vec<&mut T> {
        match self {
            Self::Move(_, per) | Self::Coins(_, per) => per.iter_mut().collect(),
            Self::Collect(token, _, per) => std::iter::once(token).chain(per).collect(),
            Self::Steal(token, _) => vec![token],
            Self::GoTo { .. } | Self::Swap | Self::Miss(_) | Self::Prevent | Self::Out | Self::Take(_) => Vec::new(),
            Self::GiveCity | Self::LoseCity | Self::ReturnMortgaged => Vec::new(),
        }
    }
}

/// Every effect that holds no list, by name, so that a new one cannot be passed over unnoticed.
macro_rules! without_lists {
    () => {
        Effect::For(..)
            | Effect::Repeat
            | Effect::Next(_)
            | Effect::Skip(_)
            | Effect::Again
            | Effect::Wait { .. }
            | Effect::Draw(_)
            | Effect::Visit(_)
            | Effect::TakeCity
            | Effect::Finish
            | Effect::CollectFees(_)
    };
}

impl Effect {
    pub fn me(deed: Deed) -> Self {
        Self::For(Who::Me, deed)
    }

    /// The lists within it: a choice's options, what follows a right answer and a wrong one, or an `if`'s two ways.
    pub fn lists(&self) -> Vec<&Vec<Self>> {
        match self {
            Self::Choose(branches) => branches.iter().map(|branch| &branch.effects).collect(),
            Self::Ask { right: first, wrong: second, .. } | Self::If { then: first, otherwise: second, .. } => {
                vec![first, second]
            }
            without_lists!() => Vec::new(),
        }
    }

    pub fn lists_mut(&mut self) -> Vec<&mut Vec<Self>> {
        match self {
            Self::Choose(branches) => branches.iter_mut().map(|branch| &mut branch.effects).collect(),
            Self::Ask { right: first, wrong: second, .. } | Self::If { then: first, otherwise: second, .. } => {
                vec![first, second]
            }
            without_lists!() => Vec::new(),
        }
    }

    /// Those of an `if` or of a choice's options, the lists within it aside.
    pub fn conditions(&self) -> Vec<&Condition> {
        match self {
            Self::If { when, .. } => vec![when],
            Self::Choose(options) => options.iter().map(|option| &option.when).collect(),
            _ => Vec::new(),
        }
    }

    /// The token whose count it changes, the lists within it aside.
    pub fn changed_token(&self) -> Option<&String> {
        if let Self::For(_, Deed::Collect(token, ..) | Deed::Steal(token, _)) = self { Some(token) } else { None }
    }

    /// The tokens that it names, the lists within it aside.
    pub fn tokens_mut(&mut self) -> Vec<&mut String> {
        match self {
            Self::If { when, .. } => when.tokens_mut().collect(),
            Self::Choose(branches) => branches.iter_mut().flat_map(|branch| branch.when.tokens_mut()).collect(),
            Self::For(_, deed) => deed.tokens_mut(),
            _ => Vec::new(),
        }
    }

    /// The lists within it aside.
    pub fn is_about_money(&self) -> bool {
        match self {
            _ if self.is_about_cities() => true,
            Self::For(_, Deed::Coins(_, _) | Deed::Take(_)) => true,
            Self::For(who, _) => who.is_about_money(),
            Self::Choose(branches) => {
                branches.iter().any(|branch| branch.cost > Coins::NONE || branch.when.counts_coins())
            }
            Self::If { when, .. } => when.counts_coins(),
            _ => false,
        }
    }

    pub fn is_about_cities(&self) -> bool {
        matches!(self, Self::For(_, Deed::GiveCity | Deed::LoseCity | Deed::ReturnMortgaged))
            || matches!(self, Self::Visit(_) | Self::TakeCity | Self::CollectFees(_))
    }

    /// Whether it can leave someone with more coins.
    pub fn pays(&self) -> bool {
        match *self {
            Self::For(_, Deed::Coins(Sum::Amount(change) | Sum::Percent(change), _)) => change > 0,
            Self::For(_, Deed::Take(amount)) => amount != 0,
            Self::Visit(_) => true,
            _ => false,
        }
    }

    /// Whether it can leave someone with fewer coins.
    pub fn costs(&self) -> bool {
        match *self {
            Self::For(_, Deed::Coins(Sum::Amount(change) | Sum::Percent(change), _)) => change < 0,
            Self::For(_, Deed::Take(amount)) => amount != 0,
            Self::Visit(_) => true,
            Self::Choose(ref branches) => branches.iter().any(|branch| branch.cost > Coins::NONE),
            _ => false,
        }
    }
}

/// Every effect of a list, each followed by those within it.
pub fn flattened(effects: &[Effect]) -> impl Iterator<Item = &Effect> {
    let mut open: Vec<_> = effects.iter().rev().collect();
    std::iter::from_fn(move || {
        let effect = open.pop()?;
        open.extend(effect.lists().into_iter().flatten().rev());
        Some(effect)
    })
}

/// In the order of `flattened`.
pub fn each_effect_mut(effects: &mut [Effect], change: &mut impl FnMut(&mut Effect)) {
    for effect in effects {
        change(effect);
        for list in effect.lists_mut() {
            each_effect_mut(list, change);
        }
    }
}
