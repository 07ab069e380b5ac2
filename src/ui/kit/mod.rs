//! Parts that know nothing of any game.

mod cached;
pub mod canvas;
pub mod dialogs;
pub mod emoji_names;
pub mod emoji_picker;
pub mod fields;
mod job;
pub mod keyboard;
mod meshes;
pub mod paint;
pub mod phrase;
pub mod picture_field;
pub mod search;
pub mod sound;
pub mod speech;
pub mod story_field;
pub mod text;
pub mod textures;
pub mod theme;
pub mod widgets;

pub use cached::Cached;
pub use egui_material_icons::{MaterialIcon as Icon, icons};
pub use job::{Failed, Job, JobFailure, Jobs, ON_A_THREAD, Spawn};
