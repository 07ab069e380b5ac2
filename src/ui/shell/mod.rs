//! The app: what is open, and the menus, dialogs and files around it.

mod app;
mod commands;
mod crop_dialog;
mod disk_worker;
mod export_dialog;
mod files;
mod gallery;
mod held_keys;
mod help;
mod import_dialog;
mod intent;
mod leftovers;
mod list_dialog;
mod list_preview;
mod lists;
mod open;
mod print_dialog;
mod print_preview;
mod projector;
mod prompt;
mod prompt_dialogs;
mod safety;
mod search;
mod start;
mod top_bar;
mod window;

pub use app::App;
pub use window::open_window;
