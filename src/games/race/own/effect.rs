//! What an own card or a special throw does. Cards, decks and marks are named here; `program` numbers them.

use crate::games::race::{Cell, Coins, JumpKind};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    For(Who, Deed),
    /// Moves by the throw, the way that the player last went.
    Repeat,
    Next(Landmark),
    Again,
    /// With `turns`, that many failed tries free the player too.
    Wait {
        until: Until,
        turns: Option<u32>,
    },
    Draw(String),
    Choose(Vec<Branch>),
}

/// What can be done to any player, or with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Move(Distance),
    /// Cell 0 is the start. A `direct` move makes no lap and no stop.
    GoTo {
        cell: Cell,
        direct: bool,
    },
    Swap,
    Miss(u32),
    Coins(Sum),
    /// They pay the player, or if it is negative the player pays them.
    Take(i32),
    GiveCity,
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
}

/// Backwards, if negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    Cells(i32),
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
pub struct Branch {
    #[serde(default)]
    pub label: String,
    #[serde(default)]
    pub cost: Coins,
    #[serde(rename = "do", default)]
    pub effects: Vec<Effect>,
}

impl Who {
    pub const ALL: [Self; 9] = [
        Self::Me,
        Self::Others,
        Self::All,
        Self::Chosen,
        Self::Ahead,
        Self::Leader,
        Self::Last,
        Self::Richest,
        Self::Poorest,
    ];

    pub fn is_group(self) -> bool {
        matches!(self, Self::Others | Self::All)
    }

    pub fn is_about_money(self) -> bool {
        matches!(self, Self::Richest | Self::Poorest)
    }
}

impl Deed {
    /// Whether it is between the player and another.
    pub fn takes_two(self) -> bool {
        matches!(self, Self::Swap | Self::Take(_) | Self::GiveCity)
    }

    pub fn usual_who(self) -> Who {
        if self.takes_two() { Who::Chosen } else { Who::Me }
    }

    pub fn suits(self, who: Who) -> bool {
        !(matches!(self, Self::Swap | Self::GiveCity) && who.is_group())
    }

    pub fn moves(self) -> bool {
        matches!(self, Self::Move(_) | Self::GoTo { .. } | Self::Swap)
    }
}

impl Effect {
    pub fn me(deed: Deed) -> Self {
        Self::For(Who::Me, deed)
    }

    /// What is in its options aside.
    pub fn is_about_money(&self) -> bool {
        match self {
            Self::For(_, Deed::Coins(_) | Deed::Take(_) | Deed::GiveCity) => true,
            Self::For(who, _) => who.is_about_money(),
            Self::Choose(branches) => branches.iter().any(|branch| branch.cost > Coins::NONE),
            _ => false,
        }
    }

    /// Whether it can leave someone with more coins.
    pub fn pays(&self) -> bool {
        match *self {
            Self::For(_, Deed::Coins(Sum::Amount(change) | Sum::Percent(change))) => change > 0,
            Self::For(_, Deed::Take(amount)) => amount != 0,
            _ => false,
        }
    }

    /// Whether it can leave someone with fewer coins.
    pub fn costs(&self) -> bool {
        match *self {
            Self::For(_, Deed::Coins(Sum::Amount(change) | Sum::Percent(change))) => change < 0,
            Self::For(_, Deed::Take(amount)) => amount != 0,
            Self::Choose(_) => self.is_about_money(),
            _ => false,
        }
    }
}

/// Every effect of a list, with those of a choice's options after the choice.
pub fn flattened(effects: &[Effect]) -> impl Iterator<Item = &Effect> {
    let mut open: Vec<_> = effects.iter().rev().collect();
    std::iter::from_fn(move || {
        let effect = open.pop()?;
        if let Effect::Choose(branches) = effect {
            open.extend(branches.iter().flat_map(|branch| &branch.effects).rev());
        }
        Some(effect)
    })
}

/// In the order of `flattened`.
pub fn each_effect_mut(effects: &mut [Effect], change: &mut impl FnMut(&mut Effect)) {
    for effect in effects {
        change(effect);
        if let Effect::Choose(branches) = effect {
            for branch in branches {
                each_effect_mut(&mut branch.effects, change);
            }
        }
    }
}
