//! The tuner's model: pawns that ignore each other and money, as a Markov chain whose moves are found by asking the rules.
//!
//! The rules are asked once, on the board without its ladders and snakes. Any layout of those is then only a table of
//! where a pawn comes to rest. A loop is laid out as a few laps in a row.

use super::goal::Length;
use crate::{
    engine::{Ignore, playtest::USUAL_GAMES},
    games::race::{
        Board, Cell, Design, Jump, JumpKind, State,
        analysis::probe::{MOVER, Probe},
    },
};
use std::collections::BTreeMap;

pub const MAX_ACTIONS: usize = 1_000_000;
/// Up to this many places, the race is followed round by round.
const SMALL: usize = 256;
const MAX_ROUNDS: usize = 1000;

pub struct Chain {
    /// By place: where a turn can lead before any jump, with each chance. The place after the last is the finish.
    pub moves: Vec<Vec<(u32, f64)>>,
    pub start: usize,
    pub players: u32,
    /// The number of moves, which is the work of one pass.
    pub size: u64,
    places_in_lap: usize,
}

impl Chain {
    /// Cards with more ways to go than can be followed are left out. There is none if the dice alone have, or if
    /// the track is more than one row of cells that all seats share.
    pub fn new(design: &Design) -> Option<Self> {
        (design.branches.is_empty() && design.rules.starts.is_empty()).then_some(())?;
        let mut bare = Design { ladders: Vec::new(), snakes: Vec::new(), ..design.clone() };
        (bare.rules.pawns, bare.rules.ends.home) = (1, None);
        Self::of_bare(&bare).or_else(|| {
            bare.cards.clear();
            bare.rules.throws.clear();
            Self::of_bare(&bare)
        })
    }

    fn of_bare(design: &Design) -> Option<Self> {
        let board = Board::from_design(design, |_, _| ()).board?;
        let (track, mut probe) = (&board.track, Probe::new(&board, MAX_ACTIONS));
        let places_in_lap = track.last.index() + usize::from(track.is_loop);
        let most_laps = if track.is_loop { (SMALL / places_in_lap).max(1) } else { 1 };
        let laps = design.rules.ends.laps.map_or(4, |laps| laps as usize).clamp(1, most_laps);
        let (start, finish) = (design.first_cell().index(), laps * places_in_lap);
        let mut moves = vec![Vec::new(); finish];
        for cell in start..places_in_lap {
            let mut ends = BTreeMap::<i64, f64>::new();
            let mut found = |end: &State, chance: f64| {
                *ends
                    .entry(i64::from(end.racer(MOVER).laps) * places_in_lap as i64 + i64::from(end.cell(MOVER).0))
                    .or_default() += chance;
            };
            probe.each_turn(&probe.lone(Cell(cell as u32)), &mut Ignore, &mut found).ok()?;
            for lap in (0..finish).step_by(places_in_lap) {
                let place = |end: i64| (lap as i64 + end).clamp(start as i64, finish as i64) as u32;
                moves[lap + cell] = ends.iter().map(|(&end, &chance)| (place(end), chance)).collect();
            }
        }
        let size = moves.iter().map(|onward| onward.len() as u64).sum();
        Some(Self { moves, start, players: design.rules.players, size, places_in_lap })
    }

    pub fn is_small(&self) -> bool {
        self.moves.len() <= SMALL
    }

    /// A jump's ends in each lap.
    pub fn places(&self, jump: Jump) -> impl Iterator<Item = (usize, usize)> {
        let laps = (0..self.moves.len()).step_by(self.places_in_lap);
        laps.map(move |lap| (lap + jump.from.index(), lap + jump.to.index()))
    }

    /// By place: where a pawn that lands on it comes to rest.
    pub fn rests(&self, jumps: &[(JumpKind, Jump)]) -> Vec<u32> {
        let mut rests: Vec<_> = (0..=self.moves.len() as u32).collect();
        let ends = || jumps.iter().flat_map(|&(_, jump)| self.places(jump));
        ends().for_each(|(from, to)| rests[from] = to as u32);
        // Each pass doubles the run of jumps that is followed.
        for _ in 0..=jumps.len().max(1).ilog2() {
            ends().for_each(|(from, _)| rests[from] = rests[rests[from] as usize]);
        }
        rests
    }

    /// The length until the first pawn finishes, and the passes that it took to find.
    ///
    /// The chance of being on each place is carried forward round by round. The shape of that distribution soon
    /// settles; from then on each round finishes the same share, and the rest is a geometric series.
    pub fn follow(&self, rests: &[u32]) -> (Length, u64) {
        let (finish, among_longest) = (self.moves.len(), 1.0 - USUAL_GAMES);
        let (mut shape, mut next) = (vec![0.0_f64; finish + 1], vec![0.0; finish + 1]);
        shape[self.start] = 1.0;
        let (mut racing, mut mean, mut longest, mut last_hazard) = (1.0_f64, 0.0, None, 0.0_f64);
        for round in 1..=MAX_ROUNDS {
            next.fill(0.0);
            for (share, onward) in shape.iter().zip(&self.moves).filter(|(share, _)| **share > 1e-12) {
                for &(to, chance) in onward {
                    next[rests[to as usize] as usize] += share * chance;
                }
            }
            let hazard = std::mem::take(&mut next[finish]).min(1.0 - 1e-9);
            let goes_on = (1.0 - hazard).powi(self.players as i32);
            let longest_at_this_rate = || (round - 1) as f64 + (among_longest / racing).ln() / goes_on.ln();
            longest = longest.or_else(|| (racing * goes_on < among_longest).then(longest_at_this_rate));
            next.iter_mut().for_each(|share| *share /= 1.0 - hazard);
            let drift = || shape.iter().zip(&next).map(|(old, new)| (old - new).abs()).sum::<f64>();
            let is_settled = hazard > 1e-9 && (hazard - last_hazard).abs() < hazard * 1e-3 && drift() < 2e-3;
            if is_settled || (hazard > 1e-9 && (racing < 1e-3 || round == MAX_ROUNDS)) {
                let longest = longest.unwrap_or_else(longest_at_this_rate).max(1.0);
                return (Length { mean: mean + racing / (1.0 - goes_on), longest }, round as u64);
            }
            (mean, racing, last_hazard) = (mean + racing, racing * goes_on, hazard);
            std::mem::swap(&mut shape, &mut next);
        }
        (Length::ENDLESS, MAX_ROUNDS as u64)
    }
}
