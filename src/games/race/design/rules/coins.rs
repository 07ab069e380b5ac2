use crate::language::message;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A sum of money. One in a design is at most `MAX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "u64")]
#[schemars(description = "A sum of money.", extend("maximum" = 1_000_000))]
pub struct Coins(pub u64);

/// What a new coin set gives, and a new card takes.
pub fn default_amount() -> Coins {
    Coins(50)
}

impl Coins {
    pub const NONE: Self = Self(0);
    pub const MAX: Self = Self(1_000_000);
    /// Cards that pay a percentage compound, so even a wallet needs a limit.
    const FULL_WALLET: Self = Self(1_000_000_000_000);

    /// Rounds down.
    pub fn percent(self, percent: u64) -> Self {
        Self(self.0.saturating_mul(percent) / 100)
    }

    pub fn times(self, factor: u64) -> Self {
        Self(self.0.saturating_mul(factor))
    }

    /// Adds as much of `more` as a wallet can hold, and returns what was added.
    pub fn put(&mut self, more: Self) -> Self {
        let added = Self(more.0.min(Self::FULL_WALLET.0 - self.0));
        self.0 += added.0;
        added
    }

    /// Takes `wanted` out, or all there is, and returns what was taken.
    pub fn take(&mut self, wanted: Self) -> Self {
        let taken = wanted.min(*self);
        self.0 -= taken.0;
        taken
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", message!("file-past-limit", value = self.0.to_string(), limit = Coins::MAX.0))]
pub struct TooManyCoins(u64);

impl TryFrom<u64> for Coins {
    type Error = TooManyCoins;

    fn try_from(amount: u64) -> Result<Self, TooManyCoins> {
        if amount <= Self::MAX.0 { Ok(Self(amount)) } else { Err(TooManyCoins(amount)) }
    }
}

/// "1 coin", "1,200 coins".
impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        message!("sum", count = self.0, one = message!("coin"), many = message!("coins")).fmt(f)
    }
}
