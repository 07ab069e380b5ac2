//! One game's luck. Each seat has streams of its own, so that a change to one player's game leaves the dice of the
//! others as they were, and two variants of a design can be played with the same luck.

use crate::{
    engine::{Fraction, Rng, Seat, Stream, rng_for},
    games::race::MAX_PLAYERS,
};
use rand::RngExt;

const SEATS: usize = MAX_PLAYERS as usize;

#[derive(Clone)]
pub struct Luck {
    dice: [Fraction; SEATS],
    draws: [Fraction; SEATS],
    /// Seeded on first use, from `whims_seed`.
    whims: [Option<Rng>; SEATS],
    whims_seed: u64,
}

impl Luck {
    pub fn new(rng: &mut Rng) -> Self {
        let dice = std::array::from_fn(|_| Fraction::from_rng(rng));
        let draws = dice.map(|Fraction(bits)| Fraction(bits.swap_bytes()));
        Self { dice, draws, whims: Default::default(), whims_seed: rng.random() }
    }

    #[inline]
    pub fn dice(&mut self, seat: Seat) -> Fraction {
        self.dice[seat.index() % SEATS].draw()
    }

    /// For cards, questions, and whether the answer is known.
    #[inline]
    pub fn draws(&mut self, seat: Seat) -> Fraction {
        self.draws[seat.index() % SEATS].draw()
    }

    /// For the computer's own choices.
    #[inline]
    pub fn whims(&mut self, seat: Seat) -> &mut Rng {
        self.whims[seat.index() % SEATS].get_or_insert_with(|| rng_for(self.whims_seed, Stream::Chance, seat.0.into()))
    }
}
