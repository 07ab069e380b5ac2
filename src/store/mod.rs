//! Everything that is read from or written to disk.

pub mod csv_rows;
pub mod design_file;
mod error;
pub mod export;
mod formats;
pub mod game_file;
pub mod guard;
pub mod hosting;
pub mod import;
mod json;
pub mod leaderboard;
pub mod lesson;
pub mod paths;
pub mod recovery;
pub mod results;
pub mod safe_write;
pub mod script;
pub mod settings;
pub mod shipped;
#[cfg(test)]
mod tests;
pub mod text;

pub use error::FileError;

use std::path::PathBuf;

/// The system's usual folder for an application's data.
pub fn data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Gridsmith").map(|folders| folders.data_dir().to_owned())
}
