//! Tells the search how long a layout's games are, quickly and always alike.

use super::{chain::Chain, goal::Length, layout::Layout, measured::Measured, moments::Moments};
use crate::{
    engine::{
        Stop, playtest,
        stats::Merge,
        trials::{Fair, Trials},
    },
    games::race::{Board, Jump},
};
use rayon::prelude::*;

/// The chain's moves that can be followed for the effort of one turn.
const MOVES_TO_A_TURN: u64 = 16;

#[derive(Clone, Copy)]
pub enum Judge<'a> {
    Model(&'a Chain),
    /// The same few real games each time, for a race that turns on what the model leaves out.
    Games,
}

impl Judge<'_> {
    /// The length with each of these jumps in place of the one at its index.
    pub fn try_out(self, layout: &Layout<'_>, shifts: &[(usize, Jump)], trials: &mut Trials<'_>) -> Vec<Length> {
        let (seed, stop, effort) = (trials.seed, trials.stop, trials.part(600));
        let judge = |&(index, jump): &(usize, Jump)| match self {
            _ if stop.requested() => (Length::ENDLESS, 0),
            Self::Model(chain) => {
                let mut jumps = layout.jumps().to_vec();
                jumps[index].1 = jump;
                let rests = chain.rests(&jumps);
                let (length, passes) = if chain.is_small() {
                    chain.follow(&rests)
                } else {
                    let moments = Moments::new(chain, &rests);
                    (moments.length(), moments.passes)
                };
                (length, effort_of(chain, passes))
            }
            Self::Games => {
                let mut layout = layout.clone();
                layout.shift(index, jump);
                played(&layout, seed, effort, stop)
            }
        };
        let (lengths, efforts): (Vec<_>, Vec<_>) = shifts.par_iter().map(judge).unzip();
        trials.spend(efforts.into_iter().sum());
        lengths
    }

    /// The layout must have a jump.
    pub fn length(self, layout: &Layout<'_>, trials: &mut Trials<'_>) -> Length {
        self.try_out(layout, &[(0, layout.jumps()[0].1)], trials)[0]
    }
}

pub fn effort_of(chain: &Chain, passes: u64) -> u64 {
    1 + passes * chain.size / MOVES_TO_A_TURN
}

/// With the effort that it took.
fn played(layout: &Layout<'_>, seed: u64, effort: u64, stop: &Stop) -> (Length, u64) {
    let Some(board) = Board::from_design(&layout.to_design(), |_, _| ()).board else { return (Length::ENDLESS, 1) };
    let (mut outcomes, mut spent) = (playtest::Outcomes::default(), u64::from(board.track.last.0) * 10);
    while outcomes.games == 0 || (spent < effort && !stop.requested()) {
        let games = outcomes.games..outcomes.games * 5 / 4 + 2;
        let batch = Board::outcomes(playtest::run(&*board, seed, games, stop));
        spent += 1 + batch.effort;
        outcomes.merge(&batch);
    }
    (Measured::of(&outcomes).map_or(Length::ENDLESS, Measured::length), spent)
}
