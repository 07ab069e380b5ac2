//! One open design, in Design and in Play.

mod any_game;
mod earlier;
mod games;
mod inviting;
mod modes;

pub use any_game::{GameFile, Mode, Workspace};
pub use games::{Resumed, import_lists_ui, import_questions_ui, open, resume};
