//! One game's luck. Each seat has streams of its own, so that a change to one player's game leaves the dice of the
//! others as they were, and two variants of a design can be played with the same luck.

use super::MAX_PLAYERS;
use crate::engine::{Rng, Seat, Stream, rng_for};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

const SEATS: usize = MAX_PLAYERS as usize;

#[derive(Clone)]
pub struct Luck {
    /// A small generator, since every game seeds one for each seat.
    dice: [SplitMix64; SEATS],
    /// Seeded on first use, from `draws_seed`.
    draws: [Option<Rng>; SEATS],
    draws_seed: u64,
}

impl Luck {
    #[inline]
    pub fn new(rng: &mut Rng) -> Self {
        let dice = std::array::from_fn(|_| SplitMix64::seed_from_u64(rng.random()));
        Self { dice, draws: Default::default(), draws_seed: rng.random() }
    }

    #[inline(always)]
    pub fn dice(&mut self, seat: Seat) -> &mut SplitMix64 {
        &mut self.dice[seat.index() % SEATS]
    }

    /// For cards, questions, and whether the answer is known.
    #[inline]
    pub fn draws(&mut self, seat: Seat) -> &mut Rng {
        self.draws[seat.index() % SEATS].get_or_insert_with(|| rng_for(self.draws_seed, Stream::Chance, seat.0.into()))
    }
}
