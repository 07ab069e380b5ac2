//! Gives egui the emoji that boards and exports use, whatever fonts are installed.

use crate::{picture::font, ui::kit::textures::draw_emoji};
use egui::{
    epaint::text::{FontPriority, GlyphBitmap, GlyphRasterizer, RasterizedGlyph},
    vec2,
};

pub fn rasterizer() -> GlyphRasterizer {
    let rasterizer = GlyphRasterizer::new("Twemoji", |request| {
        let (emoji, em) = (font::emoji_in_text(request.cluster)?, request.font_size_px);
        let image = draw_emoji(emoji, em.round().max(1.0) as u32)?;
        let offset_px = vec2(font::EMOJI_MARGIN, -0.5 - font::BASELINE) * em;
        let bitmap = GlyphBitmap { image, offset_px, is_color: true };
        Some(RasterizedGlyph { bitmap, advance_px: font::EMOJI_WIDTH * em })
    });
    rasterizer.with_priority(FontPriority::Highest)
}
