//! How much money a game on paper needs, found by playing.

use super::Board;
use crate::engine::{
    Action, ComputerPlay, Ignore, Level, Ruleset, Stop, Stream, computer_choice,
    playtest::{chance_step, refused},
    rng_for,
};

const MOST_GAMES: u64 = 1000;
const MOST_STEPS: u32 = 150_000;

impl Board {
    /// The most that the players hold together at any moment of many games. Careless players take turns with skilled
    /// ones, since they may hoard what those would spend.
    pub fn most_coins_held(&self) -> u64 {
        let (mut most, mut steps, stop) = (0, 0, Stop::default());
        for game in 0..MOST_GAMES {
            let level = if game % 4 == 1 { Level::Skilled } else { Level::Novice };
            let mut state = self.first_state(self.design.rules.players as usize);
            let rng = &mut rng_for(0, Stream::Playtest, game);
            loop {
                most = state.racers().iter().fold(0_u64, |sum, racer| sum.saturating_add(racer.coins.0)).max(most);
                let Some(seat) = state.status().to_act().filter(|_| !self.is_endless(&state)) else { break };
                if steps == MOST_STEPS {
                    return most;
                }
                steps += 1;
                let choice = computer_choice(self, &state, seat, level, rng, &stop);
                let due = self.apply(&mut state, seat, &choice, &mut Ignore);
                if let Some(chance) = due.unwrap_or_else(|why| refused(self, Action::Choice(choice), why)) {
                    chance_step(self, &mut state, chance, rng, &mut Ignore, &stop);
                }
            }
        }
        most
    }
}
