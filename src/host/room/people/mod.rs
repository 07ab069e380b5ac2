//! The people of a room: how they come and go, what they are called, and where they sit.

pub mod company;
pub mod door;
pub mod names;
mod presence;
mod returns;
mod seats;
mod teams;
