//! One game's luck. Each seat has streams of its own, so that a change to one player's game leaves the dice of the
//! others as they were, and two variants of a design can be played with the same luck.

use crate::{
    engine::{Fraction, Rng, Seat},
    games::race::MAX_PLAYERS,
};

const SEATS: usize = MAX_PLAYERS as usize;

#[derive(Clone)]
pub struct Luck {
    dice: [Fraction; SEATS],
    draws: [Fraction; SEATS],
    /// For the computers' own choices.
    pub whims: Rng,
}

impl Luck {
    #[inline]
    pub fn new(rng: &mut Rng) -> Self {
        let dice = std::array::from_fn(|_| Fraction::from_rng(rng));
        let draws = dice.map(|Fraction(bits)| Fraction(bits.swap_bytes()));
        Self { dice, draws, whims: rng.clone() }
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
}
