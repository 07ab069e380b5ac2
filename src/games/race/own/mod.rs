//! The designer's own cards, decks and special throws: as data, in words, checked, and made ready to run.

mod card;
pub(super) mod check;
mod deck;
mod effect;
mod record;
mod sentences;

pub use card::{OwnCard, SpecialThrow};
pub use deck::{Deck, Refill};
pub use effect::{Branch, Count, Deed, Effect, Landmark, Sum, Until, Who, each_effect_mut, flattened};
pub use sentences::{Names, in_words, so_many};
