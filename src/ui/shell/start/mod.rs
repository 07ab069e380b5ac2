//! What is shown while nothing is open: work to pick up again, and the gallery.

mod filter;
pub mod gallery;
pub mod leftovers;
mod screen;
mod thumbnail;
