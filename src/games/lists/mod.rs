//! Question lists and word lists, as other programs and teachers keep them.
//!
//! Every format is read as drafts of questions, and `settle` alone decides which of their choices are right. A pair is a
//! question with its right answer. No wrong answer is made right by a guess: where two readings differ, there is a `Doubt`.

mod anki;
mod answer_key;
mod columns;
mod doubt;
mod draft;
mod game;
mod gift;
mod guard;
mod heading;
mod labels;
mod list;
mod markdown;
mod marks;
mod markup;
mod moodle_xml;
mod order;
mod plain;
mod reading;
mod reshape;
mod rows;
pub mod scripts;
mod settle;
mod shape;
mod sheet;
mod tell;
#[cfg(test)]
mod tests;
mod tex;
mod trivia;
mod truth;
mod two_columns;
mod typed;
mod vocabulary;
mod write;

pub use doubt::{Doubt, KeyReading};
pub use game::{ListError, ListKind};
pub use guard::guarded;
pub use list::{Certainty, List, Part};
pub use reading::Reading;
pub use sheet::{Role, Sheet};
pub use tell::Page;
pub use write::rows_of;
