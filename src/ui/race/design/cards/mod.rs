//! Editing cards, decks and special throws.

mod card_sheet;
mod deck_sheet;
mod palette;
mod step_words;
mod steps;
mod throw_sheet;
pub mod tiles;
mod token_words;
mod verbs;
