//! Puts every painted text that has right-to-left words in the order of reading, at the end of each pass.

use super::line::Line;
use crate::picture::bidi::{self, Direction};
use egui::{
    Galley, LayerId, Shape, Ui,
    epaint::{TextShape, text::PlacedRow},
    layers::ShapeIdx,
    vec2,
};
use std::collections::HashSet;
use unicode_bidi::{BidiClass, bidi_class};
use unicode_segmentation::UnicodeSegmentation;

pub struct ReadingOrder;

impl egui::Plugin for ReadingOrder {
    fn debug_name(&self) -> &'static str {
        "reading order"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx();
        let layers: HashSet<_> = ctx.memory(|memory| memory.layer_ids().chain([LayerId::background()]).collect());
        for layer in layers {
            // The fonts cannot be used while the shapes are borrowed.
            let found: Vec<_> = ctx.graphics(|graphics| {
                let shapes = graphics.get(layer).into_iter().flat_map(|list| list.all_entries()).enumerate();
                let found = shapes.filter(|(_, clipped)| needs_order(&clipped.shape));
                found.map(|(index, clipped)| (ShapeIdx(index), clipped.shape.clone())).collect()
            });
            for (index, shape) in found {
                let shape = in_order(ctx, shape);
                ctx.graphics_mut(|graphics| graphics.entry(layer).mutate_shape(index, |clipped| clipped.shape = shape));
            }
        }
    }
}

fn needs_order(shape: &Shape) -> bool {
    match shape {
        Shape::Text(text) => text.galley.num_vertices > 0 && bidi::has_right_to_left(text.galley.text()),
        Shape::Vec(shapes) => shapes.iter().any(needs_order),
        _ => false,
    }
}

fn in_order(ctx: &egui::Context, shape: Shape) -> Shape {
    match shape {
        _ if !needs_order(&shape) => shape,
        Shape::Text(text) => Shape::Vec(pieces(ctx, &text)),
        Shape::Vec(shapes) => Shape::Vec(shapes.into_iter().map(|shape| in_order(ctx, shape)).collect()),
        other => other,
    }
}

/// Each row keeps its place and its words.
fn pieces(ctx: &egui::Context, shape: &TextShape) -> Vec<Shape> {
    let (galley, job) = (&shape.galley, &shape.galley.job);
    let Some(last_section) = job.sections.last() else { return Vec::new() };
    let direction = direction_of_label(&job.text);
    let (mut shapes, mut start) = (Vec::new(), 0);
    for (index, row) in galley.rows.iter().enumerate() {
        let (rest, is_last) = (&job.text[start..], index + 1 == galley.rows.len());
        let (length, text) = row_text(galley, row, rest, is_last);
        let line = Line::new(ctx, text.trim_end_matches('\n'), direction, |byte| {
            let section = job.sections.iter().find(|section| start + byte < section.byte_range.end.0);
            &section.unwrap_or(last_section).format
        });
        let left = if direction == Direction::RightToLeft && job.halign == egui::Align::LEFT && galley.rows.len() > 1 {
            galley.rect.right() - line.width
        } else {
            let place = row.rect_without_leading_space();
            place.left() + (place.width() - line.width) * job.halign.to_factor()
        };
        for piece in line.pieces {
            let upright = vec2(left + piece.left, row.max_y() - piece.galley.size().y);
            let pos = shape.pos + emath::Rot2::from_angle(shape.angle) * upright;
            shapes.push(TextShape { pos, galley: piece.galley, ..shape.clone() }.into());
        }
        start += length;
    }
    shapes
}

/// The app's sentences are English even when they start with a name, so only a mark, or the lack of any left-to-right
/// letter, turns a label round.
fn direction_of_label(text: &str) -> Direction {
    let is_marked = text.starts_with(Direction::RightToLeft.mark());
    if is_marked || !text.contains(|character| bidi_class(character) == BidiClass::L) {
        Direction::of(text)
    } else {
        Direction::LeftToRight
    }
}

/// How many bytes of `rest` a row holds, and what it shows.
///
/// egui's glyphs do not match a right-to-left word's characters one to one, but its spaces do. So this counts spaces, and
/// then the glyphs of a word that the row breaks.
fn row_text(galley: &Galley, row: &PlacedRow, rest: &str, is_last: bool) -> (usize, String) {
    let paragraph = if galley.job.break_on_newline { rest.split_inclusive('\n').next().unwrap_or(rest) } else { rest };
    let ellipsis = galley.job.wrap.overflow_character.filter(|_| is_last && galley.elided);
    if ellipsis.is_none() && (is_last || row.ends_with_newline) {
        return (paragraph.len(), paragraph.to_owned());
    }
    let glyphs: Vec<_> = row.glyphs.iter().filter(|glyph| glyph.advance_width > 0.0).collect();
    let spaces = glyphs.iter().filter(|glyph| glyph.chr == ' ').count();
    let letters = glyphs.iter().rev().skip(ellipsis.iter().len()).take_while(|glyph| glyph.chr != ' ').count();
    let paragraph = paragraph.trim_end_matches('\n');
    let words: usize = paragraph.split_inclusive(' ').take(spaces).map(str::len).sum();
    let broken_word = paragraph[words..].graphemes(true).take(letters).take_while(|&cluster| cluster != " ");
    let length = words + broken_word.map(str::len).sum::<usize>();
    (length, paragraph[..length].chars().chain(ellipsis).collect())
}
