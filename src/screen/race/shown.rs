//! A race as far as it has been shown. The position is final, so this allows for the events that are yet to be seen.

use crate::{
    engine::Seat,
    games::race::{Board, Cell, Coins, Event, TokenId},
    picture::race::{PawnAt, PawnPlaces},
    screen::{Sight, recap},
};

pub struct Shown<'a> {
    pub sight: &'a Sight<'a, Board>,
    pub board: &'a Board,
    /// The view's events, parted at this moment.
    pub past: &'a [Event],
    pub to_come: &'a [Event],
    /// The first of those to come has begun.
    is_midway: bool,
    /// The one that moved last is last.
    pub pawns: Vec<PawnAt>,
    bankrupt: Vec<Seat>,
    pub places: PawnPlaces<'a>,
}

impl<'a> Shown<'a> {
    pub fn now(sight: &'a Sight<'a, Board>) -> Self {
        Self { is_midway: sight.is_midway, ..Self::after(sight, sight.view.events.len() - sight.unshown.len()) }
    }

    /// After so many of the view's events.
    pub fn after(sight: &'a Sight<'a, Board>, events: usize) -> Self {
        let (board, (past, to_come)) = (&*sight.view.board, sight.view.events.split_at(events));
        let mut recap = sight.earlier();
        recap.take_in(past);
        let places = PawnPlaces::new(&board.design, sight.view.players.len());
        Self { sight, board, past, to_come, is_midway: false, pawns: recap.pawns, bankrupt: recap.bankrupt, places }
    }

    /// Of a seat's pawns on a cell, the place in `pawns` of the one that leaves first.
    pub fn top_pawn(&self, seat: Seat, cell: Cell) -> Option<usize> {
        recap::top_pawn(&self.pawns, seat, cell)
    }

    /// The one that moved last comes first.
    pub fn pawns_of(&self, seat: Seat) -> impl Iterator<Item = PawnAt> + Clone {
        self.pawns.iter().rev().copied().filter(move |pawn| pawn.seat == seat)
    }

    pub fn coins(&self, seat: Seat) -> Coins {
        let unbegun = self.to_come.iter().skip(usize::from(self.is_midway));
        let to_come: i64 = unbegun.map(|event| event.wallet_change(&self.board.design, seat)).sum();
        Coins(self.sight.view.position.racer(seat).coins.0.saturating_add_signed(-to_come))
    }

    /// A token that is in the air has left its giver, and has not yet reached its taker.
    pub fn count(&self, seat: Seat, token: TokenId) -> u32 {
        let change = |(index, event): (usize, &Event)| match event.count_change(&self.board.design, seat, token) {
            ..0 if index == 0 && self.is_midway => 0,
            change => change,
        };
        let to_come: i64 = self.to_come.iter().enumerate().map(change).sum();
        (i64::from(self.sight.view.position.tokens.count(seat, token)) - to_come).max(0) as u32
    }

    /// The card or the spinner that ends a player's game is seen first.
    pub fn is_leaving(&self, who: Seat) -> bool {
        self.to_come.iter().any(|event| {
            matches!(*event, Event::Bankrupt { seat } | Event::Out { seat } | Event::Done { seat, .. } if seat == who)
        })
    }

    /// Where all lose at once, nobody is singled out.
    pub fn is_out(&self, seat: Seat) -> bool {
        self.sight.view.position.racer(seat).is_out
            && !self.is_leaving(seat)
            && !self.board.design.is_lost_by_all_at_once()
    }

    pub fn is_bankrupt(&self, seat: Seat) -> bool {
        self.bankrupt.contains(&seat)
    }

    /// From 1, once they are done and the others play on.
    pub fn place(&self, seat: Seat) -> Option<u8> {
        let state = &self.sight.view.position;
        state.racer(seat).place.filter(|_| !state.playing.has(seat) && !self.is_leaving(seat))
    }
}
