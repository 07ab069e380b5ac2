//! Everything that is read from or written to disk.

pub mod changes;
#[cfg(not(target_family = "wasm"))]
pub mod csv_rows;
pub mod design_file;
#[cfg(not(target_family = "wasm"))]
mod error;
#[cfg(not(target_family = "wasm"))]
pub mod export;
mod formats;
pub mod game_file;
#[cfg(not(target_family = "wasm"))]
pub mod guard;
pub mod hosting;
#[cfg(not(target_family = "wasm"))]
pub mod import;
#[cfg(not(target_family = "wasm"))]
pub mod journal;
mod json;
#[cfg(not(target_family = "wasm"))]
pub mod leaderboard;
pub mod lesson;
#[cfg(not(target_family = "wasm"))]
pub mod paths;
#[cfg(not(target_family = "wasm"))]
pub mod recovery;
pub mod results;
#[cfg(not(target_family = "wasm"))]
pub mod safe_write;
pub mod script;
#[cfg(not(target_family = "wasm"))]
pub mod settings;
#[cfg(not(target_family = "wasm"))]
pub mod shipped;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
pub mod text;
pub mod web_page;

#[cfg(not(target_family = "wasm"))]
pub use error::FileError;

#[cfg(not(target_family = "wasm"))]
use std::path::PathBuf;

/// The system's usual folder for an application's data.
#[cfg(not(target_family = "wasm"))]
pub fn data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Gridsmith").map(|folders| folders.data_dir().to_owned())
}
