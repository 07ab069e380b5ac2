//! What the games of one stage add up to.

use super::{
    careless::{Careless, Pick},
    memory::{self, TILES_REMEMBERED},
};
use crate::{
    engine::{
        Rng, Stop,
        stats::{Estimate, Merge, Moments, slot},
    },
    games::pairs::{Board, Join, Stage, play::tiles::Tiles},
};
use rand::{RngExt, SeedableRng};

#[derive(Clone, Default)]
pub struct StageTally {
    pub games: u64,
    /// Those that were not played, since the dealer gave up.
    undealt: u64,
    stuck: u64,
    /// In the units of a search, two of which make one of the playtest's.
    pub effort: u64,
    /// By move: the pairs there were to choose from, in the games that counted them then.
    choices: Vec<Moments>,
    /// By game: an estimate of the thousandths of its moves with at most `FEW_CHOICES`, not counting the last few tiles.
    tight: Moments,
    /// By game, with the tiles face down: how often two were turned.
    tries: Moments,
}

const FEW_CHOICES: usize = 3;
/// Neighbouring moves share a point of the chart until it has about so many counts.
const COUNTS_IN_A_POINT: usize = 100;
/// With more than one game in so many undealt, the rest may not stand for them all.
const RARELY_UNDEALT: u64 = 20;

impl Merge for StageTally {
    fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.undealt += other.undealt;
        self.stuck += other.stuck;
        self.effort += other.effort;
        self.choices.merge(&other.choices);
        self.tight.merge(&other.tight);
        self.tries.merge(&other.tries);
    }
}

impl StageTally {
    pub fn add_game(&mut self, board: &Board, page: usize, rng: &mut Rng, stop: &Stop) {
        // A stream to a stage, so that a change to one leaves the deals of the others as they were.
        let (stage, rng) = (&board.design.stages[page], &mut Rng::from_rng(rng));
        self.games += 1;
        self.effort += stage.layout.size().count() as u64;
        if stage.face_down {
            let tries = memory::tries_to_clear(stage, TILES_REMEMBERED, rng, stop);
            self.tries.add(tries);
            self.effort += 2 * tries;
        }
        if stage.join == Join::Path {
            let (tiles, effort) = board.deal_quickly(page, rng, stop);
            self.effort += effort;
            match tiles {
                Some(tiles) => self.add_careless_game(tiles, rng, stop),
                None => self.undealt += 1,
            }
        }
    }

    /// Counting the pairs on offer is slow, so a game does it at one random move.
    fn add_careless_game(&mut self, tiles: Tiles, rng: &mut Rng, stop: &Stop) {
        let (pairs, effort_of_a_move) = (tiles.left() / 2, tiles.effort_of_a_move());
        let (mut game, counted_move) = (Careless::new(tiles, rng), rng.random_range(0..pairs));
        let (mut moves, mut tight) = (0, 0);
        while game.left() > 0 && !stop.requested() {
            let Pick { pair, among } = game.pick();
            // A move that had to be listed speaks for itself. Any other that is counted speaks for the whole game.
            let mut known = among.map(|choices| (choices, 1));
            if moves == counted_move {
                let (choices, _) = *known.get_or_insert_with(|| (game.choices(), pairs));
                slot(&mut self.choices, moves).add(choices as u64);
            }
            if let Some((..=FEW_CHOICES, weight)) = known
                && game.left() > 2 * FEW_CHOICES + 2
            {
                tight += weight;
            }
            moves += 1;
            let Some(pair) = pair else { break };
            game.take(pair);
        }
        self.stuck += u64::from(game.left() > 0);
        self.tight.add((tight * 1000 / moves.max(1)) as u64);
        self.effort += (game.looks / 2 + moves * effort_of_a_move) as u64;
    }

    pub fn choices_by_move(&self, pairs: usize) -> Vec<(f64, Estimate)> {
        let span = (COUNTS_IN_A_POINT * pairs).div_ceil(self.games.max(1) as usize).min(pairs.div_ceil(3));
        let point = |(moves, first): (&[Moments], u64)| {
            let (mut all, mut sum_of_moves) = (Moments::default(), 0);
            for (choices, number) in moves.iter().zip(first..) {
                all.merge(choices);
                sum_of_moves += number * choices.count;
            }
            (all.count > 1 || all.count == self.games).then(|| (sum_of_moves as f64 / all.count as f64, all.mean()))
        };
        self.choices.chunks(span).zip((1..).step_by(span)).filter_map(point).collect()
    }

    /// Unless too many games went undealt. The interval allows for any result of those that did.
    pub fn stuck_share(&self) -> Option<Estimate> {
        (self.undealt * RARELY_UNDEALT <= self.games).then(|| Estimate {
            value: Estimate::share(self.stuck, self.games - self.undealt).value,
            low: Estimate::share(self.stuck, self.games).low,
            high: Estimate::share(self.stuck + self.undealt, self.games).high,
        })
    }

    pub fn tight_share(&self) -> Estimate {
        self.tight.mean().times(0.001)
    }

    /// How often two tiles are picked in a game.
    pub fn tries(&self, stage: &Stage) -> Estimate {
        let pairs = stage.totals().values().sum::<u64>() / 2;
        if stage.face_down { self.tries.mean() } else { Estimate::exact(pairs as f64) }
    }

    /// From 1 to 10, by how often careless play jams. Having few pairs to choose from does not count, since that is
    /// true of every small stage.
    pub fn difficulty(&self) -> Option<Estimate> {
        let Estimate { value, low, high } = self.stuck_share()?.times(9.0);
        Some(Estimate { value: 1.0 + value, low: 1.0 + low, high: 1.0 + high })
    }
}
