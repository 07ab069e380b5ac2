//! A game served to browsers. A `Room` is the game with its people, and knows no HTTP; a `Server` puts it on the network.

#[cfg(not(target_family = "wasm"))]
mod archivist;
#[cfg(not(target_family = "wasm"))]
mod awake;
#[cfg(not(target_family = "wasm"))]
mod http;
pub mod packed;
pub mod room;
#[cfg(not(target_family = "wasm"))]
mod saver;
#[cfg(not(target_family = "wasm"))]
mod shared;
#[cfg(test)]
pub mod tests;

#[cfg(not(target_family = "wasm"))]
pub use archivist::Archivist;
#[cfg(not(target_family = "wasm"))]
pub use http::page_files::{DEVICE_FILES, FILES, fill_blanks, words_for};
#[cfg(not(target_family = "wasm"))]
pub use http::{
    invitation::{Invitation, NOBODY_CAME, QrCode},
    network::Network,
    server::{ListenError, Listener, Server},
};
pub use room::{
    Room,
    chronicle::{Chronicle, Line},
    hosted::Hosted,
    lesson::{LessonOrder, Spread, Turnout},
    orders::Order,
    people::company::DoorPanel,
    view::{Attendee, Rank},
};
#[cfg(not(target_family = "wasm"))]
pub use saver::Saver;
#[cfg(not(target_family = "wasm"))]
pub use shared::SharedRoom;
