//! How a race looks: its theme, its stickers, and the colours, photos and captions of its cells.

pub mod captions;
pub mod cells;
mod handles;
mod pictures;
mod sticker_panels;
pub mod stickers;
mod themes;
