//! Gives egui the emoji that boards and exports use, whatever fonts are installed.

use crate::picture::font;
use egui::{
    SizeHint,
    epaint::text::{FontPriority, GlyphBitmap, GlyphRasterizer, RasterizedGlyph},
    vec2,
};

pub fn rasterizer() -> GlyphRasterizer {
    let rasterizer = GlyphRasterizer::new("Twemoji", |request| {
        let (svg, em) = (font::emoji_in_text(request.cluster)?.data.0, request.font_size_px);
        let side = SizeHint::Width(em.round().max(1.0) as u32);
        let image = egui_extras::image::load_svg_bytes_with_size(svg.as_bytes(), side, &Default::default()).ok()?;
        let offset_px = vec2(font::EMOJI_MARGIN, -0.5 - font::BASELINE) * em;
        let bitmap = GlyphBitmap { image, offset_px, is_color: true };
        Some(RasterizedGlyph { bitmap, advance_px: font::EMOJI_WIDTH * em })
    });
    rasterizer.with_priority(FontPriority::Highest)
}
