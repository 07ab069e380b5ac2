//! What makes a playable race a poor one. Each test allows more than the rules do, so a warning is never false.

use super::{Board, Card, Cell, CityId, Coins, Design, Die, Event, Object, card::Cost, probe::Probe};
use crate::engine::{Problems, Sink};

pub fn add(board: &Board, problems: &mut Problems) {
    let design = &board.design;
    let (Fired(fired), onward) = explore(board);
    add_dead_ends(design, &onward, problems);
    for object in design.objects().filter(|object| !fired[object.cell().index()]) {
        problems.warning(format!("Nobody can land on the {}.", object.label()), design.pos(object.cell()));
    }
    for id in board.cities_on_board.iter() {
        let (city, wealth) = (design.city(id), generous_wealth(board));
        if city.price > wealth {
            let message =
                format!("Nobody could afford {}: it costs {}, and a lucky player has {wealth}.", city.name, city.price);
            problems.warning(message, design.city_cells(id));
        }
    }
    add_stuck_wallet(design, problems);
}

/// Only the warnings that can keep a game from ending.
pub fn add_obstacles(board: &Board, problems: &mut Problems) {
    add_dead_ends(&board.design, &explore(board).1, problems);
    add_stuck_wallet(&board.design, problems);
}

fn add_dead_ends(design: &Design, onward: &[Vec<Cell>], problems: &mut Problems) {
    if !onward.iter().flatten().any(|&cell| cell == design.last_cell()) {
        problems.warning("The finish cannot be reached, so nobody can win.", design.pos(design.last_cell()));
    } else {
        let trapped = dead_ends(design, onward);
        if let Some(first) = trapped.first() {
            let message = format!("A player who gets to cell {first} can never finish.");
            problems.warning(message, trapped.iter().filter_map(|&cell| design.pos(cell)));
        }
    }
}

fn add_stuck_wallet(design: &Design, problems: &mut Problems) {
    let rules = design.rules;
    let never_refills = rules.recharge_every == 0 || rules.recharge_factor == Coins::NONE;
    if rules.needs_coins && never_refills && (rules.starting_coins == Coins::NONE || can_lose_everything(design)) {
        problems.warning("An empty wallet is stuck for good: moving needs coins, and no recharge brings any.", []);
    }
}

/// By cell: whether its object has fired.
struct Fired(Vec<bool>);

impl Sink<Event> for Fired {
    #[inline]
    fn emit(&mut self, event: Event) {
        if let Some(cell) = event.fired_cell() {
            self.0[cell.index()] = true;
        }
    }
}

/// Which objects can fire, and from each resting place, where a pawn can rest next.
fn explore(board: &Board) -> (Fired, Vec<Vec<Cell>>) {
    let (design, probe, threats) = (&board.design, Probe::new(board), cards_that_move_rivals(&board.design));
    let cells = design.last_cell().index() + 1;
    let (mut fired, mut onward) = (Fired(vec![false; cells]), vec![Vec::new(); cells]);
    let mut open = vec![design.first_cell()];
    while let Some(from) = open.pop() {
        let next = &mut onward[from.index()];
        if !next.is_empty() || from == design.last_cell() {
            continue;
        }
        next.extend(Die::FACES.map(|die| probe.roll(from, die, &mut fired)));
        for &card in &threats {
            next.extend(Die::FACES.map(|die| probe.suffer(from, card, die, &mut fired)));
        }
        open.extend(&*next);
    }
    (fired, onward)
}

/// Each different one once.
fn cards_that_move_rivals(design: &Design) -> Vec<Card<CityId>> {
    let mut cards = Vec::new();
    for at in design.cards.iter().filter(|at| design.rules.players > 1 && at.card.about().moves_others) {
        cards.extend(at.card.with_city(|name| design.city_id(name)).filter(|card| !cards.contains(card)));
    }
    cards
}

/// The resting places from which no way leads to the finish.
fn dead_ends(design: &Design, onward: &[Vec<Cell>]) -> Vec<Cell> {
    let cells = (0..onward.len() as u32).map(Cell);
    let mut sources = vec![Vec::new(); onward.len()];
    for from in cells.clone() {
        for to in onward[from.index()].iter() {
            sources[to.index()].push(from);
        }
    }
    let mut finishes = vec![false; onward.len()];
    let mut open = vec![design.last_cell()];
    while let Some(cell) = open.pop() {
        if !std::mem::replace(&mut finishes[cell.index()], true) {
            open.extend(&sources[cell.index()]);
        }
    }
    cells.filter(|cell| !onward[cell.index()].is_empty() && !finishes[cell.index()]).collect()
}

/// The wallet of a player who crosses the board one cell at a time, takes every coin set, recharges with sixes and,
/// where another city could earn fees, is paid all that the others started with.
fn generous_wealth(board: &Board) -> Coins {
    let (design, rules) = (&board.design, board.design.rules);
    let recharges =
        rules.moves_between_recharges().and_then(|moves| design.last_cell().0.checked_div(moves)).unwrap_or(0);
    let can_earn = board.cities_on_board.iter().count() > 1;
    let wallets = if can_earn { rules.players } else { 1 };
    let found = design.objects().map(|object| if let Object::Coins(set) = object { set.amount.0 } else { 0 });
    Coins(
        rules.starting_coins.0 * u64::from(wallets)
            + found.sum::<u64>()
            + u64::from(recharges) * 6 * rules.recharge_factor.0,
    )
}

fn can_lose_everything(design: &Design) -> bool {
    design.cards.iter().any(|at| match at.card.about().cost {
        Some(Cost::Fixed(amount)) => amount > Coins::NONE,
        Some(Cost::OfCity) => {
            let city = at.card.city().and_then(|name| design.city_id(name)).map(|id| design.city(id));
            city.is_some_and(|city| city.price.max(city.fee) > Coins::NONE)
        }
        None => false,
    })
}
