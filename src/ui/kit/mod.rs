//! Parts that know nothing of any game.

pub mod canvas;
pub mod dialogs;
pub mod fields;
mod job;
pub mod paint;
pub mod sound;
pub mod theme;
pub mod widgets;

pub use egui_material_icons::{MaterialIcon as Icon, icons};
pub use job::{Cached, Job};
