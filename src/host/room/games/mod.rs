//! What each game adds to its screen for a phone, from a seat's view alone.

mod mystery;
pub mod pairs;
mod race;
