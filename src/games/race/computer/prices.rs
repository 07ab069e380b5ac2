//! What each cell and each token is worth, found by solving the game for a lone pawn with money enough for anything.
//!
//! A position's value is its chance of winning, less a share for every turn that it takes. That weighs a short way
//! against a safe one, and a key against the detour to it. It is then put in turns.

use super::graph::{ENDINGS, Graph, Row, ending};
use crate::{
    engine::{Seat, Seats},
    games::race::{
        Board, Cell, Coins, Counted, Phase, State, TokenId, Winner,
        board::knowledge::Prices,
        cards::{Deed, program::Op},
    },
};

/// The steps that are tried, and the edges that are then summed: about a twentieth of a second of each.
const BUDGET: usize = 300_000;
const EFFORT: usize = 20_000_000;
/// What is left of a win that comes a turn later. Rivals may get there first; partners have time.
const AMONG_RIVALS: f64 = 0.98;
const AMONG_PARTNERS: f64 = 0.999;
/// The value of a position from which there is no way to win.
const HOPELESS: f64 = 1e-30;

impl Prices {
    pub fn turns_from(&self, state: &State, seat: Seat, cell: Cell) -> f64 {
        self.turns[seat.index() % self.turns.len()][self.place(state, seat, cell)].into()
    }

    fn place(&self, state: &State, seat: Seat, cell: Cell) -> usize {
        self.counts.iter().fold(cell.index(), |place, (counted, most)| {
            place * (*most as usize + 1) + state.count(seat, counted).clamp(0, (*most).into()) as usize
        })
    }
}

impl Board {
    /// None where distance says it all, where the win goes by money or points, or where there is too much to solve.
    pub(super) fn prices(&self) -> Option<Prices> {
        let (rules, counts) = (&self.design.rules, self.counts_that_matter());
        let tests_tokens = counts.iter().any(|(counted, _)| *counted != Counted::Laps);
        let has_ways = self.track.has_branches() && rules.pawns == 1;
        if !(tests_tokens || has_ways) || rules.money_wins() || rules.winner == Winner::Points {
            return None;
        }
        let seats = if self.track.differs_by_seat() { rules.players as usize } else { 1 };
        let cells = self.track.last.index() + 1;
        let positions = counts.iter().try_fold(cells, |all, (_, most)| all.checked_mul(*most as usize + 1));
        let positions = positions.filter(|&positions| positions <= BUDGET / seats / 2)?;

        let mut design = self.design.clone();
        let lone = &mut design.rules;
        (lone.pawns, lone.home_row, lone.recharge_every) = (rules.pawns.min(1), false, 0);
        (lone.ends.home, lone.ends.rounds, lone.ends.everyone) = (None, None, false);
        let board = Self::from_design(&design, |_, _| ()).board?;
        let mut prices = Prices { counts, turns: Vec::new() };
        prices.turns =
            Seat::all(seats).map(|seat| board.solve_alone(&prices, seat, positions, seats)).collect::<Option<_>>()?;
        Some(prices)
    }

    /// A token is told apart up to one more than any test asks for, and one that multiplies as far as any other.
    pub(super) fn counts_that_matter(&self) -> Vec<(Counted<TokenId>, u32)> {
        let (program, design) = (&self.program, &self.design);
        let highest_tested = |counted: Counted<TokenId>| {
            let tests = program.tests_in_play().chain(&program.won.0).chain(&program.lost.0);
            let bounds = tests.filter(|test| test.counted == counted).flat_map(|test| [test.at_least, test.at_most]);
            bounds.flatten().max().map(|bound| bound.max(0) as u32 + 1)
        };
        let highest = design.token_ids().filter_map(|id| highest_tested(Counted::Token(id))).max().unwrap_or(0).max(6);
        let multiplies = |id| {
            let is_per =
                |op: &Op| matches!(*op, Op::For(_, Deed::Move(_, per) | Deed::Collect(_, _, per)) if per == Some(id));
            program.ops().any(is_per).then_some(highest)
        };
        let tokens = design.token_ids().filter_map(|id| {
            let most = highest_tested(Counted::Token(id)).max(multiplies(id))?;
            Some((Counted::Token(id), most.max(design.token(id).start).min(design.token(id).most())))
        });
        let laps = design.rules.ends.laps.max(highest_tested(Counted::Laps));
        tokens.chain(laps.map(|most| (Counted::Laps, most))).collect()
    }

    /// One seat's table, with its share of the work. None if nobody can win alone.
    fn solve_alone(&self, prices: &Prices, seat: Seat, positions: usize, shares: usize) -> Option<Vec<f32>> {
        let left_after_a_turn = if self.design.rules.together { AMONG_PARTNERS } else { AMONG_RIVALS };
        let start = State { playing: seat.into(), turn: seat, ..self.first_sketch(seat.index() + 1) };
        let mut graph = Graph::new(self, 1, positions as Row, BUDGET / shares);
        let mut place = |_: &mut Graph<'_>, end: &State| match end.phase {
            Phase::Over { winners, .. } => (ending(Seats(winners.has(seat).into())), left_after_a_turn),
            _ => {
                let waited = end.racer(seat).waiting.map_or(0.0, |waiting| self.turns_waited(waiting));
                let turns = f64::from(end.rounds - start.rounds) + waited;
                (ENDINGS + prices.place(end, seat, end.cell(seat)) as Row, left_after_a_turn.powf(turns))
            }
        };
        let mut home = Vec::new();
        for position in 0..positions {
            let (mut state, mut rest) = (start.sketch(), position);
            for (counted, most) in prices.counts.iter().rev() {
                let count = rest % (*most as usize + 1);
                rest /= *most as usize + 1;
                match *counted {
                    Counted::Token(token) => state.tokens.set(seat, token, count as u32),
                    _ => state.racer_mut(seat).laps = count as i32,
                }
            }
            let cell = Cell(rest as u32);
            state.racer_mut(seat).coins = Coins::MAX;
            self.shift(&mut state, seat, start.cell(seat), cell);
            if self.track.is_finish(cell) {
                home.push(position);
            } else {
                graph.add_turn(ENDINGS + position as Row, &state, &mut place).ok()?;
            }
        }
        let mut values = graph.solve(EFFORT / shares).split_off(ENDINGS as usize);
        values.truncate(positions);
        home.into_iter().for_each(|position| values[position] = 1.0);
        let in_turns = |value: &f64| (value.max(HOPELESS).ln() / left_after_a_turn.ln()) as f32;
        (values[prices.place(&start, seat, start.cell(seat))] > 0.0).then(|| values.iter().map(in_turns).collect())
    }
}
