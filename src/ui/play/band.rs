//! Whose turn it is, in their colour and large enough for the back of a room.

use super::Client;
use crate::{
    engine::Colour,
    host::Hosted,
    language::{Message, message},
    screen::{Ending, Row},
    ui::kit::{text, theme, widgets},
};
use egui::{Align, Color32, FontId, Ui, Vec2};

const SHARED_WIN: Colour = Colour::hex(0xf5b82e);

/// What follows a player's name while the screen asks nothing of them.
pub fn doing<G: Hosted>(client: &Client<G>) -> Message {
    if client.view.status.is_over() && client.is_caught_up() {
        message!("play-has-won")
    } else {
        message!("play-is-playing")
    }
}

/// `contents` gets its height and its ink.
fn band(ui: &mut Ui, fill: Colour, contents: impl FnOnce(&mut Ui, f32, Color32)) {
    let height = (ui.available_height() * 0.085).clamp(48.0, 84.0).round();
    let frame = egui::Frame::NONE.fill(theme::colour32(fill)).inner_margin(egui::vec2(12.0, 0.0));
    let panel = egui::Panel::top("turn").exact_size(height).show_separator_line(false).frame(frame);
    panel.show(ui, |ui| contents(ui, height, theme::colour32(fill.ink())));
}

pub fn ui(ui: &mut Ui, player: &Row, prompt: &str) {
    // A white band would be lost among the panels.
    let is_white = theme::colour32(player.colour).to_array().into_iter().all(|part| part > 200);
    band(ui, if is_white { player.colour.darker(0.6) } else { player.colour }, |ui, height, ink| {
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

/// For a result that is no single player's.
pub fn shared_result_ui(ui: &mut Ui, result: &Ending) {
    band(ui, if result.winners.is_empty() { theme::BANNER } else { SHARED_WIN }, |ui, height, ink| {
        widgets::fitted(ui, ui.max_rect(), &result.title, theme::bold(height * 0.5), ink, Align::Center);
    });
}
