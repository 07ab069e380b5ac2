//! The formats of quiz and flashcard programs.

pub mod anki;
pub mod gift;
pub mod moodle_xml;
pub mod trivia;
