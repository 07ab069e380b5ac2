//! The whole of a text that is too long for its tile.

use crate::ui::kit::text;
use egui::{Align2, Area, Frame, Id, Label, Order, Pos2, RichText, vec2};

pub fn show(ctx: &egui::Context, full: &str, below: Pos2) {
    let area = Area::new(Id::unique("full text")).order(Order::Tooltip).interactable(false);
    area.pivot(Align2::CENTER_TOP).fixed_pos(below + vec2(0.0, 4.0)).show(ctx, |ui| {
        Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| {
            // A tooltip cannot scroll, so a very long text gets the window's width and small type.
            let (width, size) =
                if full.len() > 1000 { (ctx.content_rect().width() - 40.0, 12.0) } else { (440.0, 18.0) };
            ui.set_max_width(width);
            ui.add(Label::new(RichText::new(text::whole(full)).size(size)).wrap().selectable(false));
        });
    });
}
