//! Buying, fees and deals.
//!
//! - An unowned city is always offered to whoever stops there.
//! - A city's holder is its lender, or else its owner. Anyone else pays the fee to the collector, or else the holder.
//!   The fee doubles while one holder has the whole of its group.
//! - The player on turn may mortgage a city to another for 70% of its price, redeem it for the same, or sell it to
//!   the bank for 90%.

use crate::games::race::play::{state::city_set::Cities, turn::Turn};
use crate::{
    engine::{Illegal, Seat, Sink, require},
    games::race::{Board, CityId, Coins, Event, Phase, State},
    language::message,
};
use std::cmp::Reverse;

impl Board {
    /// The fee as it stands.
    #[inline]
    pub fn fee(&self, state: &State, city: CityId) -> Coins {
        self.fee_among(state.holder(city).map_or(Cities::default(), |holder| state.held_by(holder)), city)
    }

    /// For a player who holds these cities.
    #[inline]
    pub fn fee_among(&self, held: Cities, city: CityId) -> Coins {
        let is_whole = self.groups[city.index()].is_some_and(|group| group.without(held).is_empty());
        self.design.city(city).fee.times(1 + u64::from(is_whole))
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    pub fn visit(&mut self, city: CityId) {
        let (seat, terms) = (self.state.turn, self.board.design.city(city));
        let Some(holder) = self.state.holder(city) else {
            self.pause(Phase::Buy(city));
            return self.sink.emit(Event::Asked { city, affordable: self.can_pay(seat, terms.price) });
        };
        let to = self.state.collector.map_or(holder, |collector| collector.seat);
        if seat != holder && seat != to {
            let fee = self.board.fee(self.state, city);
            self.settle_debt(seat, fee, |turn| {
                let amount = turn.pay(seat, to, fee);
                turn.sink.emit(Event::PaidFee { seat, to, city, amount });
            });
        }
    }

    #[inline(always)]
    pub fn buy_or_pass(&mut self, city: CityId, buys: bool) -> Result<(), Illegal> {
        let seat = self.state.turn;
        if buys {
            let price = self.board.design.city(city).price;
            require(self.can_pay(seat, price), message!("refused-buy"))?;
            self.state.racer_mut(seat).coins.take(price);
            self.state.set_owner(city, Some(seat));
            self.sink.emit(Event::Bought { seat, city });
        } else {
            self.sink.emit(Event::Passed { seat, city });
        }
        self.state.phase = Phase::Roll;
        Ok(())
    }

    pub fn offer(&mut self, city: CityId, lender: Seat) -> Result<(), Illegal> {
        let seat = self.state.turn;
        self.require_unmortgaged(city)?;
        self.state.require_player(lender)?;
        require(lender != seat, message!("refused-offer-self"))?;
        require(!self.state.was_offered(city, lender), message!("refused-offer-again"))?;
        require(self.can_pay(lender, self.board.design.city(city).loan()), message!("refused-offer-dear"))?;
        self.state.offered.get_or_insert_default()[lender.index()].set(city, true);
        let buying = if let Phase::Buy(asked) = self.state.phase { Some(asked) } else { None };
        self.state.phase = Phase::Offer { city, lender, buying };
        self.sink.emit(Event::Offered { seat, city, lender });
        Ok(())
    }

    pub fn reply(&mut self, city: CityId, lender: Seat, accepted: bool) -> Result<(), Illegal> {
        let (seat, loan) = (self.state.turn, self.board.design.city(city).loan());
        if accepted {
            require(self.can_pay(lender, loan), message!("refused-loan"))?;
            self.pay(lender, seat, loan);
            self.state.set_lender(city, Some(lender));
        }
        self.sink.emit(if accepted { Event::Lent { seat, city, lender } } else { Event::Declined { city, lender } });
        Ok(())
    }

    pub fn redeem(&mut self, city: CityId) -> Result<(), Illegal> {
        let (seat, loan) = (self.state.turn, self.board.design.city(city).loan());
        self.require_own(city)?;
        let lender = self.state.lender(city).ok_or(message!("refused-not-mortgaged"))?;
        require(self.can_pay(seat, loan), message!("refused-repay"))?;
        self.pay(seat, lender, loan);
        self.state.set_lender(city, None);
        self.sink.emit(Event::Redeemed { seat, city, lender });
        Ok(())
    }

    pub fn sell(&mut self, city: CityId) -> Result<(), Illegal> {
        self.require_unmortgaged(city)?;
        self.sell_to_bank(self.state.turn, city);
        Ok(())
    }

    pub fn sell_to_bank(&mut self, seat: Seat, city: CityId) {
        self.state.racer_mut(seat).coins.put(self.board.design.city(city).sale());
        self.state.set_owner(city, None);
        self.sink.emit(Event::Sold { seat, city });
    }

    /// From the player on turn. This and the next two tell whether there was such a city.
    pub fn give_dearest(&mut self, to: Seat) -> bool {
        let seat = self.state.turn;
        let city = self.dearest(self.state.racer(seat).cities.without(self.state.mortgaged));
        city.map(|city| self.forfeit(seat, city, Some(to))).is_some()
    }

    pub fn lose_dearest(&mut self, seat: Seat) -> bool {
        let city = self.dearest(self.state.racer(seat).cities);
        city.map(|city| self.forfeit(seat, city, self.state.lender(city))).is_some()
    }

    pub fn return_cheapest(&mut self, seat: Seat) -> bool {
        let mortgaged = self.state.racer(seat).cities.and(self.state.mortgaged).iter();
        mortgaged.min_by_key(|&city| self.board.design.city(city).price).map(|city| self.forgive(seat, city)).is_some()
    }

    /// Of equals, the one listed first.
    fn dearest(&self, cities: Cities) -> Option<CityId> {
        cities.iter().min_by_key(|&city| Reverse(self.board.design.city(city).price))
    }

    pub fn forfeit(&mut self, seat: Seat, city: CityId, to: Option<Seat>) {
        self.state.set_owner(city, to);
        self.sink.emit(Event::Forfeited { seat, city, to });
    }

    pub fn forgive(&mut self, seat: Seat, city: CityId) {
        self.state.set_lender(city, None);
        self.sink.emit(Event::Forgiven { seat, city });
    }

    #[inline(always)]
    fn can_pay(&self, seat: Seat, amount: Coins) -> bool {
        self.state.racer(seat).coins >= amount
    }

    fn require_own(&self, city: CityId) -> Result<(), Illegal> {
        require(self.state.racer(self.state.turn).cities.contains(city), message!("refused-not-your-city"))
    }

    fn require_unmortgaged(&self, city: CityId) -> Result<(), Illegal> {
        self.require_own(city)?;
        require(self.state.lender(city).is_none(), message!("refused-mortgaged"))
    }
}
