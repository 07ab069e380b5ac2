//! Measuring and setting text.

pub mod bidi;
#[cfg_attr(target_family = "wasm", path = "emoji_in_player.rs")]
pub mod emoji;
pub mod emoji_supply;
pub mod font;
pub mod footnotes;
mod paragraph;
pub mod system_fonts;
pub mod typeset;
