//! What makes a playable race a poor one. Each test allows more than the rules do, so a warning is never false.

use super::{Board, Card, Cell, Coins, Design, Object, board::Holding};
use crate::engine::Problems;

pub fn add(board: &Board, problems: &mut Problems) {
    let design = &board.design;
    let (stopped_on, onward) = explore(board);
    if !stopped_on[design.last_cell().index()] {
        problems.warning("The finish cannot be reached, so nobody can win.", design.pos(design.last_cell()));
    } else {
        let trapped = dead_ends(design, &onward);
        if let Some(first) = trapped.first() {
            let message = format!("A player who gets to cell {first} can never finish.");
            problems.warning(message, trapped.iter().filter_map(|&cell| design.pos(cell)));
        }
    }
    for object in design.objects().filter(|object| !stopped_on[object.cell().index()]) {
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
    let rules = design.rules;
    let never_refills = rules.recharge_every == 0 || rules.recharge_factor == Coins::NONE;
    if rules.needs_coins && never_refills && (rules.starting_coins == Coins::NONE || can_lose_everything(design)) {
        problems.warning("An empty wallet is stuck for good: moving needs coins, and no recharge brings any.", []);
    }
}

/// Which cells a pawn can stop on, and from each resting place, where it can rest next.
fn explore(board: &Board) -> (Vec<bool>, Vec<Vec<Cell>>) {
    let design = &board.design;
    let cells = design.last_cell().index() + 1;
    let rivals_have = |card: Card| design.rules.players > 1 && design.cards.iter().any(|at| at.card == card);
    let (pushed, burnt) = (rivals_have(Card::Backward), rivals_have(Card::Fire));
    let (mut stopped_on, mut rested_on, mut onward) = (vec![false; cells], vec![false; cells], vec![Vec::new(); cells]);
    let mut resting_place: Vec<Option<Cell>> = vec![None; cells];
    let mut open = vec![design.first_cell()];
    while let Some(from) = open.pop() {
        let never_moves = design.rules.recharge_every == 1;
        if std::mem::replace(&mut rested_on[from.index()], true) || from == design.last_cell() || never_moves {
            continue;
        }
        let mut next = Vec::from_iter(burnt.then_some(design.first_cell()));
        for die in 1..=6 {
            if let Some(landing) = design.landing(from, die) {
                next.push(*resting_place[landing.index()].get_or_insert_with(|| {
                    board.stops(landing).inspect(|stop| stopped_on[stop.index()] = true).last().unwrap_or(landing)
                }));
            }
            if pushed {
                let mut at = Cell(from.0.saturating_sub(die.into())).max(design.first_cell());
                while let Some(holding @ (Holding::Jump(_) | Holding::Coins(_))) = board.square(at).holds {
                    stopped_on[at.index()] = true;
                    match (holding, board.square(at).leads_to) {
                        (Holding::Jump(_), Some(to)) => at = to,
                        _ => break,
                    }
                }
                stopped_on[at.index()] |= at == design.last_cell();
                next.push(at);
            }
        }
        open.extend(&next);
        onward[from.index()] = next;
    }
    (stopped_on, onward)
}

/// The resting places from which no way leads to the finish.
fn dead_ends(design: &Design, onward: &[Vec<Cell>]) -> Vec<Cell> {
    let cells = (0..onward.len() as u32).map(Cell);
    let mut sources = vec![Vec::new(); onward.len()];
    for from in cells.clone() {
        onward[from.index()].iter().for_each(|to| sources[to.index()].push(from));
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
    let recharges = design.last_cell().0.checked_div(rules.recharge_every.saturating_sub(1)).unwrap_or(0);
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
    design.cards.iter().any(|at| match &at.card {
        Card::LoseCoins(amount) => *amount > Coins::NONE,
        Card::City(name) => {
            design.city_id(name).map(|id| design.city(id)).is_some_and(|city| city.price.max(city.fee) > Coins::NONE)
        }
        _ => false,
    })
}
