//! A lone pawn as a Markov chain, whose moves are found by asking the rules.
//!
//! The chance of being on each cell is carried forward move by move until none is left. On a slow board the shape of
//! that distribution settles long before; from then on each move finishes the same share, and the rest is a geometric
//! series. Either way the result is right to about twelve digits.

use super::{Board, Cell, Coins, probe::Probe};
use crate::engine::{Ignore, Stop};

/// The most cell-moves spent on one answer, about two seconds.
const MAX_WORK: usize = 500_000_000;

pub struct Chain {
    /// By cell: where each face of the die leaves a pawn.
    moves: Vec<[usize; 6]>,
    start: usize,
    moves_between_recharges: Option<u32>,
}

impl Chain {
    pub fn new(board: &Board) -> Self {
        let (design, probe) = (&board.design, Probe::new(board));
        let faces = |from| std::array::from_fn(|face| probe.roll(from, face as u8 + 1, &mut Ignore).index());
        Self {
            moves: (0..design.last_cell().0).map(Cell).map(faces).collect(),
            start: design.first_cell().index(),
            moves_between_recharges: design.rules.moves_between_recharges(),
        }
    }

    /// Whether every cell that can be reached leads on to the finish.
    fn always_finishes(&self) -> bool {
        let finish = self.moves.len();
        let mut sources = vec![Vec::new(); finish + 1];
        let mut unproven = vec![false; finish + 1];
        let mut open = vec![self.start];
        while let Some(cell) = open.pop() {
            if !std::mem::replace(&mut unproven[cell], true) && cell != finish {
                for &to in self.moves[cell].iter() {
                    sources[to].push(cell);
                }
                open.extend(self.moves[cell]);
            }
        }
        open.push(finish);
        while let Some(cell) = open.pop() {
            if std::mem::take(&mut unproven[cell]) {
                open.extend(&sources[cell]);
            }
        }
        !unproven.contains(&true)
    }

    /// The mean number of rounds until the first of `players` such pawns finishes, to the given relative precision.
    pub fn mean_rounds(&self, players: u32, precision: f64, stop: &Stop) -> Option<f64> {
        if !self.always_finishes() {
            return None;
        }
        let (finish, players) = (self.moves.len(), players as i32);
        // Each `cycle` moves are followed by a turn of recharging, which adds one round.
        let cycle = self.moves_between_recharges.map(|moves| moves as usize);
        let (mut shape, mut next) = (vec![0.0_f64; finish + 1], vec![0.0; finish + 1]);
        shape[self.start] = 1.0;
        let (mut racing, mut rounds, mut last_hazard) = (1.0_f64, 0.0, 0.0_f64);
        for moves in (0..MAX_WORK / finish).take_while(|_| !stop.requested()) {
            let recharges = cycle.is_some_and(|cycle| moves > 0 && moves % cycle == 0);
            rounds += racing * if recharges { 2.0 } else { 1.0 };
            next.fill(0.0);
            for (share, faces) in shape.iter().zip(&self.moves).filter(|(share, _)| **share > 0.0) {
                for &to in faces.iter() {
                    next[to] += share / 6.0;
                }
            }
            let hazard = std::mem::take(&mut next[finish]).min(1.0);
            let stays: f64 = next.iter().sum();
            racing *= stays.powi(players);
            if racing < precision * 1e-3 {
                return Some(rounds);
            }
            for share in next.iter_mut() {
                *share /= stays;
            }
            let drift = || shape.iter().zip(&next).map(|(old, new)| (old - new).abs()).sum::<f64>();
            if hazard > 0.0 && (hazard - last_hazard).abs() < hazard * precision && drift() < precision {
                let decay = f64::from(players) * (-hazard).ln_1p();
                let series =
                    |first: usize, step: usize| racing * (decay * first as f64).exp() / -(decay * step as f64).exp_m1();
                return Some(
                    rounds + series(0, 1) + cycle.map_or(0.0, |cycle| series(cycle - 1 - moves % cycle, cycle)),
                );
            }
            last_hazard = hazard;
            std::mem::swap(&mut shape, &mut next);
        }
        None
    }
}

impl Board {
    /// One player's expected turns. Cards and an empty wallet are outside the chain, so with them there is no answer.
    pub fn exact_turns(&self, stop: &Stop) -> Option<f64> {
        let solvable = self.design.cards.is_empty() && self.design.rules.starting_coins > Coins::NONE;
        solvable.then(|| Chain::new(self).mean_rounds(1, 1e-12, stop))?
    }
}
