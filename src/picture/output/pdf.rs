//! Writes pages as a PDF. Each emoji, photo and font is held once, and text stays text.

use super::{
    page::{BLEED, Page, Placed},
    render::{self, RenderError},
    svg::MAX_TITLE_CHARACTERS,
};
use crate::{
    engine::{Colour, Photo, words},
    picture::{
        Art, Shape, Text, Turn,
        emoji::{self, Emoji},
        font,
        shapes::{WHOLE, band_corners},
        text::{
            system_fonts,
            typeset::{FontKey, Line, Run, Source, Typesetter},
        },
    },
};
use emath::{Pos2, Rect, RectTransform, Vec2, vec2};
use krilla::{
    color::rgb,
    geom::{Path, PathBuilder, Point, Size, Transform},
    graphic::Graphic,
    image::Image,
    metadata::{Metadata, TextDirection},
    num::NormalizedF32,
    paint::{Fill, FillRule, LineJoin, Stroke},
    surface::Surface,
    text::{Font, GlyphId, KrillaGlyph},
};
use krilla_svg::SurfaceExt;
use resvg::usvg;
use std::collections::HashMap;

const POINTS_PER_MM: f32 = 72.0 / 25.4;
const PRINTED_PIXELS_PER_MM: f32 = 300.0 / 25.4;
/// Places are whole numbers of these steps, which are the quickest to write and to compress.
const STEPS_PER_MM: f32 = 200.0;
/// The side of the square that an emoji is kept in.
const EMOJI_SIDE: f32 = 36.0;

pub fn write(title: &str, pages: &[Page]) -> Result<Vec<u8>, RenderError> {
    let photos = photos(pages)?;
    // An installed font may be one that cannot be embedded.
    write_with(title, pages, &photos, false).or_else(|_| write_with(title, pages, &photos, true))
}

fn photos(pages: &[Page]) -> Result<HashMap<u64, Image>, RenderError> {
    let shown = pages.iter().flat_map(|page| &page.layers).flat_map(|placed| {
        placed.picture.shapes.iter().flat_map(Shape::parts).filter_map(move |shape| {
            let (Shape::Image { rect, art, crop, .. } | Shape::Cutout { rect, art, crop, .. }) = shape else {
                return None;
            };
            Some((art, Art::side_shown(rect.size() * placed.scale(), *crop) * PRINTED_PIXELS_PER_MM))
        })
    });
    let image = |(key, photo): (u64, Photo)| {
        let read = if photo.is_png() { Image::from_png } else { Image::from_jpeg };
        Ok((key, read(photo.bytes().to_vec().into(), true).map_err(RenderError::PdfPhoto)?))
    };
    render::photos_as_shown(shown)?.into_iter().map(image).collect()
}

fn write_with(
    title: &str,
    pages: &[Page],
    photos: &HashMap<u64, Image>,
    outlines_installed_fonts: bool,
) -> Result<Vec<u8>, RenderError> {
    // `ask_for_actual_size` needs the room that the indenting takes.
    let mut pdf = krilla::Document::new_with(krilla::SerializeSettings { pretty: true, ..Default::default() });
    let mut shared = Shared { outlines_installed_fonts, ..Shared::default() };
    let title = words::shorten(title, MAX_TITLE_CHARACTERS);
    let metadata = Metadata::new().title(title).creator("Gridsmith".into());
    // A poster has no line for it.
    let metadata = metadata.description(emoji::CREDIT.to_string());
    pdf.set_metadata(metadata.text_direction(TextDirection::LeftToRight));
    for page in pages {
        let settings = krilla::page::PageSettings::new(size(page.size * POINTS_PER_MM).ok_or(RenderError::TooLarge)?);
        let boxed = |bleed: f32| {
            let rect = page.trim?.expand(bleed) * POINTS_PER_MM;
            krilla::geom::Rect::from_ltrb(rect.left(), rect.top(), rect.right(), rect.bottom())
        };
        let mut sheet = pdf.start_page_with(settings.with_trim_box(boxed(0.0)).with_bleed_box(boxed(BLEED)));
        let mut surface = sheet.surface();
        for placed in &page.layers {
            let steps_from_picture = RectTransform::from_to(placed.source, placed.target * STEPS_PER_MM);
            Pen { surface: &mut surface, shared: &mut shared, photos, steps_from_picture }.layer(placed);
        }
    }
    pdf.finish().map(ask_for_actual_size).map_err(RenderError::Pdf)
}

