//! Perfect play, in a game that is small enough to solve within a moment.

use super::{
    foresight::{Judge, best_decision},
    graph::{Graph, ending},
    touched::Touched,
};
use crate::{
    engine::Seat,
    games::race::{Board, Choice, Counted, Phase, State, TokenId, Winner, board::knowledge::Solution},
};
use rustc_hash::{FxHashMap, FxHasher};
use std::{
    collections::VecDeque,
    hash::{Hash, Hasher},
};

/// The steps that are tried, and the edges that are then summed: about a fifth of a second of each.
const BUDGET: usize = 1_500_000;
const EFFORT: usize = 80_000_000;
/// Each takes some kilobytes.
const MOST_WAITING_POSITIONS: usize = 20_000;
/// With more in its decks, a game has too many positions.
const MOST_CARDS: usize = 1000;
/// The tokens that are told apart beyond those that any test asks for.
const SPARE: u32 = 6;
/// What is left of a win that comes a round later, so that of two sure ways the shorter is taken.
const A_ROUND_LATER: f64 = 0.9999;

/// None if the game is too large, or has left the positions that play alone can reach.
pub fn perfect_decision(board: &Board, state: &State, effort: &mut u64) -> Option<Choice> {
    let solution = board.knowledge.solutions[state.seats - 1].get_or_init(|| board.solve(state.seats)).as_ref()?;
    let mut lookup = Lookup { board, solution, from: state, has_missed: false };
    Some(best_decision(board, state, &mut lookup, effort)).filter(|_| !lookup.has_missed)
}

struct Lookup<'a> {
    board: &'a Board,
    solution: &'a Solution,
    from: &'a State,
    has_missed: bool,
}

impl Judge for Lookup<'_> {
    const BUDGET: u32 = 100_000;
    const DEPTH: u32 = 16;

    fn effort(&self, _: &State) -> u64 {
        8
    }

    fn renew(&self, copy: &mut State, state: &State) {
        copy.clone_from(state);
    }

    fn score(&mut self, state: &State, _: Touched) -> f64 {
        let row = match state.phase {
            Phase::Over { winners, .. } => Some(ending(winners)),
            Phase::Roll => self.solution.rows.get(&self.board.fingerprint(state, &self.solution.tokens)).copied(),
            _ => None,
        };
        self.has_missed |= row.is_none();
        let chance = row.map_or(0.0, |row| self.solution.chances[row as usize * state.seats + self.from.turn.index()]);
        chance * left_between(self.from, state)
    }
}

fn left_between(earlier: &State, later: &State) -> f64 {
    A_ROUND_LATER.powi((later.rounds - earlier.rounds) as i32)
}

impl Board {
    fn solve(&self, seats: usize) -> Option<Solution> {
        // Deals would have to be searched too.
        self.cities_on_board.is_empty().then_some(())?;
        (self.program.full_decks.len() <= MOST_CARDS).then_some(())?;
        let (mut graph, start) =
            (Graph::new(self, seats, 0, BUDGET), State { unasked: Vec::new(), ..self.first_state(seats) });
        let (first, tokens) = (graph.new_row(), self.tokens_told_apart());
        let mut rows = FxHashMap::from_iter([(self.fingerprint(&start, &tokens), first)]);
        let mut waiting = VecDeque::from([(first, Box::new(start))]);
        while let Some((row, from)) = waiting.pop_front() {
            let mut place = |graph: &mut Graph<'_>, end: &State| {
                let row = match end.phase {
                    Phase::Over { winners, .. } => ending(winners),
                    _ => *rows.entry(self.fingerprint(end, &tokens)).or_insert_with(|| {
                        let row = graph.new_row();
                        waiting.push_back((row, Box::new(end.clone())));
                        row
                    }),
                };
                (row, left_between(&from, end))
            };
            graph.add_turn(row, &from, &mut place).ok()?;
            (waiting.len() <= MOST_WAITING_POSITIONS).then_some(())?;
        }
        Some(Solution { tokens, rows, chances: graph.solve(EFFORT) })
    }

    /// A count that can grow for ever, as a stake does, soon makes no more difference.
    fn tokens_told_apart(&self) -> Vec<(TokenId, u32)> {
        if self.design.rules.winner == Winner::Points {
            return self.design.token_ids().map(|token| (token, u32::MAX)).collect();
        }
        let with_spare =
            |(counted, most)| if let Counted::Token(id) = counted { Some((id, most + SPARE)) } else { None };
        self.counts_that_matter().into_iter().filter_map(with_spare).collect()
    }

    /// Stands for all of a position between turns that can bear on the game. The limit on turns in a row is left out.
    fn fingerprint(&self, state: &State, tokens: &[(TokenId, u32)]) -> u64 {
        let (rules, mut hasher) = (&self.design.rules, FxHasher::default());
        let only_if = |matters: bool, count: u32| if matters { count } else { 0 };
        let counts_turns = rules.throws.iter().any(|throw| throw.nth.is_some());
        hasher.write_u32(only_if(rules.ends.rounds.is_some(), state.rounds));
        hasher.write_u32(
            only_if(counts_turns, state.nth) << 24 | u32::from(state.playing.0) << 8 | u32::from(state.turn.0),
        );
        state.undrawn.hash(&mut hasher);
        for seat in Seat::all(state.seats) {
            let racer = state.racer(seat);
            state.pawns.of(seat).for_each(|cell| hasher.write_u16(cell.0 as u16));
            tokens.iter().for_each(|&(token, most)| hasher.write_u32(state.tokens.count(seat, token).min(most)));
            let laps = only_if(!self.has_finish || rules.ends.laps.is_some(), racer.laps as u32);
            let purse = self.uses_money.then(|| (racer.coins.0, only_if(rules.recharges(), racer.since_recharge)));
            let rest = (laps, purse, racer.frozen_turns, racer.waiting, racer.prevented, racer.place);
            if rest != (0, None, 0, None, false, None) {
                (seat, rest).hash(&mut hasher);
            }
        }
        hasher.finish()
    }
}
