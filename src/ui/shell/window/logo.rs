//! The app's mark, which is also its icon.

use crate::{
    engine::{Colour, Size},
    picture::{Picture, cell_rect, grid_rect, race, render, svg},
};
use egui::{Pos2, Rect, Vec2, pos2};

/// The app's mark, and the box that it fills.
pub fn logo() -> (Picture, Rect) {
    let (mut picture, size) = (Picture::default(), Size::new(2, 2));
    let bounds = grid_rect(size).expand(0.2);
    picture.rect(bounds, 0.45, Colour::hex(0x14707f));
    for pos in size.cells() {
        picture.rect(
            cell_rect(pos).shrink(0.05),
            0.24,
            if pos.row == pos.column { race::GOLD } else { Colour::hex(0xfffaf0) },
        );
    }
    race::ladder(&mut picture, pos2(0.5, 1.5), pos2(1.5, 0.5));
    (picture, bounds)
}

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
