//! One open design, in Design and in Play.

mod earlier;
mod games;
mod inviting;
mod modes;
mod traits;

pub use games::{Resumed, import_lists_ui, import_questions_ui, open, resume};
pub use traits::{GameFile, Mode, Workspace};
