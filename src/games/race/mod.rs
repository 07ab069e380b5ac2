//! The race: snakes and ladders with coins, cards and cities.

mod action;
mod analysis;
mod board;
mod bot;
mod card;
mod chain;
mod cities;
mod coins;
mod design;
mod edit;
mod effects;
mod event;
mod game;
pub mod grid_file;
mod manual;
mod rules;
mod state;
pub mod surprise;
#[cfg(test)]
mod tests;
pub mod tune;
mod warnings;

pub use action::Action;
pub use board::Board;
pub use card::{Card, CardAt, Parity, Target};
pub use coins::Coins;
pub use design::{
    Cell, City, CityId, CoinSet, Design, Jump, JumpKind, MAX_CITIES, MAX_PLAYERS, MAX_SIDE, MAX_TURNS, Numbering,
    Overshoot, Palette, Start,
};
pub use edit::Object;
pub use event::{Event, Idle, Motion};
pub use state::{Phase, State};
