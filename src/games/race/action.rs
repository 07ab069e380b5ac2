//! What can be done in a race.

use super::{Ask, Cell, CityId, Coins, DeckId, Dice, OwnCardId, Pick};
use crate::engine::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Roll,
    Draw,
    /// By its place among a card's options.
    Choose(u8),
    Buy,
    Pass,
    Answer(Ask, Pick),
    Offer(CityId, Seat),
    Accept,
    Decline,
    Redeem(CityId),
    Sell(CityId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    Throw,
    Draw(DeckId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Dice(Dice),
    Card(OwnCardId),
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
