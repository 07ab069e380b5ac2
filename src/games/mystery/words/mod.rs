//! A mystery in words: the written rules, and actions as text.

pub mod manual;
mod notation;
