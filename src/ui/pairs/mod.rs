//! The editor and play view of pairs.

mod cards;
mod editor;
mod full_text;
mod inspector;
mod looks;
mod scene;
mod scores;
mod side;
mod stages;
mod view;
mod word_table;

pub use editor::PairsEditor;
pub use view::PairsView;
