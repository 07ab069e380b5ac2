//! The race's editor.

mod branches;
mod cards;
mod conditions;
mod editor;
mod gestures;
mod inspector;
mod looks;
mod loose;
mod money;
mod naming;
mod overlay;
mod panels;
mod questions;
mod rules;
mod settings;
mod sheet;
mod spaces;
mod tokens;
mod track_palette;
mod tuning;

pub use editor::RaceEditor;
