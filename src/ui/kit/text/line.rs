//! Lays out one line in the order of reading.
//!
//! egui shapes a right-to-left word properly, but sets words one after another from the left. So a line is cut into
//! pieces that egui gets right, and those are placed here.

use crate::picture::bidi::{self, Direction};
use egui::{Galley, TextFormat, text::LayoutJob};
use std::{ops::Range, sync::Arc};
use unicode_segmentation::UnicodeSegmentation;

pub struct Line {
    /// From left to right.
    pub pieces: Vec<Piece>,
    pub width: f32,
}

pub struct Piece {
    pub left: f32,
    pub galley: Arc<Galley>,
    /// Its bytes in the line.
    range: Range<usize>,
    direction: Direction,
}

/// Where the cursor stands on each side of a character.
#[derive(Clone, Copy)]
pub struct Edges {
    pub before: f32,
    pub after: f32,
}

impl Line {
    /// `format_at` gives the format of the character that starts at a byte.
    pub fn new<'a>(
        ctx: &egui::Context,
        text: &str,
        direction: Direction,
        format_at: impl Fn(usize) -> &'a TextFormat,
    ) -> Self {
        let mut line = Self { pieces: Vec::new(), width: 0.0 };
        for (run, direction) in bidi::runs(text, direction) {
            let mut ranges = cut(text, run, direction, |a, b| std::ptr::eq(format_at(a), format_at(b)));
            if direction == Direction::RightToLeft {
                ranges.reverse();
            }
            for range in ranges {
                let turned = |character| match direction {
                    Direction::RightToLeft => unicode_bidi_mirroring::get_mirrored(character).unwrap_or(character),
                    Direction::LeftToRight => character,
                };
                let shown = text[range.clone()].chars().map(turned).collect();
                let mut job = LayoutJob::single_section(shown, format_at(range.start).clone());
                job.break_on_newline = false;
                job.round_output_to_gui = false;
                let galley = ctx.fonts_mut(|fonts| fonts.layout_job(job));
                let left = line.width;
                line.width += galley.size().x;
                line.pieces.push(Piece { left, galley, range, direction });
            }
        }
        line
    }

    /// For each character of `text`, which the line was made from.
    pub fn edges(&self, text: &str) -> Vec<Edges> {
        let mut pieces: Vec<_> = self.pieces.iter().collect();
        pieces.sort_by_key(|piece| piece.range.start);
        pieces.into_iter().flat_map(|piece| piece.edges(&text[piece.range.clone()])).collect()
    }
}

impl Piece {
    /// Shares the glyphs out among the clusters, which is exact unless letters have merged.
    fn edges(&self, text: &str) -> Vec<Edges> {
        let glyphs = self.galley.rows.iter().flat_map(|row| &row.glyphs).filter(|glyph| glyph.advance_width > 0.0);
        let mut stops: Vec<_> = glyphs.map(|glyph| glyph.pos.x).chain([self.galley.size().x]).collect();
        if self.direction == Direction::RightToLeft {
            stops.reverse();
        }
        let clusters = text.graphemes(true).count();
        let stop = |cluster: usize| self.left + stops[cluster * (stops.len() - 1) / clusters];
        let mut edges = Vec::new();
        for (index, cluster) in text.graphemes(true).enumerate() {
            let (before, after) = (stop(index), stop(index + 1));
            edges.push(Edges { before, after });
            edges.extend(cluster.chars().skip(1).map(|_| Edges { before: after, after }));
        }
        edges
    }
}

/// In a right-to-left run, each word and each thing between words is a piece. A left-to-right run stays whole, but for
/// Arabic digits, which egui would reverse.
fn cut(
    text: &str,
    run: Range<usize>,
    direction: Direction,
    same_format: impl Fn(usize, usize) -> bool,
) -> Vec<Range<usize>> {
    let can_join = |cluster: &str| match direction {
        Direction::RightToLeft => {
            cluster.starts_with(|first: char| bidi::is_right_to_left(first) && first.is_alphabetic())
        }
        Direction::LeftToRight => !cluster.starts_with(bidi::is_right_to_left),
    };
    let clusters: Vec<_> =
        text[run.clone()].grapheme_indices(true).map(|(offset, cluster)| (run.start + offset, cluster)).collect();
    let pieces = clusters.chunk_by(|a, b| can_join(a.1) && can_join(b.1) && same_format(a.0, b.0));
    pieces.map(|piece| piece[0].0..piece[0].0 + piece.iter().map(|(_, cluster)| cluster.len()).sum::<usize>()).collect()
}
