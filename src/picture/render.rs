//! Turns SVG into PNG and PDF.

use super::{Drawn, font, svg};
use crate::engine::Editable;
use emath::{Rect, Vec2};
use pdf_writer::{Content, Finish, Name, Pdf, Ref, TextStr};
use resvg::{tiny_skia, usvg};
use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
};

pub const MAX_PIXELS_TO_A_SIDE: u32 = 8000;
const POINTS_PER_MM: f32 = 72.0 / 25.4;

/// usvg starts with no fonts, and would drop text without a word. The system's fonts cover other scripts.
static FONTS: LazyLock<Arc<usvg::fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_font_data(font::REGULAR.to_vec());
    fonts.load_font_data(font::BOLD.to_vec());
    fonts.load_system_fonts();
    Arc::new(fonts)
});

/// One page of a design, with `pixels` along its longer side.
pub fn board_svg<G: Drawn>(design: &G::Design, page: usize, pixels: u32) -> String {
    let source = G::bounds(design, page);
    let size = (source.size() * pixels as f32 / source.size().max_elem()).round().max(Vec2::splat(1.0));
    let layer =
        svg::Layer { picture: &G::draw(design, page), source, target: Rect::from_min_size(Default::default(), size) };
    svg::document(design.title(), size, &[layer])
}

fn parse(svg: &str) -> Result<usvg::Tree, String> {
    let options = usvg::Options { fontdb: FONTS.clone(), ..Default::default() };
    usvg::Tree::from_str(svg, &options).map_err(|error| format!("the picture could not be drawn ({error})"))
}

/// The characters in `text` that no installed font can draw.
pub fn missing_glyphs(text: &str) -> String {
    let has = |character, face: &usvg::fontdb::FaceInfo| {
        FONTS
            .with_face_data(face.id, |data, index| ttf_parser::Face::parse(data, index).ok()?.glyph_index(character))
            .flatten()
            .is_some()
    };
    let unusual: std::collections::BTreeSet<_> =
        text.chars().filter(|c| !c.is_ascii() && c.is_alphanumeric()).collect();
    unusual.into_iter().filter(|&character| !FONTS.faces().any(|face| has(character, face))).take(10).collect()
}

pub fn png(svg: &str) -> Result<Vec<u8>, String> {
    rasterise(&parse(svg)?)
}

/// Spares the time of looking for fonts.
pub fn png_without_text(svg: &str) -> Result<Vec<u8>, String> {
    rasterise(&usvg::Tree::from_str(svg, &Default::default()).map_err(|error| error.to_string())?)
}

fn rasterise(tree: &usvg::Tree) -> Result<Vec<u8>, String> {
    let size = tree.size().to_int_size();
    let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height()).ok_or("the picture is too large")?;
    resvg::render(tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());
    pixels.encode_png().map_err(|error| error.to_string())
}

/// Each page is an SVG document measured in millimetres.
pub fn pdf(title: &str, pages: &[String]) -> Result<Vec<u8>, String> {
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let (catalog, page_tree, info) = (ids.bump(), ids.bump(), ids.bump());
    let mut page_ids = Vec::new();
    for svg in pages {
        let tree = parse(svg)?;
        let (width, height) = (tree.size().width() * POINTS_PER_MM, tree.size().height() * POINTS_PER_MM);
        let (chunk, drawing) = svg2pdf::to_chunk(&tree, Default::default())
            .map_err(|error| format!("a page could not be drawn ({error})"))?;
        let mut new_ids = HashMap::new();
        pdf.extend(&chunk.renumber(|old| *new_ids.entry(old).or_insert_with(|| ids.bump())));
        let (page_id, content_id, name) = (ids.bump(), ids.bump(), Name(b"Drawing"));
        let mut page = pdf.page(page_id);
        page.media_box(pdf_writer::Rect::new(0.0, 0.0, width, height)).parent(page_tree).contents(content_id);
        page.resources().x_objects().pair(name, new_ids[&drawing]);
        page.finish();
        let mut content = Content::new();
        content.transform([width, 0.0, 0.0, height, 0.0, 0.0]).x_object(name);
        pdf.stream(content_id, &content.finish());
        page_ids.push(page_id);
    }
    pdf.catalog(catalog).pages(page_tree);
    pdf.pages(page_tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("Gridsmith"));
    Ok(pdf.finish())
}
