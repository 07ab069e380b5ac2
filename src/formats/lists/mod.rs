//! Question lists and word lists, as other programs and teachers keep them.
//!
//! Every format is read as drafts of questions, and `settle` alone decides which of their choices are right. A pair is a
//! question with its right answer. No wrong answer is made right by a guess: where two readings differ, there is a `Doubt`.

mod answer_key;
mod doubt;
mod draft;
mod game;
mod list;
mod note;
mod order;
mod programs;
mod reading;
mod settle;
mod sheet;
mod tell;
#[cfg(test)]
mod tests;
pub mod text;
mod two_columns;
mod typed;
mod write;

pub use doubt::{Doubt, KeyReading};
pub use game::{ListError, ListKind};
pub use list::{Certainty, List, Part};
pub use note::Note;
pub use reading::{Place, Reading};
pub use sheet::{Role, Sheet};
pub use tell::Page;
pub use text::guard::guarded;
pub use write::rows_of;
