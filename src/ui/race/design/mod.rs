//! The race's editor.

mod cards;
mod editor;
mod gestures;
mod inspector;
mod money;
mod overlay;
mod panels;
mod pictures;
mod questions;
mod rules;
mod settings;
mod sheet;
mod track_palette;
mod tuning;

pub use editor::RaceEditor;
