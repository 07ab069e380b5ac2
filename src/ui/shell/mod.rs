//! The app: what is open, and the menus, dialogs and files around it.

mod app;
mod commands;
mod dialogs;
mod files;
mod held_keys;
mod help;
mod intent;
mod open;
mod projector;
mod prompt;
mod search;
mod start;
mod top_bar;
mod window;

pub use app::App;
pub use window::open_window;
