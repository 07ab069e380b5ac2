//! Turns documents into pixels and PNG.

use super::{
    page::Page,
    svg::{Document, Layer},
};
use crate::{
    engine::{Colour, Editable, Photo, PhotoError},
    language::{Language, Message, message},
    picture::{
        Art, Drawn, Picture, Text,
        bidi::Direction,
        emoji, font,
        text::{footnotes::Footnotes, system_fonts},
    },
};
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use resvg::{tiny_skia, usvg};
use std::{
    collections::{BTreeSet, HashMap},
    io::Write,
    sync::Arc,
};

pub const MAX_PIXELS_TO_A_SIDE: u32 = 8000;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum RenderError {
    Svg(#[from] usvg::Error),
    Photo(#[from] PhotoError),
    TooLarge,
    Png(#[from] png::EncodingError),
    Pdf(krilla::error::KrillaError),
    PdfPhoto(String),
}

impl RenderError {
    pub fn message(&self) -> Message {
        match self {
            Self::Svg(error) => message!("render-not-drawn", detail = error.to_string()),
            Self::Photo(error) => message!("render-replace-picture", cause = error.message()),
            Self::TooLarge => message!("render-too-large"),
            Self::Png(error) => message!("render-not-made", format = "PNG", detail = error.to_string()),
            Self::Pdf(error) => message!("render-not-made", format = "PDF", detail = format!("{error:?}")),
            Self::PdfPhoto(detail) => message!("render-not-in-pdf", detail),
        }
    }
}

/// One page of a design, with `pixels` along its longer side.
pub fn board<G: Drawn>(design: &G::Design, page: usize, pixels: u32) -> Document {
    let (mut picture, mut source) = (G::draw(design, page), G::bounds(design, page));
    source |= add_notes(&mut picture, source, design.language());
    let holds_emoji = picture.holds_emoji();
    if holds_emoji {
        source |= add_credit(&mut picture, source, &design.language().say(&emoji::CREDIT));
    }
    let size = (source.size() * pixels as f32 / source.size().max_elem()).round().max(Vec2::splat(1.0));
    let layer = Layer { picture: &picture, source, target: Rect::from_min_size(Pos2::ZERO, size) };
    let mut document = Document::new(design.title(), size, &[layer]);
    document.credit = holds_emoji.then(|| format!("{} {}", emoji::CREDIT, emoji::CREDIT_LINKS));
    document
}

/// Moves what is too small for a picture of the usual size to notes on a strip below the board, and returns the strip.
/// Nothing moves if the notes would be no larger.
fn add_notes(picture: &mut Picture, board: Rect, language: Language) -> Rect {
    let least = board.size().max_elem() / 250.0;
    let mut notes = Footnotes::new(language);
    let rescued = notes.rescue(picture, least);
    let notes = notes.paragraphs();
    // In the type that fills half the board's area.
    let ems: f32 = notes.iter().map(|note| font::width(note, false).max(60.0)).sum();
    let size = (board.area() / (ems * 3.0)).sqrt().min(3.0 * least);
    if notes.is_empty() || size < 1.5 * least {
        return board;
    }
    *picture = rescued;
    let (left, width) = (board.left() + size, board.width() - 2.0 * size);
    let lines: Vec<_> = notes.iter().flat_map(|note| font::wrap(note, false, width / size, usize::MAX)).collect();
    let strip = Rect::from_min_size(board.left_bottom(), vec2(board.width(), (lines.len() as f32 + 1.0) * 1.35 * size));
    picture.rect(strip, size, Colour::WHITE);
    for (line, row) in lines.into_iter().zip(1_u16..) {
        let at = pos2(left, strip.top() + f32::from(row) * 1.35 * size);
        picture.text(Text { direction: Direction::LeftToRight, ..Text::new(line, at, size, Colour::INK).left() });
    }
    strip
}

/// Writes Twemoji's credit on a strip below the board, and returns the strip.
fn add_credit(picture: &mut Picture, board: Rect, credit: &str) -> Rect {
    let size = (board.size().max_elem() / 100.0).min(board.width() / (font::width(credit, true) + 2.0));
    let strip = Rect::from_min_size(board.left_bottom(), vec2(board.width(), 2.0 * size));
    picture.pill(credit, strip.center(), size, f32::INFINITY, Colour::WHITE);
    strip
}

/// The first few letters in `text` that no installed font can draw.
pub fn missing_glyphs(text: &str) -> String {
    let unusual: BTreeSet<_> = text.chars().filter(|&letter| !font::has(letter) && letter.is_alphanumeric()).collect();
    let is_missing = |letter: &String| !font::has_emoji(letter) && system_fonts::find(letter, false).is_none();
    unusual.into_iter().map(String::from).filter(is_missing).take(10).collect()
}

pub fn png(document: &Document) -> Result<Vec<u8>, RenderError> {
    Ok(encode_png(&pixels(document, tiny_skia::Color::TRANSPARENT)?, document.credit.as_deref())?)
}

/// A page as it will be printed, with `side` pixels along its longer side.
pub fn preview(page: &Page, side: u32) -> Result<tiny_skia::Pixmap, RenderError> {
    pixels(&Document::of_page(page, side as f32 / page.size.max_elem()), tiny_skia::Color::WHITE)
}

/// A part of a picture on a clear ground, stretched to `size`.
pub fn part(picture: &Picture, source: Rect, size: Vec2) -> Result<tiny_skia::Pixmap, RenderError> {
    let layer = Layer { picture, source, target: Rect::from_min_size(Pos2::ZERO, size) };
    pixels(&Document::new("", size, &[layer]), tiny_skia::Color::TRANSPARENT)
}

fn pixels(document: &Document, ground: tiny_skia::Color) -> Result<tiny_skia::Pixmap, RenderError> {
    let (width, height) = (document.size.x as u32, document.size.y as u32);
    let mut pixels = tiny_skia::Pixmap::new(width, height).ok_or(RenderError::TooLarge)?;
    pixels.fill(ground);
    let shown = document.symbols.iter().map(|symbol| (&symbol.art, symbol.side_shown));
    let photos = photos_as_shown(shown)?;
    // The installed fonts serve only unseen text.
    let mut options = usvg::Options { fontdb: system_fonts::BUILT_IN.clone(), ..usvg::Options::default() };
    options.image_href_resolver.resolve_string = Box::new(|key, _| {
        let photo = photos.get(&key.parse().ok()?)?;
        let bytes = Arc::new(photo.bytes().to_vec());
        Some(if photo.is_png() { usvg::ImageKind::PNG(bytes) } else { usvg::ImageKind::JPEG(bytes) })
    });
    // Each run's font has been chosen already.
    options.font_resolver.select_fallback = Box::new(|_, _, _| None);
    for part in document.parts() {
        resvg::render(&usvg::Tree::from_str(&part, &options)?, tiny_skia::Transform::identity(), &mut pixels.as_mut());
    }
    Ok(pixels)
}

/// Row by row, which spares a second copy of the pixels.
fn encode_png(pixels: &tiny_skia::Pixmap, credit: Option<&str>) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgba);
    if let Some(credit) = credit {
        encoder.add_text_chunk("Copyright".into(), credit.into())?;
    }
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    for row in pixels.pixels().chunks(pixels.width() as usize) {
        let colours = row.iter().map(tiny_skia::PremultipliedColorU8::demultiply);
        let row: Vec<_> =
            colours.flat_map(|colour| [colour.red(), colour.green(), colour.blue(), colour.alpha()]).collect();
        rows.write_all(&row)?;
    }
    rows.finish()?;
    writer.finish()?;
    Ok(bytes)
}

/// Each photo by its key, scaled down to the most pixels at which it is shown.
pub(super) fn photos_as_shown<'a>(
    shown: impl Iterator<Item = (&'a Art, f32)>,
) -> Result<HashMap<u64, Photo>, PhotoError> {
    let mut largest: HashMap<u64, (&Photo, f32)> = HashMap::new();
    for (art, pixels) in shown {
        if let Art::Photo(photo) = art {
            let (_, side) = largest.entry(photo.key()).or_insert((photo, 0.0));
            *side = side.max(pixels);
        }
    }
    largest.into_iter().map(|(key, (photo, side))| Ok((key, photo.shrunk(side.ceil().max(1.0) as u32)?))).collect()
}
