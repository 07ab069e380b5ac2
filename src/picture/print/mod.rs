//! Lays out a print-and-play kit: the board, the rules, and the pieces to cut out. Units are millimetres.

mod boards;
mod cards;
mod kit;
mod loose;
mod setup;
mod sheet;
#[cfg(test)]
mod tests;
mod text;

pub use kit::Kit;
pub use setup::{Backs, MAX_COPIES, MAX_SHEETS_ACROSS, Paper, Setup};
