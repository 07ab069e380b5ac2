//! The race's rules in plain words.

mod ending;
mod panel;
mod pawns;
mod turn;
