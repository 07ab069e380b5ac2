//! Fits text to its box by shrinking it, never by cutting it. Where it cannot be zoomed into, `footnotes` then rescues
//! whatever has grown too small.

use super::font;
use crate::{
    engine::words,
    picture::{Picture, Shape, Text, shapes::Passage},
};
use emath::{Rect, Vec2, pos2, vec2};
use std::sync::Arc;

/// In ems.
pub const LEADING: f32 = 1.18;
/// No box shows more so that it can be read, and measuring more would slow every frame. A note has the rest.
const MOST_CHARACTERS_SET: usize = 5000;
/// A word is broken rather than shrunk to less than this share of its size.
const LEAST_FOR_A_WORD: f32 = 0.45;

impl Text {
    /// Shrinks one line until it is no wider than `width`.
    pub fn fitted(self, width: f32) -> Self {
        let line = Self { text: words::shorten(&self.text, MOST_CHARACTERS_SET), ..self.clone() };
        if line.width() <= width {
            return line;
        }
        let size = self.size * width.max(f32::EPSILON) / line.width();
        let passage = Passage { whole: self.text, room: vec2(width, self.size * LEADING) / size };
        Self { size, passage: Some(Arc::new(passage)), ..line }
    }

    /// The height of the box in which `Picture::running_text` need not shrink it.
    pub fn height_in(&self, width: f32) -> f32 {
        if self.text.chars().nth(MOST_CHARACTERS_SET).is_some() {
            return f32::INFINITY;
        }
        (font::wrap(&self.text, self.typeface(), width / self.size, usize::MAX).len() as f32 + 0.01)
            * self.size
            * LEADING
    }

    /// The largest type, up to its own, in which it fits `room`, and its lines.
    fn wrapped_into(&self, room: Vec2) -> (f32, Vec<String>) {
        let ems = font::width(&self.text, self.typeface());
        let (on_one_line, filling) = (room.x / ems, (room.x * room.y / (ems * LEADING)).sqrt());
        let mut size = self.size.min(filling.max(on_one_line));
        while size > on_one_line {
            let most = (room.y / (size * LEADING)) as usize;
            let lines = font::wrap(&self.text, self.typeface(), room.x / size, most + 1);
            if lines.len() <= most {
                return (size, lines);
            }
            size = (size * 0.95).max(on_one_line);
        }
        (size, Vec::from_iter(Some(self.text.trim().to_owned()).filter(|line| !line.is_empty())))
    }
}

impl Picture {
    /// The lines that something would set.
    pub fn lines_of(set: impl FnOnce(&mut Self)) -> Vec<Text> {
        let mut picture = Self::default();
        set(&mut picture);
        let line = |shape| if let Shape::Text(line) = shape { Some(line) } else { None };
        picture.shapes.into_iter().filter_map(line).collect()
    }

    /// Wraps text into a box, half way up it. It shrinks to keep its words whole, within reason.
    pub fn paragraph(&mut self, style: Text, rect: Rect) {
        let longest = font::widest_word(&words::shorten(&style.text, MOST_CHARACTERS_SET), style.typeface());
        let share = rect.width() / longest * 0.999 / style.size;
        let size = style.size * if share > LEAST_FOR_A_WORD { share.min(1.0) } else { 0.6 };
        self.running_text(Text { size, ..style }, rect);
    }

    /// A paragraph that breaks a long word rather than shrink for it.
    pub fn running_text(&mut self, style: Text, rect: Rect) {
        if rect.width() <= 0.0 || style.size <= 0.0 {
            return;
        }
        let shown = Text { text: words::shorten(&style.text, MOST_CHARACTERS_SET), passage: None, ..style };
        let (size, lines) = shown.wrapped_into(rect.size());
        let passage = Arc::new(Passage { whole: style.text, room: rect.size() / size });
        let top = rect.center().y - (lines.len() as f32 - 1.0) * size * LEADING / 2.0;
        let x = emath::lerp(rect.x_range(), shown.align.to_factor());
        for (index, text) in lines.into_iter().enumerate() {
            let at = pos2(x, top + index as f32 * size * LEADING);
            self.text(Text { at, text, size, passage: Some(passage.clone()), ..shown });
        }
    }
}
