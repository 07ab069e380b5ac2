//! Mystery: the detective game.

mod analysis;
mod board;
mod computer;
pub mod design;
mod game;
mod play;
#[cfg(test)]
mod tests;
mod words;

pub use board::Board;
pub use computer::odds::Odds;
pub use design::{
    CORRIDOR, Design, Door, FloorStyle, MAX_ROOMS, MAX_SIDE, MAX_SUSPECTS, MAX_WEAPONS, Room, Suspect, WALL, Weapon,
    cards::{Card, CardSet, Category, RoomId, Triple},
    furniture::Furniture,
    place::{Floor, Place},
    wording::Words,
};
pub use play::{
    action::{Chance, Choice, Outcome},
    event::{Carry, Event},
    record::ToggleTick,
    state::{Phase, State},
    view::{Mark, View},
};
