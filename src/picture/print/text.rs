//! Sets the rules, or the answers, in columns within a frame.

use crate::{
    engine::{Colour, RuleSection, SectionKind},
    language::{Language, say},
    picture::{Part, Picture, Piece, Text, bidi::Direction, font},
};
use emath::{Rect, Vec2, pos2, vec2};

const PADDING: f32 = 6.0;
const BANNER: f32 = 14.0;
const GUTTER: f32 = 8.0;
/// In ems.
const LEADING: f32 = 1.36;
const NARROWEST_COLUMN: f32 = 17.5;
const INDENT: f32 = 0.9;
const SWATCH_INDENT: f32 = 1.9;

pub struct Leaflet {
    pub part: Part,
    pub heading: String,
    pub language: Language,
    pub sections: Vec<RuleSection>,
    pub colour: Colour,
}

/// Its text is placed from the top left corner of its own line.
struct Line {
    text: Text,
    /// Left out at the top of a column.
    space_above: f32,
    bullet: Bullet,
}

#[derive(Clone, Copy)]
enum Bullet {
    None,
    Dot,
    Swatch(Colour),
}

impl Line {
    fn height(&self) -> f32 {
        self.text.size * LEADING
    }
}

impl Leaflet {
    /// As wide as `room`. All but the last are as high too, and that has columns of one height.
    pub fn pieces(&self, room: Vec2, size: f32) -> Vec<Piece> {
        let inner = room - vec2(2.0 * PADDING, BANNER + 2.0 * PADDING - 2.0);
        let count = ((inner.x + GUTTER) / (size * NARROWEST_COLUMN + GUTTER)).floor().max(1.0);
        let width = (inner.x + GUTTER) / count - GUTTER;
        let (lines, count) = (self.lines(width, size), count as usize);
        let columns = fill_columns(&lines, inner.y);
        let (mut pieces, mut first) = (Vec::new(), 0);
        for columns in columns.chunks(count) {
            let lines = &lines[first..first + columns.iter().map(|column| column.len()).sum::<usize>()];
            first += lines.len();
            let heights = (1..).map(|steps| (steps as f32 * size).min(inner.y));
            let mut levelled = heights.map(|height| (height, fill_columns(lines, height)));
            let Some((_, columns)) = levelled.find(|(height, it)| it.len() <= count || *height >= inner.y) else {
                break;
            };
            let height = columns.iter().map(|column| height_of(column)).fold(0.0, f32::max);
            pieces.push(Piece::new(self.part, vec2(room.x, room.y - inner.y + height), |picture, rect| {
                self.frame(picture, rect, pieces.is_empty());
                for (index, column) in columns.iter().enumerate() {
                    self.column(
                        picture,
                        column,
                        vec2(PADDING + (width + GUTTER) * index as f32, BANNER + PADDING - 2.0),
                    );
                }
            }));
        }
        pieces
    }

