//! The app's mark as its icon.

use crate::picture::{logo::logo, render, svg};
use egui::{Pos2, Rect, Vec2};

fn icon_document() -> svg::Document {
    let (picture, source) = logo();
    let size = Vec2::splat(128.0);
    svg::Document::new(
        "",
        size,
        &[svg::Layer { picture: &picture, source, target: Rect::from_min_size(Pos2::ZERO, size) }],
    )
}

pub fn icon() -> Option<egui::IconData> {
    eframe::icon_data::from_png_bytes(&render::png(&icon_document()).ok()?).ok()
}

#[cfg(test)]
mod tests {
    /// The packages' icons are made from that file.
    #[test]
    fn the_packaged_icon_is_the_logo() {
        let logo = super::icon_document().to_svg();
        crate::games::testing::assert_recorded("src/ui/shell/window/icon.svg", &logo, "UPDATE_ICON");
    }
}
