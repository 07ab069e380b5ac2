//! What makes a playable race a poor one. Each test allows more than the rules do, so a warning is never false.

use super::reach;
use crate::{
    engine::{Problems, Sink, words},
    games::race::{
        Board, Cell, Coins, Design, Dice, Event, Meeting, Object, State,
        analysis::probe::{MOVER, Probe, TooManyWays},
        cards::{Deed, Effect, Until, flattened, program::Op},
    },
};
use std::{cell::OnceCell, collections::BTreeSet};

/// Checking is done between two frames, so rules with more ways to go than this get no warning of where they lead.
const MAX_ACTIONS: usize = 400_000;

pub fn add(board: &Board, problems: &mut Problems) {
    let design = &board.design;
    if let Ok(explored) = explore(board) {
        add_dead_ends(board, &explored, problems);
        for object in design.objects().filter(|object| !explored.fired[object.cell().index()]) {
            problems.warning(format!("Nobody can land on the {}.", object.label()), design.pos(object.cell()));
        }
    }
    for id in board.cities_on_board.iter() {
        let city = design.city(id);
        if let Some(wealth) = generous_wealth(board).filter(|&wealth| city.price > wealth) {
            let message =
                format!("Nobody could afford {}: it costs {}, and a lucky player has {wealth}.", city.name, city.price);
            problems.warning(message, design.city_cells(id));
        }
    }
    add_endless_waits(board, problems);
    add_stuck_wallet(design, problems);
}

/// Only the warnings that can keep a game from ending.
pub fn add_obstacles(board: &Board, problems: &mut Problems) {
    if let Ok(explored) = explore(board) {
        add_dead_ends(board, &explored, problems);
    }
    add_endless_waits(board, problems);
    add_stuck_wallet(&board.design, problems);
}

fn add_dead_ends(board: &Board, explored: &Explored, problems: &mut Problems) {
    let (design, rules) = (&board.design, &board.design.rules);
    let most_at_first =
        (0..rules.players as usize).map(|seat| rules.starting_coins.0 + rules.handicap(seat).coins.0).max();
    let ends_otherwise = rules.ends.rounds.is_some()
        || rules.ends.coins.is_some_and(|goal| design.can_pay() || Some(goal.0) <= most_at_first)
        || (rules.ends.laps.is_some() && explored.can_lap)
        || design.effects_in_play().any(|effect| matches!(effect, Effect::Finish | Effect::For(_, Deed::Out)))
        || (rules.bankrupt && design.can_cost());
    match design.finishes().next() {
        _ if ends_otherwise => {}
        None => problems.warning("The game can never end: none of its endings can come about.", []),
        Some(finish) if !explored.onward.iter().flatten().any(|&cell| cell == finish) => {
            problems.warning("The finish cannot be reached, so nobody can win.", design.pos(finish));
        }
        // Changing places is a way out that the search does not follow.
        Some(_) if rules.players > 1 && changes_places(board) => {}
        Some(finish) => {
            let onward = explored.onward.iter().map(|next| next.iter().map(|cell| cell.index()));
            let finishes = reach::leading_to(onward, std::iter::once(finish.index()));
            let is_trap = |cell: &Cell| !explored.onward[cell.index()].is_empty() && !finishes[cell.index()];
            let trapped: Vec<_> = (0..finish.0).map(Cell).filter(is_trap).collect();
            if let Some(first) = trapped.first() {
                let message = format!("A player who gets to cell {first} can never finish.");
                problems.warning(message, trapped.iter().filter_map(|&cell| design.pos(cell)));
            }
        }
    }
}

fn changes_places(board: &Board) -> bool {
    board.design.rules.meeting != Meeting::Share
        || board.program.ops().iter().any(|op| matches!(op, Op::For(_, Deed::Swap)))
}

fn add_endless_waits(board: &Board, problems: &mut Problems) {
    let (design, throws) = (&board.design, OnceCell::new());
    let obstacles = |effects| {
        let untils = flattened(effects).filter_map(|effect| match effect {
            Effect::Wait { until, turns } if turns.is_none() || *until == Until::Relieved => Some(until),
            _ => None,
        });
        BTreeSet::from_iter(
            untils.filter_map(|until| why_never_met(until, design, throws.get_or_init(|| board.kinds_of_throw()))),
        )
    };
    for card in design.own_cards_in_play() {
        for why in obstacles(&card.effects) {
            let cells = design.own_card_cells(&card.name).filter_map(|cell| design.pos(cell));
            problems.warning(format!("The wait on the card “{}” can never end: {why}.", card.name), cells);
        }
    }
    for (throw, number) in design.rules.throws.iter().zip(1..).filter(|_| design.rules.deck.is_none()) {
        for why in obstacles(&throw.effects) {
            problems.warning(format!("The wait on special throw {number} can never end: {why}."), []);
        }
    }
}

