//! One game's luck. Each seat has streams of its own, so that a change to one player's game leaves the dice of the
//! others as they were, and two variants of a design can be played with the same luck.

use crate::{
    engine::{Rng, Seat, Stream, rng_for},
    games::race::MAX_PLAYERS,
};
use rand::RngExt;

const SEATS: usize = MAX_PLAYERS as usize;

#[derive(Clone)]
pub struct Luck {
    /// The next fraction of each seat's linear congruential generator. Dice read only its top bits, which are sound.
    dice: [u64; SEATS],
    /// Seeded on first use, from `draws_seed`.
    draws: [Option<Rng>; SEATS],
    draws_seed: u64,
}

impl Luck {
    pub fn new(rng: &mut Rng) -> Self {
        let mut dice = [0; SEATS];
        dice.fill_with(|| rng.random());
        Self { dice, draws: Default::default(), draws_seed: rng.random() }
    }

    /// For `Board::random_throw`.
    pub fn dice(&mut self, seat: Seat) -> u64 {
        // Knuth's constants for MMIX.
        let fraction = &mut self.dice[seat.index() % SEATS];
        std::mem::replace(fraction, fraction.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407))
    }

    /// For cards, questions, and whether the answer is known.
    pub fn draws(&mut self, seat: Seat) -> &mut Rng {
        self.draws[seat.index() % SEATS].get_or_insert_with(|| rng_for(self.draws_seed, Stream::Chance, seat.0.into()))
    }
}
