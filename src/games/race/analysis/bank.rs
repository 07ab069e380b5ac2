//! How much money a game on paper needs, found by playing.

use super::playout::{Onlooker, luck_of};
use crate::{
    engine::{Ignore, Level, Rng, Stop, Stream, computer_choice, rng_for},
    games::race::{Board, Choice, Phase, State},
};

const MOST_GAMES: u64 = 1000;
const MOST_EFFORT: u64 = 500_000;

struct Banker {
    most_held: u64,
    /// For a game of careless players, who may hoard what skilled ones would spend.
    whim: Option<Rng>,
}

impl Banker {
    fn count(&mut self, state: &State) {
        let held = state.racers().iter().fold(0_u64, |sum, racer| sum.saturating_add(racer.coins.0));
        self.most_held = self.most_held.max(held);
    }
}

impl Onlooker for Banker {
    fn round_begins(&mut self, _: &Board, state: &State) {
        self.count(state);
    }

    fn decide(&mut self, board: &Board, state: &State) -> Option<Choice> {
        self.count(state);
        let whim = self.whim.as_mut().filter(|_| matches!(state.phase, Phase::Buy(_) | Phase::Choose(_)))?;
        Some(computer_choice(board, state, state.status().to_act()?, Level::Novice, whim, &Stop::default()))
    }
}

impl Board {
    /// The most that the players hold together in any of many games.
    pub fn most_coins_held(&self) -> u64 {
        let (mut banker, mut effort) = (Banker { most_held: 0, whim: None }, 0);
        for game in 0..MOST_GAMES {
            banker.whim = (game % 2 == 1).then(|| rng_for(0, Stream::Search, game));
            let mut state = self.first_state(self.seats());
            effort += self.play_out(&mut state, luck_of(0, game), &mut banker, &mut Ignore, &Stop::default()).effort;
            banker.count(&state);
            if effort > MOST_EFFORT && game > 0 {
                break;
            }
        }
        banker.most_held
    }
}
