//! The order in which a line that mixes right-to-left and left-to-right scripts is read, by Unicode's algorithm.

use std::ops::Range;
use unicode_bidi::{Level, ParagraphBidiInfo};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    LeftToRight,
    RightToLeft,
}

impl Direction {
    /// That of the first letter.
    pub fn of(text: &str) -> Self {
        match unicode_bidi::get_base_direction_full(text) {
            unicode_bidi::Direction::Rtl => Self::RightToLeft,
            _ => Self::LeftToRight,
        }
    }

    /// An unseen character that counts as a letter of this direction.
    pub fn mark(self) -> char {
        match self {
            Self::LeftToRight => '\u{200e}',
            Self::RightToLeft => '\u{200f}',
        }
    }
}

/// Whether a character is from Unicode's blocks for right-to-left scripts, which hold their digits too.
pub fn is_right_to_left(character: char) -> bool {
    matches!(
        character,
        '\u{590}'..='\u{8ff}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    )
}

pub fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii()
        && text.contains(|character| is_right_to_left(character) || character == Direction::RightToLeft.mark())
}

/// The parts of a line that each run one way, from left to right.
pub fn runs(line: &str, direction: Direction) -> Vec<(Range<usize>, Direction)> {
    if line.is_empty() {
        return Vec::new();
    }
    let base = if direction == Direction::RightToLeft { Level::rtl() } else { Level::ltr() };
    // What an English sentence quotes has a direction of its own. Unicode's isolates take as many bytes as these quotes.
    let isolated = match direction {
        Direction::LeftToRight => line.replace('“', "\u{2068}").replace('”', "\u{2069}"),
        Direction::RightToLeft => line.to_owned(),
    };
    let (levels, runs) = ParagraphBidiInfo::new(&isolated, Some(base)).visual_runs(0..line.len());
    let direction = |level: Level| if level.is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight };
    runs.into_iter().map(|run| (run.clone(), direction(levels[run.start]))).collect()
}
