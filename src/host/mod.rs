//! A game served to browsers. A `Room` is the game with its people, and knows no HTTP; a `Server` puts it on the network.

mod http;
mod room;
mod saver;
mod shared;
#[cfg(test)]
pub mod tests;

#[cfg(feature = "unstable-internals")]
pub use http::page_files::FILES;
pub use http::{
    invitation::{Invitation, NOBODY_CAME, Network, QrCode},
    server::{ListenError, Listener, Server},
};
pub use room::{
    Room,
    hosted::Hosted,
    orders::Order,
    view::{Attendee, Rank},
};
pub use saver::Saver;
pub use shared::SharedRoom;