fn why_never_met(until: &Until, design: &Design, throws: &[(Dice, f64)]) -> Option<String> {
    match (until, design.turn_deck().map(|id| design.deck(id))) {
        (Until::Relieved, _) => (design.rules.players == 1).then(|| "there is no other player to come by".into()),
        // Any die can show what the others do, and a turn that draws counts as a throw of 0.
        (Until::Double, None) | (Until::Throw(0), Some(_)) => None,
        (Until::Double | Until::Throw(_), Some(deck)) => {
            Some(format!("it is for a throw, but a turn draws from “{}” instead", deck.name))
        }
        (&Until::Throw(total), None) => throws
            .iter()
            .all(|(dice, _)| dice.total() != total)
            .then(|| format!("it is for {}, which no throw comes to", words::a_number(total))),
        (Until::Card(_), None) => Some("it is for a card, but a turn throws the dice instead".into()),
        (Until::Card(names), Some(deck)) => {
            (!deck.cards.iter().any(|(name, copies)| *copies > 0 && names.contains(name)))
                .then(|| format!("it is for a card that is not in “{}”, which a turn draws from", deck.name))
        }
    }
}

fn add_stuck_wallet(design: &Design, problems: &mut Problems) {
    let rules = &design.rules;
    let never_refills = rules.recharge_every == 0 || rules.recharge_factor == Coins::NONE;
    if rules.moving_needs_coins() && never_refills && (rules.starting_coins == Coins::NONE || design.can_cost()) {
        problems.warning("An empty wallet is stuck for good: moving needs coins, and no recharge brings any.", []);
    }
}

struct Explored {
    /// By cell: whether its object can fire, and where a pawn that rests on it can rest next.
    fired: Vec<bool>,
    onward: Vec<Vec<Cell>>,
    can_lap: bool,
}

impl Sink<Event> for Explored {
    fn emit(&mut self, event: Event) {
        if let Some(cell) = event.fired_cell() {
            self.fired[cell.index()] = true;
        }
        self.can_lap |= matches!(event, Event::Lapped { forwards: true, .. });
    }
}

fn explore(board: &Board) -> Result<Explored, TooManyWays> {
    let (rules, mut probe) = (&board.design.rules, Probe::new(board, MAX_ACTIONS));
    // One pawn of one seat, with nothing to count, cannot stand for all that such rules allow.
    let design = &board.design;
    if rules.pawns != 1
        || board.track.differs_by_seat()
        || board.track.has_branches()
        || !design.tokens.is_empty()
        || design.conditions().next().is_some()
    {
        return Err(TooManyWays);
    }
    let threats = if rules.players > 1 { board.program.threats() } else { Vec::new() };
    let cells = board.track.last.index() + 1;
    let mut explored = Explored { fired: vec![false; cells], onward: vec![Vec::new(); cells], can_lap: false };
    // Each turn in a row that a special throw names, and one that none does.
    let nths: BTreeSet<_> =
        rules.throws.iter().filter_map(|throw| throw.nth).flat_map(|nth| [nth.min(99), 0]).collect();
    let nths = if nths.is_empty() { BTreeSet::from([1]) } else { nths };
    let start = board.first_sketch(rules.players as usize);
    let mut open: Vec<_> = start.in_play().map(|seat| start.cell(seat)).chain([board.design.first_cell()]).collect();
    while let Some(from) = open.pop() {
        if !explored.onward[from.index()].is_empty() || board.track.is_finish(from) {
            continue;
        }
        let mut next = Vec::new();
        for &nth in &nths {
            let state = State { nth, ..probe.lone(from) };
            probe.each_turn(&state, &mut explored, &mut |end, _| next.push(end.cell(MOVER)))?;
        }
        for &threat in &threats {
            probe.each_suffering(from, threat, &mut explored, &mut |cell| next.push(cell))?;
        }
        open.extend(&next);
        explored.onward[from.index()] = next;
    }
    Ok(explored)
}

/// The wallet of a player who crosses the board one cell at a time, takes every coin set, recharges with sixes and,
/// where another city could earn fees, is paid all that the others started with. Own rules set no such bound.
fn generous_wealth(board: &Board) -> Option<Coins> {
    let (design, rules) = (&board.design, &board.design.rules);
    if *rules != rules.original() || !design.own_cards.is_empty() {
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
