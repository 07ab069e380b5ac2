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
#[cfg(test)]
pub use shown::all;
pub use shown::{adopt, at, free_place, in_layers, mat};
