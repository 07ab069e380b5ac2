//! The built-in typefaces, and measuring text in them. Widths are in ems.

use super::emoji::{self, Emoji};
use crate::engine::Lettering;
use std::sync::LazyLock;
use ttf_parser::Face;
use unicode_bidi::{BidiClass, bidi_class};
use unicode_segmentation::UnicodeSegmentation;

pub const FAMILY: &str = "Inter";
pub const REGULAR: &[u8] = include_bytes!("fonts/Inter-Regular.otf");
pub const BOLD: &[u8] = include_bytes!("fonts/Inter-SemiBold.otf");
/// From the middle of the capitals down to the baseline.
pub const BASELINE: f32 = 0.364;
/// An emoji among letters is one em square, with this much room on each side.
pub const EMOJI_MARGIN: f32 = 0.08;
pub const EMOJI_WIDTH: f32 = 1.0 + 2.0 * EMOJI_MARGIN;

/// Regular, and then the bold of each lettering. `.ci/lettering` makes the last four, which have Latin letters only.
pub const FILES: [&[u8]; 1 + Lettering::ALL.len()] = [
    REGULAR,
    BOLD,
    include_bytes!("fonts/Grandstander.ttf"),
    include_bytes!("fonts/GrenzeGotisch.ttf"),
    include_bytes!("fonts/Oxanium.ttf"),
    include_bytes!("fonts/Fraunces.ttf"),
];

static FACES: LazyLock<[Option<Face<'static>>; FILES.len()]> =
    LazyLock::new(|| FILES.map(|data| Face::parse(data, 0).ok()));

/// One of `FILES`. A `bool` stands for the usual typeface, bold or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Typeface {
    Regular,
    Bold(Lettering),
}

impl From<bool> for Typeface {
    fn from(bold: bool) -> Self {
        if bold { Self::Bold(Lettering::Plain) } else { Self::Regular }
    }
}

impl Typeface {
    pub fn index(self) -> usize {
        match self {
            Self::Regular => 0,
            Self::Bold(lettering) => 1 + lettering as usize,
        }
    }

    /// The one that draws what this one lacks.
    pub fn usual(self) -> Self {
        (self != Self::Regular).into()
    }

    pub fn has(self, character: char) -> bool {
        FACES[self.index()].as_ref().is_some_and(|face| face.glyph_index(character).is_some())
    }

    fn advance(self, character: char) -> Option<f32> {
        let face = FACES[self.index()].as_ref()?;
        Some(f32::from(face.glyph_hor_advance(face.glyph_index(character)?)?) / f32::from(face.units_per_em()))
    }
}

pub fn has(character: char) -> bool {
    character.is_ascii() || Typeface::Regular.has(character)
}

/// Joiners, direction marks and the like, which need no glyph.
pub fn is_unseen(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}')
}

/// The picture for one cluster of a line. Signs that the typeface has, such as © and ™, stay text unless they are marked
/// as emoji. A sequence that Twemoji lacks shows its first part.
pub fn emoji_in_text(cluster: &str) -> Option<Emoji> {
    const AS_TEXT: char = '\u{fe0e}';
    const AS_EMOJI: [char; 2] = ['\u{fe0f}', '\u{20e3}'];
    let first = cluster.chars().next()?;
    let is_pictograph = matches!(first, '\u{203c}'..='\u{3299}' | '\u{1f000}'..='\u{1faff}') && !has(first);
    if !cluster.contains(AS_EMOJI) && (!is_pictograph || cluster.contains(AS_TEXT)) {
        return None;
    }
    emoji::find(cluster).or_else(|| emoji::find(&cluster[..first.len_utf8()]))
}

pub fn has_emoji(text: &str) -> bool {
    !text.is_ascii() && text.graphemes(true).any(|cluster| emoji_in_text(cluster).is_some())
}

/// Characters that the typeface lacks come from the system's fonts, so their width is a generous guess.
pub fn width(text: &str, face: impl Into<Typeface>) -> f32 {
    let face: Typeface = face.into();
    let advance = |character| face.advance(character).or_else(|| face.usual().advance(character));
    let guess = |character| match character {
        _ if is_unseen(character) || bidi_class(character) == BidiClass::NSM => 0.0,
        ..'\u{2e80}' => 0.62,
        _ => 1.0,
    };
    let letters =
        |text: &str| text.chars().map(|character| advance(character).unwrap_or_else(|| guess(character))).sum();
    if !has_emoji(text) {
        return letters(text);
    }
    text.graphemes(true).map(|cluster| emoji_in_text(cluster).map_or_else(|| letters(cluster), |_| EMOJI_WIDTH)).sum()
}

