//! The race's editor and play view.

mod design;
mod import;
mod play;

pub use design::RaceEditor;
pub use import::edition_ui;
pub use play::RaceView;
