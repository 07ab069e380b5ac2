//! Turns documents into PNG and PDF.

use super::{
    Art, Drawn, Picture, emoji, font,
    svg::{Document, Layer},
    system_fonts,
};
use crate::engine::{Colour, Editable, Photo, PhotoError};
use emath::{Pos2, Rect, Vec2, vec2};
use krilla_svg::SurfaceExt;
use resvg::{
    tiny_skia,
    usvg::{self, fontdb::Database},
};
use std::{
    collections::{BTreeSet, HashMap},
    io::Write,
    sync::Arc,
};

pub const MAX_PIXELS_TO_A_SIDE: u32 = 8000;
const POINTS_PER_MM: f32 = 72.0 / 25.4;
const PRINTED_PIXELS_PER_MM: f32 = 300.0 / 25.4;

#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error("the picture could not be drawn ({0})")]
    Svg(#[from] usvg::Error),
    #[error("one of the design's pictures must be replaced: {0}")]
    Photo(#[from] PhotoError),
    #[error("the picture is too large")]
    TooLarge,
    #[error("the PNG could not be made ({0})")]
    Png(#[from] png::EncodingError),
    #[error("the PDF could not be made ({0:?})")]
    Pdf(krilla::error::KrillaError),
}

/// One page of a design, with `pixels` along its longer side.
pub fn board<G: Drawn>(design: &G::Design, page: usize, pixels: u32) -> Document {
    let (mut picture, mut source) = (G::draw(design, page), G::bounds(design, page));
    let holds_emoji = picture.holds_emoji();
    if holds_emoji {
        source |= add_credit(&mut picture, source);
    }
    let size = (source.size() * pixels as f32 / source.size().max_elem()).round().max(Vec2::splat(1.0));
    let layer = Layer { picture: &picture, source, target: Rect::from_min_size(Pos2::ZERO, size) };
    let mut document = Document::new(design.title(), size, &[layer]);
    document.credit = holds_emoji.then(|| format!("{} {}", emoji::CREDIT, emoji::CREDIT_LINKS));
    document
}

/// Writes Twemoji's credit on a strip below the board, and returns the strip.
fn add_credit(picture: &mut Picture, board: Rect) -> Rect {
    let size = (board.size().max_elem() / 100.0).min(board.width() / (font::width(emoji::CREDIT, true) + 2.0));
    let strip = Rect::from_min_size(board.left_bottom(), vec2(board.width(), 2.0 * size));
    picture.pill(emoji::CREDIT, strip.center(), size, f32::INFINITY, Colour::WHITE);
    strip
}

/// The first few letters in `text` that no installed font can draw.
pub fn missing_glyphs(text: &str) -> String {
    let unusual: BTreeSet<_> = text.chars().filter(|&letter| !font::has(letter) && letter.is_alphanumeric()).collect();
    let is_missing = |letter: &String| !font::has_emoji(letter) && system_fonts::find(letter, false).is_none();
    unusual.into_iter().map(String::from).filter(is_missing).take(10).collect()
}

pub fn png(document: &Document) -> Result<Vec<u8>, RenderError> {
    let (width, height) = (document.size.x as u32, document.size.y as u32);
    let mut pixels = tiny_skia::Pixmap::new(width, height).ok_or(RenderError::TooLarge)?;
    let photos = photos_as_shown(std::slice::from_ref(document), 1.0)?;
    // The installed fonts serve only unseen text.
    let options = svg_options(&photos, &system_fonts::BUILT_IN);
    for part in document.parts() {
        resvg::render(&usvg::Tree::from_str(&part, &options)?, tiny_skia::Transform::identity(), &mut pixels.as_mut());
    }
    Ok(encode_png(&pixels, document.credit.as_deref())?)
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

/// The pages are measured in millimetres. Each photo and each font is held once.
pub fn pdf(pages: &[Document]) -> Result<Vec<u8>, RenderError> {
    let photos = photos_as_shown(pages, PRINTED_PIXELS_PER_MM)?;
    // The installed fonts serve only unseen text, so one that cannot be embedded is no reason to fail.
    if pages.iter().any(|page| page.uses_installed_fonts)
        && let Ok(pdf) = write_pdf(pages, &svg_options(&photos, &system_fonts::ALL))
    {
        return Ok(pdf);
    }
    write_pdf(pages, &svg_options(&photos, &system_fonts::BUILT_IN))
}

fn write_pdf(pages: &[Document], options: &usvg::Options<'_>) -> Result<Vec<u8>, RenderError> {
    let mut pdf = krilla::Document::new();
    let title = pages.first().map(|page| page.title.clone()).unwrap_or_default();
    pdf.set_metadata(krilla::metadata::Metadata::new().title(title).creator("Gridsmith".into()));
    for document in pages {
        let points = document.size * POINTS_PER_MM;
        let size = krilla::geom::Size::from_wh(points.x, points.y).ok_or(RenderError::TooLarge)?;
        let mut page = pdf.start_page_with(krilla::page::PageSettings::new(size));
        let mut surface = page.surface();
        for part in document.parts() {
            surface.draw_svg(&usvg::Tree::from_str(&part, options)?, size, krilla_svg::SvgSettings::default());
        }
    }
    pdf.finish().map_err(RenderError::Pdf)
}

/// Each photo by its key, scaled down to the largest size at which it is shown.
fn photos_as_shown(pages: &[Document], pixels_per_unit: f32) -> Result<HashMap<u64, usvg::ImageKind>, PhotoError> {
    let mut largest: HashMap<u64, (&Photo, f32)> = HashMap::new();
    for symbol in pages.iter().flat_map(|page| &page.symbols) {
        if let Art::Photo(photo) = &symbol.art {
            let (_, side) = largest.entry(photo.key()).or_insert((photo, 0.0));
            *side = side.max(symbol.side_shown * pixels_per_unit);
        }
    }
    let shrink = |(key, (photo, side)): (u64, (&Photo, f32))| {
        let bytes = Arc::new(photo.shrunk(side.ceil().max(1.0) as u32)?.bytes().to_vec());
        Ok((key, if photo.is_png() { usvg::ImageKind::PNG(bytes) } else { usvg::ImageKind::JPEG(bytes) }))
    };
    largest.into_iter().map(shrink).collect()
}

fn svg_options<'a>(photos: &'a HashMap<u64, usvg::ImageKind>, fonts: &Arc<Database>) -> usvg::Options<'a> {
    let mut options = usvg::Options { fontdb: fonts.clone(), ..usvg::Options::default() };
    options.image_href_resolver.resolve_string = Box::new(|key, _| photos.get(&key.parse().ok()?).cloned());
    // Each run's font has been chosen already.
    options.font_resolver.select_fallback = Box::new(|_, _, _| None);
    options
}
