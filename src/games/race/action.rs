//! What can be done in a race.

use super::{Ask, Cell, CityId, Coins, Pick};
use crate::engine::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Roll,
    Buy,
    Pass,
    Answer(Ask, Pick),
    Offer(CityId, Seat),
    Accept,
    Decline,
    Redeem(CityId),
    Sell(CityId),
}

/// The only chance in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die(pub u8);

impl Die {
    pub const FACES: std::ops::RangeInclusive<u8> = 1..=6;
}

/// Ends the game early, in favour of the richest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StopEarly;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Testing {
    /// Puts a pawn on a cell, firing nothing.
    Put(Seat, Cell),
    Wallet(Seat, Coins),
}
