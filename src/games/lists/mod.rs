//! Question lists and word lists, as other programs and teachers keep them.
//!
//! Every format is read as questions. A pair is a question with its right answer.

mod aiken;
mod anki;
mod answer_key;
mod columns;
mod game;
mod gift;
mod guard;
mod heading;
mod list;
mod markup;
mod reading;
mod rows;
mod shape;
mod sheet;
#[cfg(test)]
mod tests;
mod trivia;
mod two_columns;
mod write;

pub use game::{ListError, ListKind};
pub use guard::guarded;
pub use list::{Certainty, List};
pub use reading::Reading;
pub use sheet::{Role, Sheet};
pub use write::rows_of;
