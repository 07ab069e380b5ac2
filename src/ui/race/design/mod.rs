//! The race's editor.

mod branches;
mod cards;
mod conditions;
mod editor;
mod gestures;
mod inspector;
mod money;
mod naming;
mod overlay;
mod panels;
mod pictures;
mod questions;
mod rules;
mod settings;
mod sheet;
mod tokens;
mod track_palette;
mod tuning;

pub use editor::RaceEditor;
