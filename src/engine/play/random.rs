use rand::SeedableRng;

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
