//! Aims a game that is played against the game itself at a chance of winning.
//!
//! `dials` are the design's numbers that may change. `search` plays each at other values, and tries the smallest
//! changes that should come near.

mod dials;
mod search;

pub use search::{Aimed, aim, obstacle};
