//! Editing questions.

mod answer_order;
mod sheet;
pub mod table;
