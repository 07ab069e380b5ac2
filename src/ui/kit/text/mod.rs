//! What egui's text lacks: emoji, right-to-left reading, and a limit to how much is laid out.

mod emoji;
mod field;
mod line;
mod reorder;
#[cfg(test)]
mod tests;

pub use field::field;

use crate::{
    engine::words,
    picture::bidi::{self, Direction},
};

/// egui lays out all of a label, however little of it can be seen.
const MAX_LABEL_CHARACTERS: usize = 2000;
/// About what fills a window in small type. Each character that is laid out takes some kilobytes.
const MAX_READING_CHARACTERS: usize = 20_000;

/// From here on, every text in the window has emoji and is in the order of reading.
pub fn install(ctx: &egui::Context) {
    ctx.add_glyph_rasterizer(emoji::rasterizer());
    ctx.add_plugin(reorder::ReadingOrder);
}

/// A label that has any left-to-right letter is taken for one of the app's sentences. This gives it another direction.
pub fn directed(text: &str, direction: Direction) -> String {
    let is_plain = direction == Direction::LeftToRight && !bidi::has_right_to_left(text);
    if is_plain { text.to_owned() } else { format!("{}{text}", direction.mark()) }
}

/// A name, title or caption that is shown by itself.
pub fn own(text: &str) -> String {
    whole(&words::shorten(text, MAX_LABEL_CHARACTERS - 2))
}

/// The same, for what a player must read to its end.
pub fn whole(text: &str) -> String {
    directed(&words::shorten(text, MAX_READING_CHARACTERS), Direction::of(text))
}

/// A sentence that may hold a name of any length.
pub fn abridged(text: &str) -> String {
    words::abridge(text, MAX_LABEL_CHARACTERS)
}
