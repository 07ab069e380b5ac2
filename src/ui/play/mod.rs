//! Play mode, written once for all games. A game supplies a `PlayView`.

pub mod dice;
mod link;
mod pacing;
mod panel;
mod screen;
pub mod seats;
mod staging;
mod table;
mod view;

pub use link::Link;
pub use screen::PlayScreen;
pub use staging::Staging;
pub use table::Table;
pub use view::{Opening, PlayView, Starting};
