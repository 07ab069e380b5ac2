//! Lays out a print-and-play kit: the board, the rules, and the pieces to cut out. Units are millimetres.

mod boards;
mod cards;
mod kit;
mod loose;
mod poster;
mod setup;
mod sheet;
#[cfg(test)]
mod tests;
mod text;
mod tiles;
mod worksheet;

pub use kit::Kit;
pub use poster::{Making, Poster, PosterSize};
pub use setup::{Backs, MAX_COPIES, MAX_SHEETS_ACROSS, Paper, Setup};
