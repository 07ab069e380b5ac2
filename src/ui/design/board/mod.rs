//! The board in Design mode: how it is shown, and how the pointer, keys and clipboard edit it.

pub mod clipboard;
pub mod gesture;
mod input;
pub mod view;
