//! A saved game's file, with all that a hosted one adds to it.

pub mod changes;
pub mod game_file;
pub mod hosting;
#[cfg(not(target_family = "wasm"))]
pub mod journal;
pub mod lesson;
pub mod script;
