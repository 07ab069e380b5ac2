//! Stickers: the designer's own, and the title and the scenery, which place themselves until they are touched.

mod faces;
mod layers;
mod room;
mod scenes;
mod sets;
mod shown;

pub use faces::{bounds_of, turn_of};
pub use layers::Layers;
pub use sets::{emoji_of, scenery_of};
pub use shown::{adopt, all, free_place, in_layers, mat};
