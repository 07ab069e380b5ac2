//! The editor and play view of pairs.

mod cards;
mod editor;
mod inspector;
mod looks;
mod scene;
mod scores;
mod side;
mod view;

pub use editor::PairsEditor;
pub use view::PairsView;
