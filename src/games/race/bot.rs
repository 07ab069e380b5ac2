//! The computer player. The race has no secrets, so it sees the whole state.
//!
//! Coins matter only for staying on the move, so it buys whatever leaves it a reserve, raises money when its wallet is
//! empty or a better city is in reach, and aims its cards at the leader.

use super::{Action, Board, CityId, Coins, Phase, State};
use crate::engine::Seat;

#[inline]
pub fn choose(board: &Board, state: &State) -> Action {
    let (seat, design) = (state.turn, &board.design);
    match state.phase {
        Phase::Roll => before_rolling(board, state).unwrap_or(Action::Roll(None)),
        Phase::Buy(city) => consider_buying(board, state, city),
        Phase::Offer { city, lender, .. } if can_spare(board, state, lender, design.city(city).loan()) => {
            Action::Accept
        }
        Phase::Offer { .. } => Action::Decline,
        Phase::Prevent => {
            let threat = |&other: &Seat| (!state.racer(other).prevented, state.racer(other).cell);
            seat.others(state.seats).max_by_key(threat).map_or(Action::Stop, Action::Prevent)
        }
        Phase::Take => {
            let gain =
                |&city: &CityId| (state.holder(city) != Some(seat), design.city(city).fee, design.city(city).price);
            board.takeable(state).iter().max_by_key(gain).map_or(Action::Stop, Action::Take)
        }
        Phase::Over { .. } => Action::Stop,
    }
}

/// Whether paying would leave enough to keep moving: a tenth of the starting wallet.
fn can_spare(board: &Board, state: &State, seat: Seat, amount: Coins) -> bool {
    let rules = board.design.rules;
    let reserve = if rules.needs_coins { rules.starting_coins.percent(10).0.max(1) } else { 0 };
    state.racer(seat).coins.0 >= amount.0 + reserve
}

#[inline]
fn before_rolling(board: &Board, state: &State) -> Option<Action> {
    let (me, design) = (state.racer(state.turn), &board.design);
    if me.cities.is_empty() {
        return None;
    }
    let would_move = me.since_recharge + 1 != design.rules.recharge_every;
    if me.coins == Coins::NONE && design.rules.needs_coins && would_move {
        let pledges = me.cities.without(state.mortgaged).iter().filter(|&city| design.city(city).loan() > Coins::NONE);
        let city = pledges.min_by_key(|&city| design.city(city).fee)?;
        return Some(mortgage(board, state, city).unwrap_or(Action::Sell(city)));
    }
    // Twice the loan, so that it does not redeem with the very coins it has just borrowed.
    let comfortable = |&city: &CityId| can_spare(board, state, state.turn, design.city(city).loan().percent(200));
    me.cities.and(state.mortgaged).iter().find(comfortable).map(Action::Redeem)
}

fn consider_buying(board: &Board, state: &State, wanted: CityId) -> Action {
    let (me, design) = (state.racer(state.turn), &board.design);
    let (price, fee) = (design.city(wanted).price, design.city(wanted).fee);
    if fee == Coins::NONE || state.seats == 1 {
        return Action::Pass;
    }
    if can_spare(board, state, state.turn, price) {
        return Action::Buy;
    }
    let worth_pledging = |&city: &CityId| {
        let pledge = design.city(city);
        pledge.fee < fee && can_spare(board, state, state.turn, Coins(price.0.saturating_sub(pledge.loan().0)))
    };
    let pledges = me.cities.without(state.mortgaged).iter().filter(worth_pledging);
    pledges.filter_map(|city| mortgage(board, state, city)).next().unwrap_or(Action::Pass)
}

/// Offers the city to the richest player who can afford it and has not had the offer.
fn mortgage(board: &Board, state: &State, city: CityId) -> Option<Action> {
    let loan = board.design.city(city).loan();
    let able = |&other: &Seat| state.racer(other).coins >= loan && !state.offered[other.index()].contains(city);
    let lender = state.turn.others(state.seats).filter(able).max_by_key(|&other| state.racer(other).coins)?;
    Some(Action::Offer(city, lender))
}
