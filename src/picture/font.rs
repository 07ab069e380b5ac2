//! The built-in typeface, and measuring text in it. Widths are in ems.

use std::sync::LazyLock;
use ttf_parser::Face;
use unicode_segmentation::UnicodeSegmentation;

pub const FAMILY: &str = "Inter";
pub const REGULAR: &[u8] = include_bytes!("fonts/Inter-Regular.otf");
pub const BOLD: &[u8] = include_bytes!("fonts/Inter-SemiBold.otf");
/// From the middle of the capitals down to the baseline.
pub const BASELINE: f32 = 0.364;

static FACES: LazyLock<[Option<Face<'static>>; 2]> =
    LazyLock::new(|| [REGULAR, BOLD].map(|data| Face::parse(data, 0).ok()));

/// Characters that the typeface lacks come from the system's fonts, so their width is a generous guess.
pub fn width(text: &str, bold: bool) -> f32 {
    let advance = |character| {
        let face = FACES[usize::from(bold)].as_ref()?;
        Some(f32::from(face.glyph_hor_advance(face.glyph_index(character)?)?) / f32::from(face.units_per_em()))
    };
    text.chars().map(|character| advance(character).unwrap_or(if character < '\u{2e80}' { 0.62 } else { 1.0 })).sum()
}

/// The length in bytes of the longest start of `text` that fits.
fn fitting(text: &str, bold: bool, most: f32) -> usize {
    let mut used = 0.0;
    let overflows = |&(_, cluster): &(usize, &str)| {
        used += width(cluster, bold);
        used > most
    };
    text.grapheme_indices(true).find(overflows).map_or(text.len(), |(at, _)| at)
}

pub fn cut_short(text: &str, bold: bool, most: f32) -> String {
    if fitting(text, bold, most) == text.len() {
        return text.to_owned();
    }
    format!("{}…", text[..fitting(text, bold, most - width("…", bold))].trim_end())
}

/// Breaks at spaces, or within a word that is too long, and stops after `max_lines`.
pub fn wrap(text: &str, bold: bool, most: f32, max_lines: usize) -> Vec<String> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while let Some(first) = rest.graphemes(true).next().filter(|_| lines.len() < max_lines) {
        let fits = fitting(rest, bold, most).max(first.len());
        let whole_words = fits == rest.len() || rest[fits..].starts_with(' ');
        let end = if whole_words { fits } else { rest[..fits].rfind(' ').unwrap_or(fits) };
        lines.push(rest[..end].trim_end().to_owned());
        rest = rest[end..].trim_start();
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_at_spaces_and_else_anywhere() {
        assert_eq!(wrap("one two three", false, width("one two", false) + 0.01, 9), ["one two", "three"]);
        assert_eq!(wrap("日本語日本", false, 2.0, 9), ["日本", "語日", "本"]);
        assert_eq!(cut_short("日本語日本", false, 3.0), "日本…");
    }
}
