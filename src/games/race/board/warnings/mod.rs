//! What makes a playable race a poor one. Each test allows more than the rules do, so a warning is never false.

mod bounds;
mod dead_ends;
mod explored;
mod loosened;
mod survey;
mod unreached;

use crate::{
    engine::Problems,
    games::race::{
        Board, Coins, Design, Dice, Object,
        cards::{Effect, Until, flattened},
    },
    language::{Message, message},
};
use dead_ends::Endings;
use std::cell::OnceCell;
use survey::Survey;

pub fn add(board: &Board, problems: &mut Problems) {
    let (design, survey) = (&board.design, Survey::new(board));
    let (shut, endings) = (unreached::add_conditions(design, &survey.bounds, problems), Endings::new(board, &survey));
    endings.add_dead_ends(problems);
    if let Some(explored) = &survey.explored {
        let is_cut_off = unreached::cut_off(board, explored, shut);
        endings.add_missed_finishes(&is_cut_off, problems);
        unreached::add_places(design, explored, &is_cut_off, shut, problems);
    }
    for id in board.cities_on_board.iter() {
        let city = design.city(id);
        if let Some(wealth) = generous_wealth(board).filter(|&wealth| city.price > wealth) {
            let [price, wealth] = [city.price, wealth].map(|sum| design.names().sum_message(sum));
            let message = message!("check-city-too-dear", city = &city.name, price, wealth);
            problems.warning(message, design.city_cells(id));
        }
    }
    add_endless_waits(board, problems);
    add_stuck_wallet(design, problems);
}

/// Only the warnings that can keep a game from ending.
pub fn add_obstacles(board: &Board, problems: &mut Problems) {
    Endings::new(board, &Survey::new(board)).add_dead_ends(problems);
    add_endless_waits(board, problems);
    add_stuck_wallet(&board.design, problems);
}

fn add_endless_waits(board: &Board, problems: &mut Problems) {
    let (design, throws) = (&board.design, OnceCell::new());
    let obstacles = |effects| {
        let untils = flattened(effects).filter_map(|effect| match effect {
            Effect::Wait { until, turns } if turns.is_none() || *until == Until::Relieved => Some(until),
            _ => None,
        });
        let mut reasons = Vec::new();
        for until in untils {
            let why = why_never_met(until, design, throws.get_or_init(|| board.kinds_of_throw()));
            reasons.extend(why.filter(|why| !reasons.contains(why)));
        }
        reasons
    };
    for card in design.own_cards_in_play() {
        for why in obstacles(&card.effects) {
            let cells = design.own_card_cells(&card.name).filter_map(|cell| design.pos(cell));
            problems.warning(message!("check-card-endless-wait", name = &card.name, why), cells);
        }
    }
    for (throw, number) in design.rules.throws.iter().zip(1..).filter(|_| design.rules.deck.is_none()) {
        for why in obstacles(&throw.effects) {
            problems.warning(message!("check-throw-endless-wait", number, why), []);
        }
    }
}

fn why_never_met(until: &Until, design: &Design, throws: &[(Dice, f64)]) -> Option<Message> {
    match (until, design.turn_deck().map(|id| design.deck(id))) {
        (Until::Relieved, _) => (design.rules.players == 1).then_some(message!("never-relieved")),
        // Any die can show what the others do, and a turn that draws counts as a throw of 0.
        (Until::Double, None) | (Until::Throw(0), Some(_)) => None,
        (Until::Double | Until::Throw(_), Some(deck)) => Some(message!("never-thrown", deck = &deck.name)),
        (&Until::Throw(total), None) => {
            throws.iter().all(|(dice, _)| dice.total() != total).then(|| message!("never-such-a-total", number = total))
        }
        (Until::Card(_), None) => Some(message!("never-drawn")),
        (Until::Card(names), Some(deck)) => {
            (!deck.cards.iter().any(|(name, copies)| *copies > 0 && names.contains(name)))
                .then(|| message!("never-in-the-deck", deck = &deck.name))
        }
    }
}

fn add_stuck_wallet(design: &Design, problems: &mut Problems) {
    let rules = &design.rules;
    let never_refills = rules.recharge_every == 0 || rules.recharge_factor == Coins::NONE;
    if rules.moving_needs_coins() && never_refills && (rules.starting_coins == Coins::NONE || design.can_cost()) {
        problems.warning(message!("check-stuck-wallet", money = design.names().coins_message()), []);
    }
}

/// The wallet of a player who crosses the board one cell at a time, takes every coin set, recharges with sixes and,
/// where another city could earn fees, is paid all that the others started with. Own rules set no such bound.
fn generous_wealth(board: &Board) -> Option<Coins> {
    let (design, rules) = (&board.design, &board.design.rules);
    if *rules != rules.original() || !design.own_cards.is_empty() || !design.branches.is_empty() {
        return None;
    }
    let recharges =
        rules.moves_between_recharges().and_then(|moves| design.last_cell().0.checked_div(moves)).unwrap_or(0);
    let can_earn = board.cities_on_board.iter().count() > 1;
    let wallets = if can_earn { rules.players } else { 1 };
    let found = design.objects().map(|object| if let Object::Coins(set) = object { set.amount.0 } else { 0 });
    Some(Coins(
        rules.starting_coins.0 * u64::from(wallets)
            + found.sum::<u64>()
            + u64::from(recharges) * 6 * rules.recharge_factor.0,
    ))
}
