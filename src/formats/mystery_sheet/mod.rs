//! Boards kept in a spreadsheet, with a set-up file that says what each letter means.
//!
//! | | Newer dialect | Older dialect |
//! |---|---|---|
//! | Set-up line | `Room, Kitchen, K` | `K, Kitchen, Card` |
//! | Door | `W<`, a corridor cell pointing in | `KR`, a room cell pointing out |
//! | Passage | `KS` | none |
//!
//! A layout goes through `region` and `plan`. Text goes through `lines` and `setup`, and what is left of it through
//! `roster`, `record`, `people` and `cast`. Whatever one of them guesses, repairs or leaves out, it says in a note.

mod cast;
mod colours;
mod error;
mod export;
mod exported;
mod field;
mod fit;
mod lines;
mod marks;
mod people;
mod plan;
mod reading;
mod record;
mod region;
mod roster;
mod setup;
mod side_file;
mod text_file;

pub use cast::Origins;
pub use error::LayoutError;
pub use export::write;
pub use exported::is_exported_setup;
pub use fit::{Fit, fit};
#[cfg(test)]
pub use reading::Reading;
pub use reading::read;
pub use region::{board_cell_count, holds_a_board};
pub use setup::Setup;
pub use side_file::is_named_for_cards;
pub use text_file::{FileName, TextFile};
