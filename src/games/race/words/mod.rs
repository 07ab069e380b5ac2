//! A race in words: the log, the written rules, and actions as text.

mod branch_names;
mod cells;
mod log;
pub mod manual;
mod notation;
