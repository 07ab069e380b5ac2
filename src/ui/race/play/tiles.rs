//! The large words and buttons of a question that fills the window.

use crate::{
    engine::Colour,
    ui::kit::{keyboard, text, theme, widgets},
};
use egui::{Align, Color32, Key, Modifiers, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

pub const RIGHT: Colour = Colour::hex(0x1f8a4c);
pub const WRONG: Colour = Colour::hex(0xc23b32);

/// In the middle of a box, as large as fits.
pub fn write(ui: &mut Ui, words: &str, rect: Rect, largest: f32, colour: Color32) {
    if !words.is_empty() {
        widgets::fitted(ui, rect, &text::whole(words), theme::bold(largest), colour, Align::Center);
    }
}

/// A large box with words in it and a key at its left.
pub fn tile(ui: &mut Ui, rect: Rect, words: &str, key: &str, fill: Colour, is_live: bool) -> Response {
    let response =
        ui.interact(rect, ui.make_persistent_id((key, words)), if is_live { Sense::click() } else { Sense::hover() });
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, is_live, text::abridged(words)));
    let (ink, palette) = (theme::colour32(fill.ink()), theme::palette(ui));
    let edge = if is_live && (response.hovered() || response.has_focus()) {
        Stroke::new(3.0, palette.text)
    } else {
        Stroke::new(1.0, palette.line)
    };
    ui.painter().rect(rect, 14, theme::colour32(fill), edge, StrokeKind::Inside);
    let side = rect.height().min(84.0);
    let (width, size) = match key.chars().count() {
        0 => (0.0, 0.0),
        1 | 2 => (side, side * 0.42),
        _ => (side * 1.3, side * 0.26),
    };
    let (mark, rest) = rect.split_left_right_at_x(rect.left() + width);
    write(ui, key, mark, size, ink.gamma_multiply(0.7));
    write(ui, words, rest.shrink2(vec2(2.0, 4.0)), (rect.height() * 0.42).min(64.0), ink);
    response
}

pub fn pressed(ui: &Ui, keys: &[Key]) -> bool {
    keys.iter().any(|&key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)))
}

pub fn key_button(ui: &mut Ui, rect: Rect, words: &str, keys: &[Key], fill: Colour) -> bool {
    let was_pressed = pressed(ui, keys);
    tile(
        ui,
        rect,
        words,
        &keyboard::shortcut_text(ui.ctx(), &egui::KeyboardShortcut::new(Modifiers::NONE, keys[0])),
        fill,
        true,
    )
    .clicked()
        || was_pressed
}

/// Where each of so many answers goes.
pub fn answer_rects(room: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let columns = if count > 8 { 4 } else { 2 };
    let size = room.size() / vec2(columns as f32, count.div_ceil(columns).max(2) as f32);
    let corner = move |place: usize| room.min + size * vec2((place % columns) as f32, (place / columns) as f32);
    (0..count).map(move |place| Rect::from_min_size(corner(place), size).shrink(6.0))
}
