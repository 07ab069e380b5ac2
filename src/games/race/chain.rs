//! The tuner's model: pawns that ignore each other and money, as a Markov chain whose moves are found by asking the rules.
//!
//! The chance of being on each cell is carried forward move by move until none is left. On a slow board the shape of
//! that distribution settles long before; from then on each move finishes the same share, and the rest is a geometric
//! series.

use super::{
    Board, Cell, State,
    probe::{MOVER, Probe},
    reach,
};
use crate::engine::{Ignore, Stop};

/// The most moves followed for one answer, about two seconds.
const MAX_WORK: usize = 3_000_000_000;
const MAX_ACTIONS: usize = 2_000_000;

pub struct Chain {
    /// By cell: where a turn can leave a pawn, with each chance.
    moves: Vec<Vec<(usize, f64)>>,
    start: usize,
    moves_between_recharges: Option<u32>,
}

impl Chain {
    /// There is none for a loop, which has no finish.
    pub fn new(board: &Board) -> Option<Self> {
        let mut probe = Probe::new(board, MAX_ACTIONS);
        let moves_from = |from| {
            let mut moves = Vec::with_capacity(6);
            let mut found = |end: &State, chance| moves.push((end.racer(MOVER).cell.index(), chance));
            probe.each_turn(&probe.lone(Cell(from)), &mut Ignore, &mut found).ok().map(|()| moves)
        };
        Some(Self {
            moves: (0..board.track.finish()?.0).map(moves_from).collect::<Option<_>>()?,
            start: board.track.first.index(),
            moves_between_recharges: board.design.rules.moves_between_recharges(),
        })
    }

    /// Whether every cell that can be reached leads on to the finish.
    fn always_finishes(&self) -> bool {
        let finish = self.moves.len();
        let onward = |cell: usize| self.moves.get(cell).into_iter().flatten().map(|&(to, _)| to);
        let finishes = reach::leading_to((0..finish + 1).map(onward), std::iter::once(finish));
        let (mut seen, mut open) = (vec![false; finish + 1], vec![self.start]);
        while let Some(cell) = open.pop() {
            if !std::mem::replace(&mut seen[cell], true) {
                open.extend(onward(cell));
            }
        }
        seen.into_iter().zip(finishes).all(|(seen, finishes)| finishes || !seen)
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
        let work: usize = self.moves.iter().map(Vec::len).sum();
        for moves in (0..MAX_WORK / work).take_while(|_| !stop.requested()) {
            let recharges = cycle.is_some_and(|cycle| moves > 0 && moves % cycle == 0);
            rounds += racing * if recharges { 2.0 } else { 1.0 };
            next.fill(0.0);
            for (share, onward) in shape.iter().zip(&self.moves).filter(|(share, _)| **share > 0.0) {
                for &(to, chance) in onward {
                    next[to] += share * chance;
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
