use rand::{RngExt, SeedableRng};

/// A named generator, so that a seed means the same on every machine.
pub type Rng = rand_xoshiro::Xoshiro256PlusPlus;

/// Separate uses of one seed, which must not disturb each other.
#[derive(Clone, Copy)]
pub enum Stream {
    Chance = 1,
    Computer = 2,
    Playtest = 3,
    Search = 4,
}

/// One that nobody can guess, and small enough for any JSON reader to keep exactly.
pub fn random_seed() -> u64 {
    rand::random::<u64>() >> 11
}

/// The generator for the `index`th step of a stream.
pub fn rng_for(seed: u64, stream: Stream, index: u64) -> Rng {
    Rng::seed_from_u64(scramble(scramble(scramble(seed) ^ stream as u64) ^ index))
}

/// The SplitMix64 finaliser: neighbouring seeds must not give overlapping sequences.
fn scramble(value: u64) -> u64 {
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// A random point between 0 and 1, which picks one of any number of things. Only its top bits need be sound.
#[derive(Clone, Copy)]
pub struct Fraction(pub u64);

impl Fraction {
    pub fn from_rng(rng: &mut Rng) -> Self {
        Self(rng.random())
    }

    #[inline]
    pub fn of(self, count: usize) -> usize {
        ((u128::from(self.0) * count as u128) >> 64) as usize
    }

    /// Two that are unrelated, each fine enough to pick one of some thousands.
    #[inline]
    pub fn halves(self) -> [Self; 2] {
        [self, Self(self.0 << 24)]
    }

    /// Gives this one, and steps on as a linear congruential generator, with Knuth's constants for MMIX.
    #[inline]
    pub fn draw(&mut self) -> Self {
        std::mem::replace(self, Self(self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407)))
    }
}
