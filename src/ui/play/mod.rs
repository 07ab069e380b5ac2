//! Play mode, written once for all games. A game supplies a `PlayView`.

mod band;
pub mod buttons;
mod class;
mod client;
mod confetti;
pub mod dice;
mod labels;
mod link;
mod pacing;
mod panel;
mod picking;
pub mod players;
pub mod result;
mod screen;
pub mod seats;
pub mod tokens;
mod view;

pub use class::ClassQuestion;
pub use client::Client;
pub use link::Link;
pub use picking::Picking;
pub use screen::PlayScreen;
pub use view::{HelpCard, Opening, PlayView, Starting};
