//! Tests of the crate as a whole, which may use every layer.

mod every_game;
mod futile;
mod insight;
mod languages;
mod layers;
mod rewritten_rules;
mod snapshots;
pub mod stretched;
mod written_rules;