    fn lines(&self, width: f32, size: f32) -> Vec<Line> {
        let mut lines = Vec::new();
        let text = |words: &str, x: f32, size: f32, colour| {
            Text::new(words, pos2(x, size * LEADING / 2.0), size, colour).left()
        };
        let directed = |text: Text, direction| match direction {
            Direction::LeftToRight => Text { direction, ..text },
            Direction::RightToLeft => Text { direction, at: pos2(width, text.at.y), ..text.right() },
        };
        for section in &self.sections {
            // One section needs no heading but the banner's.
            if section.kind == SectionKind::Rewritten {
                let (size, direction) = (size * 1.25, Direction::of(&section.heading));
                let wrapped = font::wrap(&section.heading, true, width / size, usize::MAX);
                for (index, words) in wrapped.iter().filter(|words| !words.is_empty()).enumerate() {
                    let text = directed(text(words, 0.0, size, self.colour).bold(), direction);
                    let space_above = if index == 0 { size * 0.72 } else { 0.0 };
                    lines.push(Line { text, space_above, bullet: Bullet::None });
                }
            } else if self.sections.len() > 1 {
                let text = text(&section.heading, 0.0, size * 1.25, self.colour).bold().fitted(width);
                lines.push(Line { text, space_above: size * 0.9, bullet: Bullet::None });
            }
            for (place, paragraph) in section.paragraphs.iter().enumerate() {
                let (bullet, indent) = match section.swatches.get(place) {
                    Some(&colour) => (Bullet::Swatch(colour), SWATCH_INDENT * size),
                    _ if section.is_in_own_words() => (Bullet::None, 0.0),
                    _ => (Bullet::Dot, INDENT * size),
                };
                // Gridsmith's own sentences run from the left, even one that starts with a name.
                let direction =
                    if section.is_in_own_words() { Direction::of(paragraph) } else { Direction::LeftToRight };
                let wrapped = font::wrap(paragraph, false, (width - indent) / size, usize::MAX);
                for (index, words) in wrapped.iter().enumerate() {
                    let text = directed(text(words, indent, size, Colour::INK), direction);
                    let gap = if place == 0 && section.heading.is_empty() { 0.9 } else { 0.35 };
                    let space_above = if index == 0 { size * gap } else { 0.0 };
                    let bullet = if index == 0 { bullet } else { Bullet::None };
                    lines.push(Line { text, space_above, bullet });
                }
            }
        }
        lines
    }

    fn frame(&self, picture: &mut Picture, rect: Rect, is_first: bool) {
        let banner = rect.with_max_y(BANNER - 2.0).shrink(0.3);
        picture.outline(rect.shrink(0.3), 4.0, 0.6, self.colour);
        picture.rect(banner, 4.0, self.colour);
        let heading = if is_first {
            self.heading.clone()
        } else {
            say!(self.language, "heading-continued", heading = &self.heading)
        };
        picture.text(Text::new(heading, banner.center(), 6.5, Colour::WHITE).bold());
    }

    fn column(&self, picture: &mut Picture, lines: &[Line], mut corner: Vec2) {
        for (index, line) in lines.iter().enumerate() {
            corner.y += if index > 0 { line.space_above } else { 0.0 };
            let (at, size) = (line.text.at + corner, line.text.size);
            match line.bullet {
                Bullet::None => {}
                Bullet::Dot => picture.circle(at + vec2(0.2 - INDENT, 0.08) * size, size * 0.16, self.colour),
                Bullet::Swatch(colour) => {
                    // Low enough to keep its colour when ink is saved.
                    let extent = vec2(1.5 * size, (1.1 * size).min(5.5));
                    let swatch = Rect::from_center_size(at + vec2(0.75 - SWATCH_INDENT, 0.04) * size, extent);
                    picture.rect(swatch, 0.2 * size, colour);
                    picture.outline(swatch, 0.2 * size, 0.15, colour.darker(0.4));
                }
            }
            picture.text(Text { at, ..line.text.clone() });
            corner.y += line.height();
        }
    }
}

fn height_of(column: &[Line]) -> f32 {
    column.iter().map(|line| line.space_above + line.height()).sum::<f32>() - column[0].space_above
}

/// A column never ends in a heading, nor one line into a paragraph, nor one line short of a paragraph's end.
fn fill_columns(mut lines: &[Line], height: f32) -> Vec<&[Line]> {
    let mut columns = Vec::new();
    while let Some(first) = lines.first() {
        let mut used = -first.space_above;
        let overflows = |line: &Line| {
            used += line.space_above + line.height();
            used > height
        };
        let fitting = lines.iter().position(overflows).unwrap_or(lines.len()).max(1);
        let starts = |index: usize| lines.get(index).is_none_or(|line| line.space_above > 0.0);
        let is_good =
            |&end: &usize| !lines[end - 1].text.bold && (starts(end) || !(starts(end - 1) || starts(end + 1)));
        let end = (1..=fitting).rev().find(is_good).unwrap_or(fitting);
        let (column, rest) = lines.split_at(end);
        columns.push(column);
        lines = rest;
    }
    columns
}
