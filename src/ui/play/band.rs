//! Whose turn it is, in their colour and large enough for the back of a room.

use crate::{
    picture::pawn::Pawn,
    ui::kit::{text, theme, widgets},
};
use egui::{Align, Label, Layout, RichText, Ui, Vec2};

pub struct Turn {
    pub pawn: Pawn,
    pub name: String,
    pub prompt: String,
}

pub fn ui(ui: &mut Ui, Turn { pawn, name, prompt }: &Turn) {
    let height = (ui.available_height() * 0.085).clamp(48.0, 84.0).round();
    // A white band would be lost among the panels.
    let is_white = theme::colour32(pawn.colour).to_array().into_iter().all(|part| part > 200);
    let fill = if is_white { pawn.colour.darker(0.6) } else { pawn.colour };
    let (fill, ink) = (theme::colour32(fill), theme::colour32(fill.ink()));
    let frame = egui::Frame::NONE.fill(fill).inner_margin(egui::vec2(14.0, 0.0));
    egui::Panel::top("turn").exact_size(height).show_separator_line(false).frame(frame).show(ui, |ui| {
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 12.0;
            widgets::art(ui, Vec2::splat(height * 0.8), |picture, rect| pawn.draw(picture, rect.center(), 0.43));
            let name = widgets::strong(text::own(name), (height * 0.5).round()).color(ink);
            ui.scope(|ui| {
                ui.set_max_width(ui.available_width() * 0.55);
                widgets::one_line(ui, name);
            });
            ui.add(Label::new(RichText::new(text::abridged(prompt)).size((height * 0.3).round()).color(ink)).wrap());
        });
    });
}