/// The length in bytes of the longest start of `text` that fits.
fn fitting(text: &str, face: Typeface, most: f32) -> usize {
    let mut used = 0.0;
    let overflows = |&(_, cluster): &(usize, &str)| {
        used += width(cluster, face);
        used > most
    };
    text.grapheme_indices(true).find(overflows).map_or(text.len(), |(at, _)| at)
}

/// Chinese and Japanese, which have no spaces.
fn is_ideographic(character: char) -> bool {
    matches!(character, '\u{3001}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff01}'..='\u{ff9f}')
}

/// Whether a line may end before byte `at`. French sets some marks apart from their word, and they stay with it.
fn may_break(text: &str, at: usize) -> bool {
    const NEVER_FIRST: &str = "、。，．！？：；）」』】ー々ゃゅょっャュョッ\u{3099}\u{309a}";
    let (before, mut after) = (text[..at].chars().next_back(), text[at..].chars());
    match (before, after.next()) {
        (Some(before), Some(' ')) => {
            let mut next_word = after.take_while(|&character| character != ' ').peekable();
            before != '«' && (next_word.peek().is_none() || !next_word.all(|mark| "?!:;»%.,".contains(mark)))
        }
        // Between figures it may be a minus.
        (Some('-' | '–' | '—'), Some(next)) if next.is_alphabetic() => {
            text[..at].chars().nth_back(1).is_some_and(char::is_alphanumeric)
        }
        (Some(before), Some(next)) => {
            is_ideographic(before)
                && is_ideographic(next)
                && !NEVER_FIRST.contains(next)
                && !"（「『【".contains(before)
        }
        _ => false,
    }
}

/// The width of the longest part that no line breaks in.
pub fn widest_word(text: &str, face: impl Into<Typeface>) -> f32 {
    let (face, mut start) = (face.into(), 0);
    let ends = text.char_indices().map(|(at, _)| at).filter(|&at| may_break(text, at)).chain([text.len()]);
    let words = ends.map(|end| &text[std::mem::replace(&mut start, end)..end]);
    words.map(|word| width(word.trim_start(), face)).fold(0.0, f32::max)
}

/// Breaks between words, or within one that is too long, and stops after `max_lines`.
pub fn wrap(text: &str, face: impl Into<Typeface>, most: f32, max_lines: usize) -> Vec<String> {
    let (face, mut lines, mut rest) = (face.into(), Vec::new(), text.trim());
    while !rest.is_empty() && lines.len() < max_lines {
        let (end, hyphen) = end_of_line(rest, face, most);
        lines.push(rest[..end].trim_end().to_owned() + hyphen);
        rest = rest[end..].trim_start();
    }
    lines
}

/// With the hyphen, if any, that shows a word to go on.
fn end_of_line(text: &str, face: Typeface, most: f32) -> (usize, &'static str) {
    let fits = fitting(text, face, most);
    if fits == text.len() {
        return (fits, "");
    }
    if let Some(end) = (1..=fits).rev().find(|&at| text.is_char_boundary(at) && may_break(text, at)) {
        return (end, "");
    }
    // Latin, Greek and Cyrillic. Among figures a hyphen would be a minus.
    let takes_hyphen = |letter: char| letter.is_alphabetic() && letter < '\u{530}';
    match fitting(text, face, most - width("-", face)) {
        end if text[..end].ends_with(takes_hyphen) && text[end..].starts_with(takes_hyphen) => (end, "-"),
        _ => (fits.max(text.graphemes(true).next().map_or(0, str::len)), ""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_at_spaces_and_else_anywhere() {
        assert_eq!(wrap("one two three", false, width("one two", false) + 0.01, 9), ["one two", "three"]);
        assert_eq!(wrap("日本語日本", false, 2.0, 9), ["日本", "語日", "本"]);
        assert_eq!(wrap("a 日本。語", false, 2.9, 9), ["a 日", "本。", "語"]);
        assert_eq!(wrap("nnnnn", false, width("nnn-", false) + 0.01, 9), ["nnn-", "nn"]);
        assert_eq!(wrap("00000", false, width("000", false) + 0.01, 9), ["000", "00"]);
    }

    #[test]
    fn a_french_mark_stays_with_its_word() {
        let wrapped = |text, fitting| wrap(text, false, width(fitting, false) + 0.01, 9);
        assert_eq!(wrapped("comment ça va ?", "comment ça va"), ["comment ça", "va ?"]);
        assert_eq!(wrapped("il dit « oui »", "il dit « oui"), ["il dit", "« oui »"]);
        assert_eq!(wrapped("it is .5", "it is"), ["it is", ".5"]);
        assert_eq!(widest_word("et pourquoi ?", false), width("pourquoi ?", false));
    }
}
