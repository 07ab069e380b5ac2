//! A game served to browsers. A `Room` is the game with its people, and knows no HTTP; a `Server` puts it on the network.

mod archivist;
mod awake;
mod http;
mod room;
mod saver;
mod shared;
#[cfg(test)]
pub mod tests;

pub use archivist::Archivist;
#[cfg(feature = "unstable-internals")]
pub use http::page_files::FILES;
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
pub use saver::Saver;
pub use shared::SharedRoom;
