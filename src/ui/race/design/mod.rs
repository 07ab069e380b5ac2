//! The race's editor.

mod answer_order;
mod card_sheet;
mod deck_sheet;
mod editor;
mod gestures;
mod inspector;
mod money;
mod overlay;
mod palette;
mod panels;
mod pictures;
mod question_sheet;
mod question_table;
mod rules;
mod settings;
mod sheet;
mod step_words;
mod steps;
mod throw_sheet;
mod track_palette;
mod tuning;
mod verbs;

pub use editor::RaceEditor;
