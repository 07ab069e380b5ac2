//! Everything that is read from or written to disk.

#[cfg(not(target_family = "wasm"))]
pub mod csv_rows;
pub mod design_file;
#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(not(target_family = "wasm"))]
pub mod export;
mod formats;
#[cfg(not(target_family = "wasm"))]
pub mod import;
mod json;
#[cfg(not(target_family = "wasm"))]
pub mod leaderboard;
#[cfg(not(target_family = "wasm"))]
pub mod recovery;
pub mod results;
mod saved;
#[cfg(not(target_family = "wasm"))]
pub mod settings;
#[cfg(not(target_family = "wasm"))]
pub mod shipped;
#[cfg(test)]
mod tests;
pub mod web_page;

#[cfg(not(target_family = "wasm"))]
pub use disk::{
    error::{FileError, plain},
    guard,
    paths::{self, data_folder},
    safe_write, text,
};
#[cfg(not(target_family = "wasm"))]
pub use saved::journal;
pub use saved::{changes, game_file, hosting, lesson, script};