/// Krilla cannot write this preference, so it takes the place of one that Krilla can and that only states the default.
/// It is as long, which keeps the offsets in the file true.
fn ask_for_actual_size(mut pdf: Vec<u8>) -> Vec<u8> {
    const WRITTEN: &[u8; 27] = b"<<\n    /Direction /L2R\n  >>";
    const WANTED: &[u8; 27] = b"<<  /PrintScaling /None  >>";
    if let Some(at) = pdf.windows(WRITTEN.len()).rposition(|bytes| bytes == WRITTEN) {
        pdf[at..at + WANTED.len()].copy_from_slice(WANTED);
    }
    pdf
}

/// What the pages have in common.
#[derive(Default)]
struct Shared {
    emoji: HashMap<&'static str, Option<Graphic>>,
    fonts: HashMap<FontKey, Option<Font>>,
    typesetter: Typesetter,
    outlines_installed_fonts: bool,
}

/// Draws one layer.
struct Pen<'a, 'page> {
    surface: &'a mut Surface<'page>,
    shared: &'a mut Shared,
    photos: &'a HashMap<u64, Image>,
    steps_from_picture: RectTransform,
}

impl Pen<'_, '_> {
    fn layer(&mut self, placed: &Placed) {
        let (scale, shift) = match placed.is_upside_down {
            true => (-POINTS_PER_MM / STEPS_PER_MM, placed.target.center() * 2.0 * POINTS_PER_MM),
            false => (POINTS_PER_MM / STEPS_PER_MM, Pos2::ZERO),
        };
        self.surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, shift.x, shift.y));
        self.clipped(placed.source, |pen| {
            pen.shapes(placed.picture.shapes.iter().filter(|it| it.bounds().intersects(placed.source)))
        });
        self.surface.pop();
    }

    fn shapes<'s>(&mut self, shapes: impl Iterator<Item = &'s Shape>) {
        let mut shapes = shapes.peekable();
        while let Some(first) = shapes.next() {
            let mut path = PathBuilder::new();
            self.trace(&mut path, first);
            while let Some(next) = shapes.next_if(|next| share_a_path(first, next)) {
                self.trace(&mut path, next);
            }
            self.draw(first, path.finish());
        }
    }

    fn turned(&mut self, turn: Turn, shapes: &[Shape]) {
        let [a, b, c, d, x, y] = Turn { pivot: self.place(turn.pivot), ..turn }.matrix();
        self.surface.push_transform(&Transform::from_row(a, b, c, d, x, y));
        self.shapes(shapes.iter());
        self.surface.pop();
    }

    fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let mut path = PathBuilder::new();
        self.rounded(&mut path, rect, 0.0);
        self.within(path.finish(), draw);
    }

    fn within(&mut self, path: Option<Path>, draw: impl FnOnce(&mut Self)) {
        if let Some(path) = path {
            self.surface.push_clip_path(&path, &FillRule::NonZero);
            draw(self);
            self.surface.pop();
        }
    }

    fn trace(&self, path: &mut PathBuilder, shape: &Shape) {
        match *shape {
            Shape::Rect { rect, radius, .. } | Shape::Outline { rect, radius, .. } => self.rounded(path, rect, radius),
            Shape::Circle { radius, .. } => self.rounded(path, shape.bounds(), radius),
            Shape::Polygon { ref points, .. }
            | Shape::Line { ref points, .. }
            | Shape::Cutout { outline: ref points, .. } => self.through(path, points.iter().copied()),
            Shape::Band { origin, angle, ref samples, .. } => self.through(path, band_corners(origin, angle, samples)),
            Shape::Text(_) | Shape::Halo(..) | Shape::Image { .. } | Shape::Turned(..) => {}
        }
    }

    fn draw(&mut self, shape: &Shape, path: Option<Path>) {
        match *shape {
            Shape::Rect { fill, .. }
            | Shape::Circle { fill, .. }
            | Shape::Polygon { fill, .. }
            | Shape::Band { fill, .. } => self.fill(path, fill),
            Shape::Outline { width, colour, .. } | Shape::Line { width, colour, .. } => {
                self.stroke(path, width, colour)
            }
            Shape::Text(ref text) => self.text(text),
            Shape::Image { rect, ref art, crop, opacity } => self.image(rect, art, crop, opacity),
            Shape::Cutout { rect, ref art, crop, opacity, .. } => {
                self.within(path, |pen| pen.image(rect, art, crop, opacity))
            }
            Shape::Halo(ref text, reach) => self.halo(text, reach),
            Shape::Turned(turn, ref shapes) => self.turned(turn, shapes),
        }
    }

    fn place(&self, point: Pos2) -> Pos2 {
        (self.steps_from_picture * point).round()
    }

    fn length(&self, length: f32) -> f32 {
        (length * self.steps_from_picture.scale().x).round().max(1.0)
    }

    fn through(&self, path: &mut PathBuilder, points: impl IntoIterator<Item = Pos2>) {
        for (index, point) in points.into_iter().map(|point| self.place(point)).enumerate() {
            if index == 0 { path.move_to(point.x, point.y) } else { path.line_to(point.x, point.y) }
        }
    }

    fn rounded(&self, path: &mut PathBuilder, rect: Rect, radius: f32) {
        /// How far from a corner the handles of a quarter circle lie, as a share of its radius.
        const HANDLE: f32 = 0.4477;
        let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
        let radius = radius.min(rect.size().min_elem() / 2.0);
        if radius > 0.0 {
            self.through(path, [rect.left_top() + vec2(0.0, radius)]);
            let mut way = Vec2::UP * radius;
            for (index, corner) in corners.into_iter().enumerate() {
                let next = -way.rot90();
                let [start, a, b, end] = [-way, -way * HANDLE, next * HANDLE, next].map(|by| self.place(corner + by));
                // A circle has no straight parts.
                if index > 0 && rect.size().max_elem() > 2.001 * radius {
                    path.line_to(start.x, start.y);
                }
                path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
                way = next;
            }
        } else {
            self.through(path, corners);
        }
        path.close();
    }

    fn fill_with(&mut self, colour: Colour) {
        let (paint, opacity) = paint(colour);
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill { paint, opacity, ..Fill::default() }));
    }

    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        let Some(path) = path else { return };
        self.fill_with(colour);
        self.surface.draw_path(&path);
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Colour) {
        let Some(path) = path else { return };
        self.stroke_with(width, colour);
        self.surface.draw_path(&path);
    }

    fn stroke_with(&mut self, width: f32, colour: Colour) {
        let ((paint, opacity), width) = (paint(colour), self.length(width));
        let stroke = Stroke { paint, opacity, width, line_join: LineJoin::Round, ..Stroke::default() };
        self.surface.set_fill(None);
        self.surface.set_stroke(Some(stroke));
    }

    fn image(&mut self, rect: Rect, art: &Art, crop: Rect, opacity: f32) {
        let whole = RectTransform::from_to(crop, rect).transform_rect(WHOLE);
        let (corner, extent) = (self.place(whole.min), self.place(whole.max) - self.place(whole.min));
        let stretch = |side: f32| Transform::from_row(extent.x / side, 0.0, 0.0, extent.y / side, corner.x, corner.y);
        self.surface.push_opacity(NormalizedF32::new(opacity).unwrap_or(NormalizedF32::ONE));
        match art {
            Art::Emoji(emoji) => {
                let graphic = self.shared.emoji.entry(emoji.emoji).or_insert_with(|| graphic(self.surface, emoji));
                if let Some(graphic) = graphic.clone() {
                    self.surface.push_transform(&stretch(EMOJI_SIDE));
                    self.surface.draw_graphic(graphic);
                    self.surface.pop();
                }
            }
            Art::Photo(photo) => self.clipped(rect, |pen| {
                if let Some((image, size)) = pen.photos.get(&photo.key()).zip(size(Vec2::splat(1.0))) {
                    pen.surface.push_transform(&stretch(1.0));
                    pen.surface.draw_image(image.clone(), size);
                    pen.surface.pop();
                }
            }),
        }
        self.surface.pop();
    }

    fn text(&mut self, text: &Text) {
        let mut line = self.shared.typesetter.line(text);
        // Whoever copies the text gets it in the order in which it is drawn.
        line.runs.sort_by_key(|run| run.range.start);
        for run in &line.runs {
            match run.source {
                Source::Emoji(emoji) => {
                    let square = Rect::from_center_size(line.middle_of(run), Vec2::splat(line.size));
                    self.image(square, &Art::Emoji(emoji), WHOLE, f32::from(text.colour.0[3]) / 255.0)
                }
                Source::BuiltIn(_) | Source::Installed(_) => {
                    self.fill_with(text.colour);
                    self.letters(text, &line, run, false)
                }
                Source::Missing => {}
            }
        }
    }

    fn halo(&mut self, text: &Text, reach: f32) {
        let line = self.shared.typesetter.line(text);
        self.stroke_with(2.0 * reach * line.size, text.colour);
        line.runs.iter().for_each(|run| self.letters(text, &line, run, true));
    }

    /// A halo is drawn as outlines, or its words would be copied twice.
    fn letters(&mut self, text: &Text, line: &Line, run: &Run, is_halo: bool) {
        let key = run.source.font(text.bold);
        let font = self.shared.fonts.entry(key).or_insert_with(|| embedded(key)).clone();
        let (Some(font), Some(first), letters) = (font, run.glyphs.first(), &text.text[run.range.clone()]) else {
            return;
        };
        let mut starts: Vec<_> = run.glyphs.iter().map(|glyph| glyph.cluster).chain([letters.len()]).collect();
        starts.sort_unstable();
        let next_lefts = run.glyphs.iter().skip(1).map(|next| next.at.x).chain([run.left + run.width]);
        let glyphs = run.glyphs.iter().zip(next_lefts).map(|(glyph, next_left)| {
            let bytes = glyph.cluster..starts[starts.partition_point(|&start| start <= glyph.cluster)];
            KrillaGlyph::new(GlyphId::new(glyph.id.into()), next_left - glyph.at.x, 0.0, -glyph.at.y, 0.0, bytes, None)
        });
        let start = self.place(line.start + vec2(first.at.x, font::BASELINE) * line.size);
        let is_outlined = is_halo || (self.shared.outlines_installed_fonts && matches!(key, FontKey::Installed(_)));
        let (start, size) = (Point::from_xy(start.x, start.y), self.length(line.size));
        self.surface.draw_glyphs(start, &Vec::from_iter(glyphs), font, letters, size, is_outlined);
    }
}

