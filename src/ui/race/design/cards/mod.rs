//! Editing cards, decks and special throws.

pub mod blanks;
mod card_sheet;
mod deck_sheet;
mod deed_words;
mod palette;
mod step_words;
mod steps;
mod throw_sheet;
pub mod tiles;
mod verbs;
