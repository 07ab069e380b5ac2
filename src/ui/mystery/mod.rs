//! The mystery's editor and play view.

mod cards;
mod editor;
mod import;
mod inspector;
mod notes;
mod privacy;
mod scene;
mod side;
mod starters;
mod story;
mod theory;
mod view;

pub use editor::MysteryEditor;
pub use import::import_lists_ui;
pub use view::MysteryView;
