//! Measuring and setting text.

pub mod bidi;
pub mod emoji;
pub mod font;
pub mod footnotes;
mod paragraph;
pub mod system_fonts;
pub mod typeset;
