//! What a game supplies to Design mode: an editor, its tools, and whatever keeps to no cell.

pub mod brush;
pub mod editor;
pub mod loose;
pub mod tool;
pub mod whole_editor;
