//! Sets a line that the usual typeface cannot draw alone: one with lettering, emoji, other scripts or right-to-left words.
//!
//! usvg cannot be left to do this. It reads every line from the left, drops letters when it falls back on another font,
//! and piles up the glyphs of an Indic syllable. So a line is split into runs of one direction, script and font, and each
//! is shaped here.

use super::{
    bidi::{self, Direction},
    emoji::Emoji,
    font::{self, Typeface},
    system_fonts::{self, InstalledFont},
};
use crate::picture::Text;
use emath::{Pos2, Vec2, vec2};
use std::{collections::HashMap, fmt::Write, ops::Range, sync::LazyLock};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

/// Lengths are in ems, from the left end of the line's baseline.
pub struct Run {
    /// Its bytes in the line.
    pub range: Range<usize>,
    pub left: f32,
    pub width: f32,
    pub source: Source,
    pub glyphs: Vec<Glyph>,
}

pub struct Glyph {
    /// In the run's font.
    pub id: u16,
    /// An index into [`Typesetter::outlines`]. A space has none.
    pub outline: Option<usize>,
    pub at: Vec2,
    /// Where its letters start in the run's bytes.
    pub cluster: usize,
}

#[derive(Clone, Copy)]
pub enum Source {
    BuiltIn(Typeface),
    Installed(&'static InstalledFont),
    Emoji(Emoji),
    /// No font on this computer has it.
    Missing,
}

/// Outlines are drawn this many units to an em.
pub const OUTLINE_UNITS: f32 = 1000.0;

#[derive(Default)]
pub struct Typesetter {
    /// As SVG path data, one for each glyph that has been used.
    pub outlines: Vec<String>,
    outline_indices: HashMap<(FontKey, u16), Option<usize>>,
    fonts: HashMap<(String, bool), Source>,
    /// A plan takes far longer to make than a word to shape.
    plans: HashMap<(FontKey, rustybuzz::Direction, rustybuzz::Script), rustybuzz::ShapePlan>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum FontKey {
    BuiltIn(Typeface),
    Installed(fontdb::ID),
}

/// A line as it is drawn.
pub struct Line {
    /// From left to right.
    pub runs: Vec<Run>,
    /// Of an em.
    pub size: f32,
    /// Its left end, level with the middle of its capitals.
    pub start: Pos2,
}

static BUILT_IN_FACES: LazyLock<[Option<rustybuzz::Face<'static>>; font::FILES.len()]> =
    LazyLock::new(|| font::FILES.map(|data| rustybuzz::Face::from_slice(data, 0)));

impl Source {
    pub fn font(self, bold: bool) -> FontKey {
        match self {
            Self::Installed(font) => FontKey::Installed(font.id()),
            Self::BuiltIn(face) => FontKey::BuiltIn(face),
            Self::Emoji(_) | Self::Missing => FontKey::BuiltIn(bold.into()),
        }
    }
}

impl Line {
    pub fn middle_of(&self, run: &Run) -> Pos2 {
        self.start + vec2((run.left + run.width / 2.0) * self.size, 0.0)
    }
}

pub fn is_plain(text: &Text) -> bool {
    text.typeface() == text.typeface().usual()
        && text.direction == Direction::LeftToRight
        && text.text.chars().all(font::has)
        && !font::has_emoji(&text.text)
}

impl Typesetter {
    pub fn line(&mut self, text: &Text) -> Line {
        let runs = self.runs(text);
        let width: f32 = runs.iter().map(|run| run.width).sum();
        // The room for the line was worked out from a guess at its width.
        let size = text.size.min(text.width() / width);
        Line { runs, size, start: text.at - vec2(width * size * text.align.to_factor(), 0.0) }
    }

    /// From left to right.
    pub fn runs(&mut self, text: &Text) -> Vec<Run> {
        let (mut line, mut left) = (Vec::new(), 0.0);
        for (range, direction) in bidi::runs(&text.text, text.direction) {
            let mut parts = self.split(text, range);
            if direction == Direction::RightToLeft {
                parts.reverse();
            }
            for (range, source) in parts {
                let mut run = Run { range, left, width: 0.0, source, glyphs: Vec::new() };
                self.fill(&mut run, text, direction);
                left += run.width;
                line.push(run);
            }
        }
        line
    }

    /// Parts of one source and one script each, in the order of reading.
    fn split(&mut self, text: &Text, range: Range<usize>) -> Vec<(Range<usize>, Source)> {
        let mut parts: Vec<(Range<usize>, Source)> = Vec::new();
        let mut last_script = None;
        for (offset, cluster) in text.text[range.clone()].grapheme_indices(true) {
            let bytes = range.start + offset..range.start + offset + cluster.len();
            let mut scripts = cluster.chars().map(|character| character.script());
            let script = scripts.find(|script| !matches!(script, Script::Common | Script::Inherited));
            let last = parts.last_mut().filter(|_| script.is_none() || last_script.is_none() || script == last_script);
            last_script = script.or(last_script);
            let source = self.source(cluster, text);
            let continues = |last: Source| match (last, source) {
                (Source::BuiltIn(last), Source::BuiltIn(face)) => last == face,
                (Source::Missing, Source::Missing) => true,
                (Source::Installed(font), Source::Installed(_)) => font.has(cluster),
                // Whoever draws the missing words must also put them in order.
                (Source::Missing, Source::BuiltIn(_)) => cluster == " ",
                _ => false,
            };
            match last {
                Some((range, source)) if continues(*source) => range.end = bytes.end,
                _ => parts.push((bytes, source)),
            }
        }
        parts
    }

    fn source(&mut self, cluster: &str, text: &Text) -> Source {
        let (face, bold) = (text.typeface(), text.bold);
        if let Some(emoji) = font::emoji_in_text(cluster) {
            return Source::Emoji(emoji);
        }
        if cluster.chars().all(|character| font::has(character) || font::is_unseen(character)) {
            let is_lettered = cluster.chars().all(|character| face.has(character));
            return Source::BuiltIn(if is_lettered { face } else { face.usual() });
        }
        let find = || system_fonts::find(cluster, bold).map_or(Source::Missing, Source::Installed);
        *self.fonts.entry((cluster.to_owned(), bold)).or_insert_with(find)
    }

    /// Gives a run its glyphs and its width.
    fn fill(&mut self, run: &mut Run, text: &Text, direction: Direction) {
        let shaped = match run.source {
            Source::BuiltIn(face) => {
                BUILT_IN_FACES[face.index()].as_ref().map(|face| self.shape(face, run, text, direction))
            }
            Source::Installed(font) => system_fonts::ALL
                .with_face_data(font.id(), |data, index| {
                    rustybuzz::Face::from_slice(data, index).map(|face| self.shape(&face, run, text, direction))
                })
                .flatten(),
            Source::Emoji(_) => return run.width = font::EMOJI_WIDTH,
            Source::Missing => None,
        };
        if shaped.is_none() {
            run.source = Source::Missing;
            run.width = font::width(&text.text[run.range.clone()], text.bold);
        }
    }

    fn shape(&mut self, face: &rustybuzz::Face<'_>, run: &mut Run, text: &Text, direction: Direction) {
        let mut buffer = rustybuzz::UnicodeBuffer::new();
        buffer.push_str(&text.text[run.range.clone()]);
        buffer.set_direction(match direction {
            Direction::LeftToRight => rustybuzz::Direction::LeftToRight,
            Direction::RightToLeft => rustybuzz::Direction::RightToLeft,
        });
        buffer.guess_segment_properties();
        let (font, script) = (run.source.font(text.bold), buffer.script());
        let plan = self.plans.entry((font, buffer.direction(), script)).or_insert_with(|| {
            let script = Some(script).filter(|&script| script != rustybuzz::script::UNKNOWN);
            rustybuzz::ShapePlan::new(face, buffer.direction(), script, None, &[])
        });
        let (shaped, em) = (rustybuzz::shape_with_plan(face, plan, buffer), face.units_per_em() as f32);
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let id = info.glyph_id as u16;
            let outline = *self.outline_indices.entry((font, id)).or_insert_with(|| {
                let mut path = PathData { data: String::new(), scale: OUTLINE_UNITS / em };
                face.outline_glyph(ttf_parser::GlyphId(id), &mut path)?;
                self.outlines.push(path.data);
                Some(self.outlines.len() - 1)
            });
            let at = vec2(run.left + run.width + position.x_offset as f32 / em, -position.y_offset as f32 / em);
            run.glyphs.push(Glyph { id, outline, at, cluster: info.cluster as usize });
            run.width += position.x_advance as f32 / em;
        }
    }
}

struct PathData {
    data: String,
    scale: f32,
}

impl PathData {
    fn add(&mut self, command: char, points: &[(f32, f32)]) {
        self.data.push(command);
        for (x, y) in points {
            // Writing to a string cannot fail.
            let _ = write!(self.data, " {:.0} {:.0}", x * self.scale, -y * self.scale);
        }
    }
}

impl ttf_parser::OutlineBuilder for PathData {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}
