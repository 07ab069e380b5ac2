//! The race's editor and play view.

mod editor;
mod inspector;
mod scene;
mod side;
mod tuning;
mod view;

pub use editor::RaceEditor;
pub use view::RaceView;
