//! How much money and how many tokens a game on paper needs, found by playing.

use super::playout::{Onlooker, luck_of};
use crate::{
    engine::{Ignore, Level, Rng, Seat, Stop, Stream, computer_choice, rng_for},
    games::race::{Board, Choice, Phase, State},
};

const MOST_GAMES: u64 = 1000;
const MOST_EFFORT: u64 = 500_000;

struct Banker {
    most_held: u64,
    /// By token.
    most_tokens: Vec<u64>,
    /// For a game of careless players, who may hoard what skilled ones would spend.
    whim: Option<Rng>,
}

impl Banker {
    fn count(&mut self, board: &Board, state: &State) {
        let held = state.racers().iter().fold(0_u64, |sum, racer| sum.saturating_add(racer.coins.0));
        self.most_held = self.most_held.max(held);
        for (most, id) in self.most_tokens.iter_mut().zip(board.design.token_ids()) {
            let holders = Seat::all(if board.design.token(id).shared { 1 } else { state.seats });
            *most = holders.map(|seat| u64::from(state.tokens.count(seat, id))).sum::<u64>().max(*most);
        }
    }
}

impl Onlooker for Banker {
    fn step_begins(&mut self, board: &Board, state: &State) {
        self.count(board, state);
    }

    fn decide(&mut self, board: &Board, state: &State) -> Option<Choice> {
        let whim = self.whim.as_mut().filter(|_| matches!(state.phase, Phase::Buy(_) | Phase::Choose(_)))?;
        Some(computer_choice(board, state, state.status().to_act()?, Level::Novice, whim, &Stop::default()))
    }
}

impl Board {
    /// The most that the players hold together in any of many games.
    pub fn most_coins_held(&self) -> u64 {
        self.keep_the_bank().most_held
    }

    /// The same for each token.
    pub fn most_tokens_held(&self) -> Vec<u64> {
        self.keep_the_bank().most_tokens
    }

    fn keep_the_bank(&self) -> Banker {
        let most_tokens = vec![0; self.design.tokens.len()];
        let (mut banker, mut effort) = (Banker { most_held: 0, most_tokens, whim: None }, 0);
        for game in 0..MOST_GAMES {
            banker.whim = (game % 2 == 1).then(|| rng_for(0, Stream::Search, game));
            let mut state = self.first_state(self.seats());
            effort +=
                self.play_out(&mut state, &mut luck_of(0, game), &mut banker, &mut Ignore, &Stop::default()).effort;
            if effort > MOST_EFFORT && game > 0 {
                break;
            }
        }
        banker
    }
}
