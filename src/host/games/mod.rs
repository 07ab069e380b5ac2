//! Each game's screen on a phone, drawn from a seat's view alone.

mod mystery;
mod pairs;
mod race;
