//! A race in words: the log, the written rules, and actions as text.

mod cells;
mod log;
pub mod manual;
mod notation;