/// The rungs of a ladder, or the spots of a snake, take far less room as one path.
fn share_a_path(first: &Shape, next: &Shape) -> bool {
    match (first, next) {
        (Shape::Line { width, colour, .. }, Shape::Line { width: next_width, colour: next, .. }) => {
            width == next_width && colour == next && colour.0[3] == u8::MAX
        }
        (Shape::Circle { fill, .. }, Shape::Circle { fill: next, .. }) => fill == next && fill.0[3] == u8::MAX,
        _ => false,
    }
}

fn size(size: Vec2) -> Option<Size> {
    Size::from_wh(size.x, size.y)
}

fn paint(Colour([red, green, blue, alpha]): Colour) -> (krilla::paint::Paint, NormalizedF32) {
    (
        rgb::Color::new(red, green, blue).into(),
        NormalizedF32::new(f32::from(alpha) / 255.0).unwrap_or(NormalizedF32::ONE),
    )
}

fn embedded(key: FontKey) -> Option<Font> {
    let read = |data: &[u8], index| Font::new(data.to_vec().into(), index);
    match key {
        FontKey::BuiltIn(face) => read(font::FILES[face.index()], 0),
        FontKey::Installed(id) => system_fonts::ALL.with_face_data(id, read)?,
    }
}

fn graphic(surface: &mut Surface<'_>, emoji: Emoji) -> Option<Graphic> {
    let tree = usvg::Tree::from_str(emoji.data.0, &usvg::Options::default()).ok()?;
    let mut stream = surface.stream_builder();
    stream.surface().draw_svg(&tree, size(Vec2::splat(EMOJI_SIDE))?, krilla_svg::SvgSettings::default())?;
    Some(Graphic::new(stream.finish(), false))
}
