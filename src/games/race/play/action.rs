//! What can be done in a race.

use crate::{
    engine::Seat,
    games::race::{
        AnswerId, Cell, CityId, Coins, DeckId, Dice, OwnCardId, Pick, Purpose, QuestionId, TokenId,
        cards::program::AskId,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Roll,
    Draw,
    /// By its place among a card's options.
    Choose(u8),
    /// From a cell, to a cell.
    Move(Cell, Cell),
    /// Asks for the question to be drawn.
    Question,
    Reply(AnswerId),
    /// The table rules whether an open answer is right.
    Judge(bool),
    Buy,
    Pass,
    Pick(Purpose, Pick),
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
    Question(AskId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Dice(Dice),
    Card(OwnCardId),
    Question(QuestionId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// Ends the game early, in favour of the richest.
    Stop,
    /// The time for an answer is up.
    Timeout,
    /// The time for the game is up, so it ends with this round.
    LastRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Testing {
    /// Puts a pawn on a cell, firing nothing. It is the player's pawn, or the one on `from`.
    Put {
        seat: Seat,
        from: Option<Cell>,
        to: Cell,
    },
    Wallet(Seat, Coins),
    /// Sets a player's count of a token, or the table's.
    Count(Seat, TokenId, u32),
}
