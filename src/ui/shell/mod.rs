//! The app: what is open, and the menus, dialogs and files around it.

mod app;
mod commands;
mod dialogs;
mod disk_worker;
mod files;
mod gallery;
mod gallery_filter;
mod held_keys;
mod help;
mod homework;
mod intent;
mod leftovers;
mod lists;
mod open;
mod pictures;
mod projector;
mod prompt;
mod results;
mod safety;
mod search;
mod start;
mod top_bar;
mod window;

pub use app::App;
pub use window::open_window;
