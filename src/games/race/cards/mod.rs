//! The designer's own cards, decks and special throws: as data, in words, checked, and made ready to run.

pub mod board_card;
pub(super) mod check;
mod deck;
mod effect;
mod names;
mod own_card;
pub mod picks;
pub mod pile;
pub mod program;
pub mod question_piles;
pub mod ready;
mod record;
mod sentences;
pub mod target;

pub use deck::{Deck, Refill};
pub use effect::{CardOption, Count, Deed, Effect, Landmark, Sum, Until, Who, each_effect_mut, flattened};
pub use names::Names;
pub use own_card::{OwnCard, SpecialThrow};
pub use sentences::{Told, in_words};
