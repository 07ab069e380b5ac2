//! The whole of a text that is too long for its tile.

use crate::{engine::words, ui::kit::text};
use egui::{Align2, Area, Frame, Id, Label, Order, Pos2, RichText, vec2};

/// As much as a small window has room for.
const MAX_CHARACTERS: usize = 1000;

pub fn show(ctx: &egui::Context, full: &str, below: Pos2) {
    let area = Area::new(Id::unique("full text")).order(Order::Tooltip).interactable(false);
    area.pivot(Align2::CENTER_TOP).fixed_pos(below + vec2(0.0, 4.0)).show(ctx, |ui| {
        Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| {
            ui.set_max_width(440.0);
            let full = words::shorten(full, MAX_CHARACTERS);
            let full = text::directed(&full, crate::picture::bidi::Direction::of(&full));
            ui.add(Label::new(RichText::new(full).size(18.0)).wrap().selectable(false));
        });
    });
}
