//! The window. `kit` is the toolbox; `design` and `play` are the two modes, written once for all games; each game has a
//! folder for what is its own; and `shell` holds them together with menus and files.

mod command;
mod context;
mod design;
#[cfg(feature = "unstable-internals")]
pub mod headless;
mod hosting;
mod kit;
mod mystery;
mod pairs;
mod play;
mod race;
mod shell;
#[cfg(test)]
mod tests;
mod workspace;

pub use shell::open_window;
