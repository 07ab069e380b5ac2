//! One lone player's expected turns, solved rather than sampled.
//!
//! Every position that they can reach is found by asking the rules. The chance of being in each is then passed on,
//! position by position, until none is left. On a slow board each sweep soon takes the same turns for each game that
//! it finishes, and the rest is a geometric series. Either way the result is right to about ten digits.

use super::probe::{MOVER, Probe};
use crate::{
    engine::{Ignore, Seats, Status, Stop},
    games::race::{
        Board, Cell, Coins, Counted, State,
        board::reach,
        cards::{Effect, program::Op},
        play::state::Waiting,
    },
};
use rustc_hash::FxHashMap;

const MAX_POSITIONS: usize = 100_000;
/// The most actions tried, and the most moves followed in all sweeps: some seconds each.
const MAX_ACTIONS: usize = 60_000_000;
const MAX_WORK: usize = 3_000_000_000;
/// Sweeps are judged together, in case only every second or third can finish a game.
const SWEEPS_JUDGED: usize = 12;

/// All of a lone game that its future depends on. Sorted, most moves lead to a later position.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Position {
    rounds: u32,
    laps: i32,
    /// The leading pawn's cell, and those of any others.
    cell: Cell,
    other_pawns: Vec<Cell>,
    since_recharge: u32,
    nth: u32,
    coins: u64,
    waiting: Option<Waiting>,
    /// The counts of the tokens that some rule depends on.
    tokens: Vec<u32>,
}

#[derive(Default)]
struct Node {
    /// The mean turns until the next position, missed ones included.
    turns: f64,
    finishes: f64,
    onward: Vec<(u32, f64)>,
}

impl Board {
    /// There is no answer with an original card, a choice of option or of move, a deck that runs out or an empty wallet,
    /// nor if the game can end with no winner or go on for ever.
    pub fn exact_turns(&self, stop: &Stop) -> Option<f64> {
        let (design, ops) = (&self.design, self.program.ops());
        let draws = ops.clone().filter_map(|op| if let Op::Draw(deck) = op { Some(*deck) } else { None });
        let is_solvable = design.cards.iter().all(|at| at.card.own().is_some())
            && !(design.rules.moving_needs_coins() && design.rules.starting_coins == Coins::NONE)
            && draws.chain(self.turn_deck).all(|deck| design.deck(deck).is_spinner())
            && !design.effects_in_play().any(|effect| matches!(effect, Effect::Choose(_)));
        let (positions, nodes) = is_solvable.then(|| self.lone_positions(stop))??;
        let mut order: Vec<_> = (0..nodes.len()).collect();
        order.sort_by_key(|&index| &positions[index]);
        always_finishes(&nodes).then(|| mean_turns(&nodes, &order, stop))?
    }

