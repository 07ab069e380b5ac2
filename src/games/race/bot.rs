//! The computer player. The race has no secrets, so its view is the whole state.
//!
//! Coins matter only for staying on the move, so it buys whatever leaves it a reserve, raises money when its wallet is
//! empty or a better city is in reach, and aims its cards at the leader.

use super::{Board, Choice, CityId, Coins, Phase, Pick, State};
use crate::engine::Seat;

#[inline]
pub fn choose(board: &Board, state: &State) -> Choice {
    let design = &board.design;
    match state.phase {
        Phase::Roll => before_rolling(board, state).unwrap_or(Choice::Roll),
        Phase::Buy(city) => consider_buying(board, state, city),
        Phase::Offer { city, lender, .. } if can_spare(board, state, lender, design.city(city).loan()) => {
            Choice::Accept
        }
        Phase::Offer { .. } => Choice::Decline,
        Phase::Answer(ask) => {
            let best = board.picks(state, ask).max_by_key(|&pick| appeal(board, state, pick));
            best.map_or(Choice::Pass, |pick| Choice::Answer(ask, pick))
        }
        Phase::Over { .. } => Choice::Pass,
    }
}

/// A player is picked to be hindered, and a city to be gained.
fn appeal(board: &Board, state: &State, pick: Pick) -> (bool, u64, u64) {
    match pick {
        Pick::Player(other) => (!state.racer(other).prevented, state.racer(other).cell.0.into(), 0),
        Pick::City(id) => {
            let city = board.design.city(id);
            (state.holder(id) != Some(state.turn), city.fee.0, city.price.0)
        }
    }
}

/// Whether paying would leave enough to keep moving: a tenth of the starting wallet.
fn can_spare(board: &Board, state: &State, seat: Seat, amount: Coins) -> bool {
    let rules = board.design.rules;
    let reserve = if rules.needs_coins { rules.starting_coins.percent(10).0.max(1) } else { 0 };
    state.racer(seat).coins.0 >= amount.0 + reserve
}

#[inline]
fn before_rolling(board: &Board, state: &State) -> Option<Choice> {
    let (me, design) = (state.racer(state.turn), &board.design);
    if me.cities.is_empty() {
        return None;
    }
    let would_move = !design.rules.is_recharge_due(me.since_recharge);
    if me.coins == Coins::NONE && design.rules.needs_coins && would_move {
        let pledges = me.cities.without(state.mortgaged).iter().filter(|&city| design.city(city).loan() > Coins::NONE);
        let city = pledges.min_by_key(|&city| design.city(city).fee)?;
        return Some(mortgage(board, state, city).unwrap_or(Choice::Sell(city)));
    }
    // Twice the loan, so that it does not redeem with the very coins it has just borrowed.
    let comfortable = |&city: &CityId| can_spare(board, state, state.turn, design.city(city).loan().percent(200));
    me.cities.and(state.mortgaged).iter().find(comfortable).map(Choice::Redeem)
}

fn consider_buying(board: &Board, state: &State, wanted: CityId) -> Choice {
    let (me, design) = (state.racer(state.turn), &board.design);
    let (price, fee) = (design.city(wanted).price, design.city(wanted).fee);
    if fee == Coins::NONE || state.seats == 1 {
        return Choice::Pass;
    }
    if can_spare(board, state, state.turn, price) {
        return Choice::Buy;
    }
    let worth_pledging = |&city: &CityId| {
        let pledge = design.city(city);
        pledge.fee < fee && can_spare(board, state, state.turn, Coins(price.0.saturating_sub(pledge.loan().0)))
    };
    let pledges = me.cities.without(state.mortgaged).iter().filter(worth_pledging);
    pledges.filter_map(|city| mortgage(board, state, city)).next().unwrap_or(Choice::Pass)
}

/// Offers the city to the richest player who can afford it and has not had the offer.
fn mortgage(board: &Board, state: &State, city: CityId) -> Option<Choice> {
    let loan = board.design.city(city).loan();
    let able = |&other: &Seat| state.racer(other).coins >= loan && !state.offered[other.index()].contains(city);
    let lender = state.turn.others(state.seats).filter(able).max_by_key(|&other| state.racer(other).coins)?;
    Some(Choice::Offer(city, lender))
}
