//! The skilled player, who is quick enough for the playtest.
//!
//! Where coins matter only for staying on the move, it buys whatever leaves it a reserve, raises money when its wallet
//! is empty or a better city is in reach. Where money wins, it buys what will earn most. Moves, choices and picks are
//! judged by `foresight` and `judge`.

use super::{field::Field, foresight::best_decision, judge::SkilledJudge, standing::Standings};
use crate::{
    engine::{Rng, Seat, Seats},
    games::race::{Board, Choice, CityId, Coins, Phase, Pick, Purpose, State, Winner},
};
use std::cmp::Reverse;

pub fn choose(board: &Board, state: &State, rng: &mut Rng, effort: &mut u64) -> Choice {
    let design = &board.design;
    match state.phase {
        Phase::Roll => before_rolling(board, state).unwrap_or(opening(board)),
        Phase::Draw(_) => Choice::Draw,
        Phase::Ask(_) => Choice::Question,
        Phase::Question { question, .. } => board.computer_reply(question, rng),
        Phase::Buy(city) => consider_buying(board, state, city),
        Phase::Offer { city, lender, .. } if can_spare(board, state, lender, design.city(city).loan()) => {
            Choice::Accept
        }
        Phase::Offer { .. } => Choice::Decline,
        Phase::Pick(Purpose::Take) if !design.rules.money_wins() => best_to_take(board, state),
        Phase::Pick(Purpose::Prevent) if !design.rules.together => best_to_prevent(board, state),
        Phase::Pick(_) | Phase::Choose(_) | Phase::Move(_) => {
            let weigh = |state: &State, effort: &mut u64| {
                best_decision(board, state, &mut SkilledJudge::new(board, state), effort)
            };
            // A routine costs no effort, lest that depend on which game came first.
            board.by_routine(state, |plain| weigh(plain, &mut 0)).unwrap_or_else(|| weigh(state, effort))
        }
        Phase::Over { .. } => Choice::Pass,
    }
}

pub fn opening(board: &Board) -> Choice {
    if board.turn_deck.is_some() { Choice::Draw } else { Choice::Roll }
}

/// Whether paying would leave enough to keep moving and out of debt: a tenth of the starting wallet.
fn can_spare(board: &Board, state: &State, seat: Seat, amount: Coins) -> bool {
    let rules = &board.design.rules;
    let reserve =
        if rules.moving_needs_coins() || rules.bankrupt { rules.starting_coins.percent(10).0.max(1) } else { 0 };
    state.racer(seat).coins.0 >= amount.0 + reserve
}

/// The deal that it makes before its roll, if any.
#[inline]
pub fn before_rolling(board: &Board, state: &State) -> Option<Choice> {
    let me = state.racer(state.turn);
    let may_deal = || me.coins == Coins::NONE || !state.mortgaged.is_empty() || board.design.rules.ends.coins.is_some();
    if !board.cities_on_board.is_empty() && may_deal() && !me.cities.is_empty() { deal(board, state) } else { None }
}

#[inline(never)]
fn deal(board: &Board, state: &State) -> Option<Choice> {
    let (me, design) = (state.racer(state.turn), &board.design);
    if let Some(goal) = design.rules.ends.coins.filter(|&goal| me.coins < goal) {
        let mut sellable = me.cities.without(state.mortgaged).iter();
        let proceeds: u64 = sellable.clone().map(|city| design.city(city).sale().0).sum();
        if me.coins.0 + proceeds >= goal.0 && design.rules.winner == Winner::First {
            return sellable.next().map(Choice::Sell);
        }
    }
    let would_move = !design.rules.is_recharge_due(me.since_recharge);
    if me.coins == Coins::NONE && design.rules.moving_needs_coins() && would_move {
        let pledges = me.cities.without(state.mortgaged).iter().filter(|&city| design.city(city).loan() > Coins::NONE);
        let city = pledges.min_by_key(|&city| design.city(city).fee)?;
        return Some(mortgage(board, state, city).unwrap_or(Choice::Sell(city)));
    }
    // Twice the loan, so that it does not redeem with the very coins it has just borrowed.
    let comfortable = |&city: &CityId| can_spare(board, state, state.turn, design.city(city).loan().percent(200));
    // Coins that have reached the goal are kept until the turn is settled.
    let is_winning = design.rules.ends.coins.is_some_and(|goal| me.coins >= goal);
    me.cities.and(state.mortgaged).iter().find(comfortable).filter(|_| !is_winning).map(Choice::Redeem)
}

/// The rival in front, of those who are not prevented already.
fn best_to_prevent(board: &Board, state: &State) -> Choice {
    let free = state.rivals().filter(|&rival| !state.racer(rival).prevented).collect();
    let [first, _] = Field::new(&Standings::new(board, state), state, free).front;
    let rival = if first == state.turn { state.rivals().next() } else { Some(first) };
    rival.map_or(Choice::Pass, |rival| Choice::Pick(Purpose::Prevent, Pick::Player(rival)))
}

/// The city with the highest fee that it is not paid already. Of equals it takes the first.
fn best_to_take(board: &Board, state: &State) -> Choice {
    let others = board.cities_to_take(state).iter();
    let gain = |&city: &CityId| Reverse((state.lender(city) != Some(state.turn)).then(|| board.design.city(city).fee));
    others.min_by_key(gain).map_or(Choice::Pass, |city| Choice::Pick(Purpose::Take, Pick::City(city)))
}

fn consider_buying(board: &Board, state: &State, wanted: CityId) -> Choice {
    let (me, design) = (state.racer(state.turn), &board.design);
    let (price, fee) = (design.city(wanted).price, design.city(wanted).fee);
    if fee == Coins::NONE
        || state.rival_seats() == Seats::NONE
        || (design.rules.money_wins() && !pays(board, state, wanted))
    {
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

/// Whether a city's fees should make up for what is lost in selling it, and the coins are not better kept for another.
fn pays(board: &Board, state: &State, wanted: CityId) -> bool {
    let (design, coins, yields) = (&board.design, state.racer(state.turn).coins, &board.outlook().yields);
    let held = state.held_by(state.turn);
    // For each stop that a cell gets.
    let yield_of = |city: CityId| {
        let completes_group = board.groups[city.index()].is_some_and(|group| group.without(held).is_only(city));
        yields.by_city[city.index()] * if completes_group { 3.0 } else { 1.0 }
    };
    // A city counts at its full price towards being the richest, unless it must be sold.
    let loss = if design.rules.winner == Winner::Richest && !design.rules.bankrupt { 0.0 } else { 0.1 };
    let (own_yield, price) = (yield_of(wanted), design.city(wanted).price);
    let is_better_kept_for = |other: CityId| {
        let other_price = design.city(other).price.0;
        (other_price..other_price + price.0).contains(&coins.0)
            && state.owner(other).is_none()
            && yield_of(other) > 2.0 * own_yield
    };
    let may_be_short = coins.0 < yields.highest_price.0 + price.0;
    own_yield * board.stops_to_come(state) > loss
        && !(may_be_short && board.cities_on_board.iter().any(is_better_kept_for))
}

/// Offers the city to the richest player who can afford it and has not had the offer.
fn mortgage(board: &Board, state: &State, city: CityId) -> Option<Choice> {
    let loan = board.design.city(city).loan();
    let able = |&other: &Seat| state.racer(other).coins >= loan && !state.was_offered(city, other);
    let lender = state.rivals().filter(able).max_by_key(|&other| state.racer(other).coins)?;
    Some(Choice::Offer(city, lender))
}