    /// The start comes first.
    fn lone_positions(&self, stop: &Stop) -> Option<(Vec<Position>, Vec<Node>)> {
        let (rules, start) = (&self.design.rules, self.first_sketch(1));
        let design = &self.design;
        let is_tested = |counted| design.conditions().flat_map(|when| &when.0).any(|test| test.counted == counted);
        let coins_matter = rules.ends.coins.is_some()
            || is_tested(Counted::Coins)
            || ((rules.moving_needs_coins() || rules.bankrupt) && design.can_cost());
        let laps_matter = rules.ends.laps.is_some() || is_tested(Counted::Laps);
        let tokens: Vec<_> = design.token_ids().filter(|&id| design.reads_token(&design.token(id).name)).collect();
        let can_repeat = self.program.ops().any(|op| matches!(op, Op::Again));
        let position_of = |state: &State| {
            let racer = state.racer(MOVER);
            // With one player another turn is like any next one, unless the rules ask which it is or count rounds.
            let nth_matters =
                can_repeat && (rules.ends.rounds.is_some() || rules.throws.iter().any(|it| it.nth.is_some()));
            Position {
                rounds: rules.ends.rounds.map_or(1, |_| state.rounds),
                laps: if laps_matter { racer.laps } else { 0 },
                cell: state.pawns.leading(MOVER),
                other_pawns: state.pawns.of(MOVER).skip(1).collect(),
                since_recharge: if rules.recharges() { racer.since_recharge } else { 0 },
                nth: if nth_matters { state.nth } else { 1 },
                coins: if coins_matter { racer.coins.0 } else { start.racer(MOVER).coins.0 },
                waiting: racer.waiting,
                tokens: tokens.iter().map(|&id| state.tokens.count(MOVER, id)).collect(),
            }
        };
        let (mut probe, mut nodes) = (Probe::new(self, MAX_ACTIONS), Vec::new());
        let mut positions = vec![position_of(&start)];
        let mut indices = FxHashMap::from_iter([(positions[0].clone(), 0)]);
        while let Some(from) = positions.get(nodes.len()) {
            let mut state = State { rounds: from.rounds, nth: from.nth, ..start.sketch() };
            for (first, &cell) in start.pawns.of(MOVER).zip(std::iter::once(&from.cell).chain(&from.other_pawns)) {
                self.shift(&mut state, MOVER, first, cell);
            }
            for (&id, &count) in tokens.iter().zip(&from.tokens) {
                state.tokens.set(MOVER, id, count);
            }
            let racer = state.racer_mut(MOVER);
            (racer.laps, racer.coins) = (from.laps, Coins(from.coins));
            (racer.since_recharge, racer.waiting) = (from.since_recharge, from.waiting);
            let (mut node, mut can_be_drawn) = (Node::default(), false);
            let mut found = |end: &State, chance: f64| {
                node.turns += chance * f64::from(end.turns);
                match end.status() {
                    _ if chance == 0.0 => {}
                    Status::Over { winners: Seats::NONE } => can_be_drawn = true,
                    Status::Over { .. } => node.finishes += chance,
                    Status::Turn(_) => {
                        let index = *indices.entry(position_of(end)).or_insert_with_key(|new| {
                            positions.push(new.clone());
                            positions.len() as u32 - 1
                        });
                        node.onward.push((index, chance));
                    }
                }
            };
            probe.each_turn(&state, &mut Ignore, &mut found).ok()?;
            if can_be_drawn || probe.has_chosen || positions.len() > MAX_POSITIONS || stop.requested() {
                return None;
            }
            nodes.push(node.merged());
        }
        Some((positions, nodes))
    }
}

impl Node {
    /// With one move to each position.
    fn merged(mut self) -> Self {
        self.onward.sort_by_key(|&(to, _)| to);
        let alike = self.onward.chunk_by(|a, b| a.0 == b.0);
        Self { onward: alike.map(|moves| (moves[0].0, moves.iter().map(|(_, chance)| chance).sum())).collect(), ..self }
    }
}

fn always_finishes(nodes: &[Node]) -> bool {
    let ends = (0..nodes.len()).filter(|&index| nodes[index].finishes > 0.0);
    let onward = nodes.iter().map(|node| node.onward.iter().map(|&(to, _)| to as usize));
    !reach::leading_to(onward, ends).contains(&false)
}

fn mean_turns(nodes: &[Node], order: &[usize], stop: &Stop) -> Option<f64> {
    let mut chances = vec![0.0; nodes.len()];
    chances[0] = 1.0;
    let work: usize = nodes.iter().map(|node| node.onward.len() + 1).sum();
    let (mut turns, mut last_estimate) = (0.0, f64::NAN);
    for _ in 0..MAX_WORK / work / SWEEPS_JUDGED {
        let (mut new_turns, mut finished) = (0.0, 0.0);
        for _ in (0..SWEEPS_JUDGED).take_while(|_| !stop.requested()) {
            for &index in order {
                let (chance, node) = (std::mem::take(&mut chances[index]), &nodes[index]);
                // Smaller numbers would change nothing, and are slow to work with.
                if chance > 1e-200 {
                    new_turns += chance * node.turns;
                    finished += chance * node.finishes;
                    for &(to, share) in &node.onward {
                        chances[to as usize] += chance * share;
                    }
                }
            }
        }
        turns += new_turns;
        let left: f64 = chances.iter().sum();
        let estimate = if left == 0.0 { turns } else { turns + left * new_turns / finished };
        if stop.requested() {
            return None;
        } else if (estimate / last_estimate - 1.0).abs() < 1e-12 {
            return Some(estimate);
        }
        last_estimate = estimate;
    }
    None
}
