//! A game served to browsers. A `Room` is the game with its people, and knows no HTTP; a `Server` puts it on the network.

mod connections;
mod driving;
mod gallery;
mod games;
mod guesses;
mod hosted;
mod invitation;
mod keeping;
mod live;
mod orders;
mod packed;
mod page_files;
mod people;
mod reply;
mod request;
mod room;
mod routes;
mod saver;
mod scene;
mod secrets;
mod server;
mod shared;
#[cfg(test)]
pub mod tests;
mod view;

pub use hosted::Hosted;
pub use invitation::{Invitation, NOBODY_CAME, Network, QrCode};
pub use orders::Order;
pub use room::Room;
pub use saver::Saver;
pub use server::{ListenError, Listener, Server};
pub use shared::SharedRoom;
pub use view::{Attendee, Rank};
