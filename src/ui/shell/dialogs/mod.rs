//! The app's own dialogs.

pub mod crop_dialog;
pub mod drawing_dialog;
pub mod export_dialog;
pub mod import_dialog;
pub mod list_dialog;
mod list_preview;
pub mod print;
mod prompt_dialogs;
pub mod results_dialog;
mod results_table;
mod share_dialog;
