//! Paying and being paid.
//!
//! Who cannot pay in full pays what they have. With `bankrupt` they first sell unmortgaged cities, cheapest first, and
//! are out if that is not enough.

use crate::games::race::play::turn::Turn;
use crate::{
    engine::{Seat, Sink},
    games::race::{Coins, Event},
};

impl<S: Sink<Event>> Turn<'_, S> {
    /// From the bank.
    pub fn gain(&mut self, seat: Seat, amount: Coins) {
        let amount = self.state.racer_mut(seat).coins.put(amount);
        if amount > Coins::NONE {
            self.sink.emit(Event::Gained { seat, amount });
        }
    }

    /// To the bank, and never a debt. Tells whether there was anything to lose.
    pub fn lose(&mut self, seat: Seat, wanted: Coins) -> bool {
        let amount = self.state.racer_mut(seat).coins.take(wanted);
        if amount > Coins::NONE {
            self.sink.emit(Event::Lost { seat, amount });
        }
        amount > Coins::NONE
    }

    /// Pays as much of the amount as the payer has.
    pub fn pay(&mut self, from: Seat, to: Seat, amount: Coins) -> Coins {
        let paid = self.state.racer_mut(from).coins.take(amount);
        self.state.racer_mut(to).coins.put(paid);
        paid
    }

    pub fn owe(&mut self, seat: Seat, to: Seat, owed: Coins) {
        self.settle_debt(seat, owed, |turn| {
            let amount = turn.pay(seat, to, owed);
            turn.sink.emit(Event::Paid { seat, to: Some(to), amount });
        });
    }

    /// Raises what is owed, has `pay` hand it over, and puts the debtor out if it was too little.
    pub fn settle_debt<T>(&mut self, seat: Seat, owed: Coins, pay: impl FnOnce(&mut Self) -> T) -> T {
        let is_ruined = self.board.design.rules.bankrupt && !self.raise(seat, owed);
        let paid = pay(self);
        if is_ruined {
            self.put_out(seat.into(), |seat| Event::Bankrupt { seat });
        }
        paid
    }

    /// Tells whether the wallet then holds that much.
    fn raise(&mut self, seat: Seat, owed: Coins) -> bool {
        while self.state.racer(seat).coins < owed {
            let unmortgaged = self.state.racer(seat).cities.without(self.state.mortgaged).iter();
            let Some(city) = unmortgaged.min_by_key(|&city| self.board.design.city(city).price) else { return false };
            self.sell_to_bank(seat, city);
        }
        true
    }
}
