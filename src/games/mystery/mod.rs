//! Mystery: the detective game.

mod action;
mod analysis;
mod board;
mod bot;
mod cards;
mod design;
mod distances;
mod edit;
mod estimate;
mod event;
mod event_seconds;
mod facts;
mod fairness;
mod game;
mod insight;
mod looks;
mod manual;
mod notation;
mod odds;
mod place;
mod problems;
mod record;
mod rules;
pub mod sheet;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod walk;
mod wording;

pub use action::{Chance, Choice, Outcome};
pub use board::Board;
pub use cards::{Card, CardSet, Category, RoomId, Triple};
pub use design::{
    CORRIDOR, Design, Door, FloorStyle, MAX_ROOMS, MAX_SIDE, MAX_SUSPECTS, MAX_WEAPONS, Room, Suspect, WALL, Weapon,
};
pub use event::{Carry, Event};
pub use odds::Odds;
pub use place::{Floor, Place};
pub use record::ToggleTick;
pub use state::{Phase, State};
pub use view::{Mark, View};
pub use wording::Words;
