//! Play mode, written once for all games. A game supplies a `PlayView`.

mod band;
mod confetti;
pub mod dice;
mod labels;
mod link;
mod pacing;
mod panel;
mod screen;
pub mod seats;
mod staging;
mod table;
mod view;

pub use band::Turn;
pub use link::Link;
pub use screen::PlayScreen;
pub use staging::Staging;
pub use table::Table;
pub use view::{HelpCard, Opening, PlayView, Starting};
