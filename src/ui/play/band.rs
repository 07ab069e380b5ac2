//! Whose turn it is, in their colour and large enough for the back of a room.

use super::Client;
use crate::{
    engine::Status,
    host::Hosted,
    screen::Row,
    ui::kit::{text, theme, widgets},
};
use egui::{Align, FontId, Ui, Vec2};

/// What follows a player's name while the screen asks nothing of them.
pub fn doing<G: Hosted>(client: &Client<G>) -> &'static str {
    match client.view.status {
        Status::Over { winners } if winners.count() > 0 && client.is_caught_up() => "has won!",
        Status::Over { .. } if client.is_caught_up() => "Nobody has won.",
        _ => "is playing…",
    }
}

pub fn ui(ui: &mut Ui, player: &Row, prompt: &str) {
    let height = (ui.available_height() * 0.085).clamp(48.0, 84.0).round();
    // A white band would be lost among the panels.
    let is_white = theme::colour32(player.colour).to_array().into_iter().all(|part| part > 200);
    let fill = if is_white { player.colour.darker(0.6) } else { player.colour };
    let (fill, ink) = (theme::colour32(fill), theme::colour32(fill.ink()));
    let frame = egui::Frame::NONE.fill(fill).inner_margin(egui::vec2(12.0, 0.0));
    egui::Panel::top("turn").exact_size(height).show_separator_line(false).frame(frame).show(ui, |ui| {
        let rest = ui.max_rect().with_min_x(ui.max_rect().left() + height * 0.86 + 10.0);
        ui.horizontal_centered(|ui| {
            widgets::art(ui, Vec2::splat(height * 0.86), |picture, _| (player.pawn.art.draw)(picture))
        });
        let (room, font) = (rest.split_left_right_at_fraction(0.55).0, theme::bold(height * 0.5));
        let name = widgets::fitted(ui, room, &text::own(&player.name), font, ink, Align::Min);
        let room = rest.with_min_x(name.right() + 12.0);
        widgets::fitted(ui, room, prompt, FontId::proportional(height * 0.3), ink, Align::Min);
    });
}
