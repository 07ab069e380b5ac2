//! The race: snakes and ladders with coins, cards and cities.

mod action;
mod analysis;
mod ask;
mod board;
mod bot;
mod card;
mod card_at;
mod chain;
mod cities;
mod coins;
mod design;
mod edit;
mod effects;
mod event;
mod game;
pub mod grid_file;
mod ids;
pub mod jump_sheet;
mod manual;
mod notation;
mod object;
mod probe;
mod rules;
mod state;
pub mod surprise;
#[cfg(test)]
mod tests;
pub mod tune;
mod warnings;

pub use action::{Choice, Die, StopEarly, Testing, Throw};
pub use ask::{Ask, Pick};
pub use board::Board;
pub use card::{Card, CardName, Parity, Target, Value};
pub use card_at::CardAt;
pub use coins::Coins;
pub use design::{
    City, CoinSet, Design, Jump, JumpKind, MAX_CITIES, MAX_PLAYERS, MAX_SIDE, MAX_TURNS, Numbering, Overshoot, Palette,
    Start,
};
pub use event::{Event, Idle, Motion};
pub use ids::{Cell, CityId};
pub use object::Object;
pub use state::{Phase, State};
