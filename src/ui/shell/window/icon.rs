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
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/ui/shell/window/icon.svg");
        if std::env::var_os("UPDATE_ICON").is_some_and(|value| value == "1") {
            std::fs::write(path, super::icon_document().to_svg()).unwrap();
        }
        assert!(
            std::fs::read_to_string(path).unwrap() == super::icon_document().to_svg(),
            "run `UPDATE_ICON=1 cargo test icon`"
        );
    }
}
